#include "object/loan.h"

#include <objc/objc-internal.h>

#include "base/memory.h"

// A lock keeps its loans for reuse. They are not on the getter's stack, which -retain may abandon.
struct loan_t {
    spinlock_t *lock;
    id value; // nil while it is not in use
    uintptr_t borrower;
    size_t releases_owed;
    loan_t *next;
};

static loan_t *find_loan_locked(const spinlock_t *lock, id value)
{
    lock_assert_held(lock);
    loan_t *loan = lock->loans;
    while (loan && loan->value != value)
        loan = loan->next;
    return loan;
}

bool loan_defer_release_locked(spinlock_t *lock, id value)
{
    lock_assert_held(lock);
    loan_t *loan = value ? find_loan_locked(lock, value) : NULL;
    if (loan)
        loan->releases_owed++;
    return loan != NULL;
}

// What is owed passes to another getter that still needs the value, if there is one.
static void end_loan(loan_t **ending)
{
    loan_t *loan = *ending;
    spinlock_t *lock = loan->lock;
    spinlock_lock(lock);
    id value = loan->value;
    size_t owed = loan->releases_owed;
    loan->value = nil;
    loan->releases_owed = 0;
    while (owed && loan_defer_release_locked(lock, value))
        owed--;
    spinlock_unlock(lock);
    for (; owed; owed--)
        objc_release(value);
}

static loan_t *begin_loan_locked(spinlock_t *lock, id value)
{
    lock_assert_held(lock);
    loan_t *loan = find_loan_locked(lock, nil);
    if (!loan)
        loan = lock->loans =
            memory_duplicate(&(loan_t){.lock = lock, .next = lock->loans}, sizeof *loan);
    loan->value = value;
    loan->borrower = thread_self();
    return loan;
}

id loan_retain_unlocked(spinlock_t *lock, id value)
{
    __attribute__((cleanup(end_loan), unused)) loan_t *loan = begin_loan_locked(lock, value);
    spinlock_unlock(lock);
    return objc_retain(value);
}

static void end_other_threads_loans(const spinlock_t *lock)
{
    for (loan_t *loan = lock->loans; loan; loan = loan->next)
        if (loan->value && loan->borrower != thread_self())
            *loan = (loan_t){.lock = loan->lock, .next = loan->next};
}

void loans_reset_after_fork(void)
{
    for (size_t i = 0; i < STRIPE_COUNT; i++) {
        end_other_threads_loans(&property_locks[i]);
        end_other_threads_loans(&association_locks[i]);
    }
}
