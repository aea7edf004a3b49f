// Weak references.
//
// A variable that holds an object changes only under that object's stripe of weak_locks, and the
// object's death takes the same lock to clear it. So whoever holds the lock, and still finds the
// object in the variable, may touch the object. A variable that holds none changes under the
// stripe of its own address.
#include <gnustep/objc/hooks.h>
#include <objc/objc-internal.h>

#include "dispatch/initialize.h"
#include "dispatch/lookup.h"
#include "dispatch/send.h"
#include "object/count.h"
#include "sidetable/referrers.h"

id (*_objc_weak_load)(id);

static spinlock_t *lock_for(id *variable, id held)
{
    return weak_lock(object_has_isa(held) ? (void *)held : (void *)variable);
}

// MARK: Classes that count for themselves

// Without allowsWeakReference and retainWeakReference, we cannot tell when such an object begins
// to die, unless its root leaves the counting to us after all.
static bool is_counted_by_us(Class cls)
{
    return _objc_weak_load || shortcuts_root_is_standard(cls);
}

typedef enum { ALLOWED, DYING, UNSUPPORTED } consent_t;

static NOINLINE consent_t ask_consent(id object)
{
    class_initialize(object_class(object));
    Class cls = object_class(object);
    if (class_overrides(cls, SHORTCUT_COUNTS)) {
        if (lookup_if_implemented(cls, KNOWN_SEL(allowsWeakReference)))
            return send_bool(object, KNOWN_SEL(allowsWeakReference)) ? ALLOWED : DYING;
        if (!is_counted_by_us(cls))
            return UNSUPPORTED;
    }
    return _objc_rootIsDeallocating(object) ? DYING : ALLOWED;
}

static NOINLINE void tell_of_referrer(id object)
{
    Class cls = object_class(object);
    if (class_overrides(cls, SHORTCUT_COUNTS) &&
        lookup_if_implemented(cls, KNOWN_SEL(setWeaklyReferenced)))
        send_void(object, KNOWN_SEL(setWeaklyReferenced));
}

// This one call of the program's code cannot wait for the unlock: the object might be freed. It is
// no message, which could run +initialize or a resolver under the lock.
static NOINLINE id retain_custom_and_unlock(id object, spinlock_t *held)
{
    __attribute__((cleanup(spinlock_leave_scope), unused)) spinlock_t *lock = held;
    Class cls = object_class(object);
    if (class_overrides(cls, SHORTCUT_COUNTS)) {
        const method_t *method = lookup_if_implemented(cls, KNOWN_SEL(retainWeakReference));
        if (method)
            return AS_METHOD(BOOL, load_acquire(&method->imp))(object, method->name) ? object : nil;
        if (_objc_weak_load ? !_objc_weak_load(object) : !is_counted_by_us(cls))
            return nil;
    }
    return count_try_retain(object) ? object : nil;
}

// MARK: Storing

// False if the object has begun to die. Otherwise its death will look for referrers.
ALWAYS_INLINE bool mark_weakly_referenced(id object)
{
    uintptr_t isa = isa_load(object);
    while (isa_count(isa) && !(isa & ISA_WEAKLY_REFERENCED) &&
           !thread_change_word(isa_of(object), &isa, isa | ISA_WEAKLY_REFERENCED, __ATOMIC_RELAXED))
        continue;
    return !isa_is_deallocating(isa);
}

static COLD void refuse_dying(id object)
{
    log_fatal("Cannot form weak reference to instance (%p) of class %s. It is possible that this "
              "object was over-released, or is in the process of deallocation.",
              (void *)object, class_name(object_class(object)));
}

// Takes `other`, unless that is NULL, and the lock of what the variable holds, which it gives.
// NULL, with nothing locked, if the variable changed meanwhile.
ALWAYS_INLINE spinlock_t *try_lock_variable(id *variable, spinlock_t *other, id *held)
{
    *held = load_acquire(variable);
    spinlock_t *lock = lock_for(variable, *held);
    spinlock_lock_pair(lock, other ? other : lock);
    if (likely(load_acquire(variable) == *held))
        return lock;
    spinlock_unlock_pair(lock, other ? other : lock);
    return NULL;
}

// With IS_QUICK, a store leaves whatever is rare to store_slowly, before it has changed anything.
enum { IS_NEW = 1, NIL_IF_DYING = 2, IS_QUICK = 4 };

static NOINLINE id store_slowly(id *variable, id object, int flags);

ALWAYS_INLINE id store(id *variable, id object, int flags)
{
    consent_t consent = ALLOWED;
    bool is_standard = true;
    if (object_has_isa(object)) {
        uintptr_t isa = isa_load(object);
        is_standard = isa & ISA_PACKED && class_has_shortcut(isa_class(isa), SHORTCUT_COUNTS);
        if (unlikely(!is_standard)) {
            if (flags & IS_QUICK)
                return store_slowly(variable, object, flags);
            consent = ask_consent(object);
        }
    } else if (flags & IS_NEW) {
        return *variable = object;
    }

    spinlock_t *new_lock = object_has_isa(object) ? weak_lock(object) : NULL;
    spinlock_t *old_lock = new_lock;
    if (flags & IS_NEW) {
        spinlock_lock(new_lock);
    } else {
        id previous;
        while (!(old_lock = try_lock_variable(variable, new_lock, &previous)))
            if (flags & IS_QUICK)
                return store_slowly(variable, object, flags);
        if (object_has_isa(previous))
            referrers_remove_locked(previous, variable);
    }
    if (new_lock && consent == ALLOWED) {
        if (likely(mark_weakly_referenced(object)))
            referrers_add_locked(object, variable);
        else
            consent = DYING;
    }
    store_release(variable, consent == ALLOWED ? object : nil);
    spinlock_unlock_pair(old_lock, new_lock ? new_lock : old_lock);

    if (unlikely(consent == DYING) && !(flags & NIL_IF_DYING))
        refuse_dying(object);
    if (unlikely(consent != ALLOWED))
        return nil;
    if (unlikely(!is_standard))
        tell_of_referrer(object);
    return object;
}

static NOINLINE id store_slowly(id *variable, id object, int flags)
{
    return store(variable, object, flags & ~IS_QUICK);
}

id objc_storeWeak(id *location, id obj) { return store(location, obj, IS_QUICK); }

id objc_storeWeakOrNil(id *location, id obj)
{
    return store(location, obj, IS_QUICK | NIL_IF_DYING);
}

id objc_initWeak(id *location, id val) { return store(location, val, IS_QUICK | IS_NEW); }

id objc_initWeakOrNil(id *location, id val)
{
    return store(location, val, IS_QUICK | IS_NEW | NIL_IF_DYING);
}

// MARK: The rest

// Returns what the variable holds. If that has an isa, its lock is held.
ALWAYS_INLINE id lock_referent(id *variable)
{
    for (;;) {
        id held = load_acquire(variable);
        if (!object_has_isa(held))
            return held;
        spinlock_lock(weak_lock(held));
        if (likely(load_acquire(variable) == held))
            return held;
        spinlock_unlock(weak_lock(held));
    }
}

// The lock of `object` is held. If retainWeakReference sent a message while another thread is in
// the class's +initialize, we would wait for that thread under the lock. So we wait first.
static NOINLINE id load_custom(id *variable, id object)
{
    for (Class ready = Nil, cls;
         (cls = object_class(object)) != ready && !class_is_initialized(cls); ready = cls) {
        spinlock_unlock(weak_lock(object));
        class_initialize(cls);
        object = lock_referent(variable);
        if (!object_has_isa(object))
            return object;
    }
    return retain_custom_and_unlock(object, weak_lock(object));
}

id objc_loadWeakRetained(id *location)
{
    id object = lock_referent(location);
    if (!object_has_isa(object))
        return object;
    spinlock_t *lock = weak_lock(object);
    if (unlikely(!class_has_shortcut(object_class(object), SHORTCUT_COUNTS)))
        return load_custom(location, object);
    bool is_alive = count_try_retain(object);
    spinlock_unlock(lock);
    return is_alive ? object : nil;
}

id objc_loadWeak(id *location) { return objc_autorelease(objc_loadWeakRetained(location)); }

void objc_destroyWeak(id *location)
{
    id object = lock_referent(location);
    if (!object_has_isa(object))
        return;
    referrers_remove_locked(object, location);
    spinlock_unlock(weak_lock(object));
}

void objc_copyWeak(id *to, id *from)
{
    id object = objc_loadWeakRetained(from);
    objc_initWeakOrNil(to, object);
    objc_release(object);
}

void objc_moveWeak(id *to, id *from)
{
    spinlock_t *lock;
    id object;
    while (!(lock = try_lock_variable(from, NULL, &object)))
        continue;
    if (object_has_isa(object)) {
        referrers_remove_locked(object, from);
        referrers_add_locked(object, to);
    }
    store_release(from, nil);
    store_release(to, object);
    spinlock_unlock(lock);
}
