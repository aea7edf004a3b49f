// How an atomic getter retains a value that a setter may release at any moment.
//
// Usually it does so under the stripe's lock. But a class's own -retain may do anything, so it must
// run unlocked. The getter then leaves a note on the lock that it has borrowed the value, and a
// setter that finds such a note leaves the release to the getter.
#ifndef GRAFT_OBJECT_LOAN_H
#define GRAFT_OBJECT_LOAN_H

#include "base/lock.h"
#include "object/count.h"

typedef struct loan_t loan_t;

id loan_retain_unlocked(spinlock_t *lock, id value);
bool loan_defer_release_locked(spinlock_t *lock, id value);

// Retains a value that was read under `lock`, and unlocks.
ALWAYS_INLINE id loan_retain_and_unlock(spinlock_t *lock, id value)
{
    if (object_has_isa(value) && unlikely(!count_retain_quickly(value)))
        return loan_retain_unlocked(lock, value);
    spinlock_unlock(lock);
    return value;
}

// For a value that was just detached under `lock`: what to release after unlocking, or nil.
ALWAYS_INLINE id loan_settle_locked(spinlock_t *lock, id value)
{
    lock_assert_held(lock);
    return unlikely(lock->loans) && loan_defer_release_locked(lock, value) ? nil : value;
}

// In the child of a fork, while it has one thread.
void loans_reset_after_fork(void);

#endif
