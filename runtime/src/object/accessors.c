// What synthesized accessors call. An atomic property is guarded by the stripe of its address.
#include <objc/objc-internal.h>

#include "dispatch/send.h"
#include "object/handoff.h"
#include "object/loan.h"

// The values of objc_setProperty's shouldCopy.
enum { RETAIN, COPY, MUTABLE_COPY };

static spinlock_t *property_lock(const void *address)
{
    return &property_locks[stripe_index(address)];
}

id objc_getProperty(id self, SEL _cmd, ptrdiff_t offset, BOOL atomic)
{
    (void)_cmd;
    if (unlikely(!offset || !self))
        return (id)object_class(self);
    id *place = (id *)((char *)self + offset);
    if (!atomic)
        return *place;
    spinlock_t *lock = property_lock(place);
    spinlock_lock(lock);
    return handoff_return(loan_retain_and_unlock(lock, *place), __builtin_return_address(0));
}

ALWAYS_INLINE void set_property(id self, ptrdiff_t offset, id value, bool atomic, int how)
{
    if (unlikely(!offset || !self)) {
        object_setClass(self, (Class)value);
        return;
    }
    id *place = (id *)((char *)self + offset);
    if (how != RETAIN)
        value = send_with_zone(value, how == MUTABLE_COPY ? KNOWN_SEL(mutableCopyWithZone)
                                                          : KNOWN_SEL(copyWithZone));
    else if (load_relaxed(place) == value)
        return;
    else
        value = count_retain(value);

    spinlock_t *lock = property_lock(place);
    if (atomic)
        spinlock_lock(lock);
    id previous = *place;
    store_relaxed(place, value);
    if (atomic) {
        previous = loan_settle_locked(lock, previous);
        spinlock_unlock(lock);
    }
    objc_release(previous);
}

void objc_setProperty(id self, SEL _cmd, ptrdiff_t offset, id newValue, BOOL atomic,
                      signed char shouldCopy)
{
    (void)_cmd;
    set_property(self, offset, newValue, atomic, shouldCopy);
}

#define DEFINE_SETTER(name, atomic, how) \
    void name(id self, SEL _cmd, id newValue, ptrdiff_t offset) \
    { \
        (void)_cmd; \
        set_property(self, offset, newValue, atomic, how); \
    }

DEFINE_SETTER(objc_setProperty_atomic, true, RETAIN)
DEFINE_SETTER(objc_setProperty_nonatomic, false, RETAIN)
DEFINE_SETTER(objc_setProperty_atomic_copy, true, COPY)
DEFINE_SETTER(objc_setProperty_nonatomic_copy, false, COPY)

// Nothing tells which of the two addresses is the ivar.
void objc_copyStruct(void *dest, const void *src, ptrdiff_t size, BOOL atomic, BOOL hasStrong)
{
    (void)hasStrong;
    if (atomic)
        spinlock_lock_pair(property_lock(dest), property_lock(src));
    memmove(dest, src, (size_t)size);
    if (atomic)
        spinlock_unlock_pair(property_lock(dest), property_lock(src));
}
