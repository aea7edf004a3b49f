#include "object/associated.h"

#include <objc/objc-internal.h>

#include "class/realize.h"
#include "dispatch/lookup.h"
#include "dispatch/send.h"
#include "object/handoff.h"
#include "object/loan.h"
#include "sidetable/associations.h"

static NOINLINE id get_with_lock(id owner, const void *key, const void *caller)
{
    spinlock_t *lock = association_lock(owner);
    spinlock_lock(lock);
    association_t found = association_get_locked(owner, key);
    if (found.policy & POLICY_GETTER_RETAINS)
        found.value = loan_retain_and_unlock(lock, found.value);
    else
        spinlock_unlock(lock);
    return found.policy & POLICY_GETTER_AUTORELEASES ? handoff_return(found.value, caller)
                                                     : found.value;
}

id objc_getAssociatedObject(id object, const void *key)
{
    const uintptr_t atomic = POLICY_GETTER_RETAINS | POLICY_GETTER_AUTORELEASES;
    id value;
    if (likely(association_peek(object, key, atomic, &value)))
        return value;
    return get_with_lock(object, key, __builtin_return_address(0));
}

static COLD void check_owner_slowly(id owner, Class cls)
{
    class_realize(cls);
    if (class_flags(cls) & RW_FORBIDS_ASSOCIATIONS)
        log_fatal("objc_setAssociatedObject was called on %p, an instance of class %s, which does "
                  "not allow associated objects",
                  (void *)owner, class_name(cls));
}

static void check_owner(id owner)
{
    Class cls = object_class(owner);
    if (cls && (class_flags(cls) & (RW_REALIZED | RW_FORBIDS_ASSOCIATIONS)) != RW_REALIZED)
        check_owner_slowly(owner, cls);
}

static bool has_associations(id owner)
{
    SPINLOCK_SCOPE(association_lock(owner));
    return associations_may_exist(owner);
}

static bool is_marked(uintptr_t isa)
{
    return (isa & (ISA_PACKED | ISA_HAS_ASSOCIATIONS)) == (ISA_PACKED | ISA_HAS_ASSOCIATIONS);
}

// Makes sure that the owner's death will look for associations.
static NOINLINE void mark(id owner)
{
    Class cls = object_class(owner);
    uintptr_t isa = isa_load(owner);
    if (isa & ISA_PACKED && thread_is_alone())
        store_relaxed(isa_of(owner), isa | ISA_HAS_ASSOCIATIONS);
    else if (isa & ISA_PACKED)
        __atomic_fetch_or(isa_of(owner), ISA_HAS_ASSOCIATIONS, __ATOMIC_RELAXED);
    // A raw isa has no room for the flag, so a class that counts for itself may want to keep it.
    else if (!class_is_meta(cls) && class_overrides(cls, SHORTCUT_COUNTS) &&
             !has_associations(owner) &&
             lookup_if_implemented(cls, KNOWN_SEL(noteAssociatedObjects)))
        send_void(owner, KNOWN_SEL(noteAssociatedObjects));
}

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy)
{
    if (unlikely(!object))
        return;
    if (likely(value)) {
        check_owner(object);
        if (object_has_isa(object) && !is_marked(isa_load(object)))
            mark(object);
        if ((policy & POLICY_SETTER) == OBJC_ASSOCIATION_COPY_NONATOMIC)
            value = send_object(value, KNOWN_SEL(copy));
        else if (policy & POLICY_OWNS)
            value = count_retain(value);
    }
    spinlock_t *lock = association_lock(object);
    spinlock_lock(lock);
    association_t previous =
        association_exchange_locked(object, key, (association_t){value, policy});
    id to_release = previous.policy & POLICY_OWNS ? loan_settle_locked(lock, previous.value) : nil;
    spinlock_unlock(lock);
    objc_release(to_release);
}

static void release_associations(id owner, bool keep_system)
{
    keep_frame_pointer();
    __attribute__((cleanup(detached_destroy))) detached_t detached;
    spinlock_t *lock = association_lock(owner);
    spinlock_lock(lock);
    associations_detach_locked(owner, keep_system, &detached);
    for (size_t i = 0; i < detached.count; i++)
        detached.values[i] = loan_settle_locked(lock, detached.values[i]);
    spinlock_unlock(lock);
    for (size_t i = 0; i < detached.count; i++)
        objc_release(detached.values[i]);
}

void objc_removeAssociatedObjects(id object) { release_associations(object, true); }

void associated_release_all(id owner)
{
    // The isa's flag makes a first look needless.
    for (bool is_likely = is_marked(isa_load(owner)); is_likely || associations_may_exist(owner);
         is_likely = false)
        release_associations(owner, false);
}
