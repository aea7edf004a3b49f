#include "object/loan.h"

#include <objc/objc-internal.h>

struct loan_t {
    spinlock_t *lock;
    id value;
    size_t releases_owed;
    loan_t *next;
};

static loan_t *find_loan_locked(const spinlock_t *lock, id value)
{
    loan_t *loan = lock->guarded;
    while (loan && loan->value != value)
        loan = loan->next;
    return loan;
}

bool loan_defer_release_locked(spinlock_t *lock, id value)
{
    loan_t *loan = find_loan_locked(lock, value);
    if (loan)
        loan->releases_owed++;
    return loan != NULL;
}

// What is owed passes to another getter that still needs the value, if there is one.
static void end_loan(loan_t *loan)
{
    spinlock_lock(loan->lock);
    loan_t **link = (loan_t **)&loan->lock->guarded;
    while (*link && *link != loan)
        link = &(*link)->next;
    if (*link)
        *link = loan->next;
    while (loan->releases_owed && loan_defer_release_locked(loan->lock, loan->value))
        loan->releases_owed--;
    spinlock_unlock(loan->lock);
    for (; loan->releases_owed; loan->releases_owed--)
        objc_release(loan->value);
}

id loan_retain_unlocked(spinlock_t *lock, id value)
{
    __attribute__((cleanup(end_loan))) loan_t loan = {lock, value, 0, lock->guarded};
    lock->guarded = &loan;
    spinlock_unlock(lock);
    return objc_retain(value);
}

// They lie on the stacks of threads that are gone.
void loans_reset_after_fork(void)
{
    for (size_t i = 0; i < STRIPE_COUNT; i++)
        property_locks[i].guarded = association_locks[i].guarded = NULL;
}
