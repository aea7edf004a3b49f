// dispatch_once. The predicate is 0 before the call, an owned word (base/wait.h) during it, and
// GRAFT_ONCE_DONE after. Waiters sleep on the predicate itself, so unrelated ones never meet.

#include <gnustep/once.h>

#include "base/fork.h"
#include "base/log.h"
#include "base/wait.h"

typedef struct {
    uintptr_t *predicate;
    intptr_t outcome;
} attempt_t;

static void attempt_finish(attempt_t *attempt)
{
    wait_hand_over(attempt->predicate, (uintptr_t)attempt->outcome);
}

// False if the function has been run.
static bool claim(uintptr_t *predicate)
{
    fork_notice_child();
    for (wait_t wait = {.what = "dispatch_once"};;) {
        uintptr_t state = load_acquire(predicate);
        if ((intptr_t)state == GRAFT_ONCE_DONE)
            return false;
        if (wait_owner_in(state) == thread_id())
            log_fatal("dispatch_once was called on %p from inside its own block",
                      (void *)predicate);
        // A call that a fork cut short counts as one that threw.
        if (state && !thread_is_lost(wait_owner_in(state)))
            wait_for_owner(&wait, predicate, state);
        else if (wait_take_over(predicate, state))
            return true;
    }
}

void graft_once(intptr_t *predicate, void *context, void (*function)(void *context))
{
    if (!claim((uintptr_t *)predicate))
        return;
    __attribute__((cleanup(attempt_finish))) attempt_t attempt = {(uintptr_t *)predicate, 0};
    function(context);
    attempt.outcome = GRAFT_ONCE_DONE;
}
