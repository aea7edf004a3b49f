// dispatch_once. The predicate is 0 before the call, the running thread's identity during it, and
// GRAFT_ONCE_DONE after. Waiters sleep on the predicate itself, so there is no lock that a fork
// could leave held, and unrelated predicates never meet.

#include <gnustep/once.h>
#include <limits.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/compiler.h"
#include "base/log.h"

// Set in a running predicate by a thread that is about to sleep. Identities are aligned.
enum { HAS_WAITERS = 1 };

// The kernel's numbers; musl has no header for them. They act on the predicate's low half.
enum { FUTEX_WAIT_PRIVATE = 128, FUTEX_WAKE_PRIVATE = 129 };

typedef struct {
    intptr_t *predicate;
    intptr_t outcome;
} attempt_t;

static void attempt_finish(attempt_t *attempt)
{
    // Pairs with the acquiring loads here and in dispatch_once_f.
    if (__atomic_exchange_n(attempt->predicate, attempt->outcome, __ATOMIC_RELEASE) & HAS_WAITERS)
        syscall(SYS_futex, attempt->predicate, FUTEX_WAKE_PRIVATE, INT_MAX);
}

static bool change_state(intptr_t *predicate, intptr_t from, intptr_t to)
{
    return __atomic_compare_exchange_n(predicate, &from, to, false, __ATOMIC_ACQUIRE,
                                       __ATOMIC_RELAXED);
}

void graft_once(intptr_t *predicate, void *context, void (*function)(void *context))
{
    intptr_t self = (intptr_t)thread_self();
    while (!change_state(predicate, 0, self)) {
        intptr_t state = load_acquire(predicate);
        if (state == GRAFT_ONCE_DONE)
            return;
        if ((state & ~(intptr_t)HAS_WAITERS) == self)
            log_fatal("dispatch_once was called on %p from inside its own block", predicate);
        if (state && change_state(predicate, state, state | HAS_WAITERS))
            syscall(SYS_futex, predicate, FUTEX_WAIT_PRIVATE, (uint32_t)state | HAS_WAITERS, NULL);
    }
    __attribute__((cleanup(attempt_finish))) attempt_t attempt = {predicate, 0};
    function(context);
    attempt.outcome = GRAFT_ONCE_DONE;
}
