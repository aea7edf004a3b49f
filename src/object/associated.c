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
    association_t found;
    if (likely(association_peek(object, key, &found) &&
               !(found.policy & (POLICY_GETTER_RETAINS | POLICY_GETTER_AUTORELEASES))))
        return found.value;
    return get_with_lock(object, key, __builtin_return_address(0));
}

static void check_owner(id owner)
{
    Class cls = object_class(owner);
    if (!cls)
        return;
    class_realize(cls);
    if (unlikely(class_flags(cls) & RW_FORBIDS_ASSOCIATIONS))
        log_fatal("objc_setAssociatedObject was called on %p, an instance of class %s, which does "
                  "not allow associated objects",
                  (void *)owner, class_name(cls));
}

// A raw isa has no room for the flag, so a class that counts for itself may want to keep it.
static NOINLINE void tell_of_first_association(id owner)
{
    Class cls = object_class(owner);
    if (!class_is_meta(cls) && class_overrides(cls, SHORTCUT_COUNTS) &&
        lookup_if_implemented(cls, KNOWN_SEL(noteAssociatedObjects)))
        send_void(owner, KNOWN_SEL(noteAssociatedObjects));
}

void objc_setAssociatedObject(id object, const void *key, id value, objc_AssociationPolicy policy)
{
    if (unlikely(!object))
        return;
    bool must_tell = false;
    if (likely(value)) {
        check_owner(object);
        if ((policy & POLICY_SETTER) == OBJC_ASSOCIATION_COPY_NONATOMIC)
            value = send_object(value, KNOWN_SEL(copy));
        else if (policy & POLICY_OWNS)
            value = objc_retain(value);
    }
    uintptr_t isa = value && object_has_isa(object) ? isa_load(object) : 0;
    if ((isa & (ISA_PACKED | ISA_HAS_ASSOCIATIONS)) == ISA_PACKED)
        __atomic_fetch_or(isa_of(object), ISA_HAS_ASSOCIATIONS, __ATOMIC_RELAXED);

    spinlock_t *lock = association_lock(object);
    spinlock_lock(lock);
    if (unlikely(isa && !(isa & ISA_PACKED)))
        must_tell = !associations_may_exist(object);
    association_t previous =
        association_exchange_locked(object, key, (association_t){value, policy});
    id to_release = previous.policy & POLICY_OWNS ? loan_settle_locked(lock, previous.value) : nil;
    spinlock_unlock(lock);

    if (unlikely(must_tell))
        tell_of_first_association(object);
    objc_release(to_release);
}

static void release_associations(id owner, bool keep_system)
{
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
    while (associations_may_exist(owner))
        release_associations(owner, false);
}
