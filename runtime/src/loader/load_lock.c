#include "loader/load_lock.h"

#include "base/fork.h"
#include "base/wait.h"

struct load_batch *load_lock_batch;

static uintptr_t load_lock; // an owned word, or 0

// Returns the owner to hand it back to.
static thread_id_t take(void)
{
    fork_notice_child();
    for (wait_t wait = {.what = "another image's +load",
                        .slice_microseconds = WAIT_WATCHING_LOADER};
         ;) {
        uintptr_t state = load_relaxed(&load_lock);
        thread_id_t owner = wait_owner_in(state);
        if (!owner || thread_is_lost(owner)) {
            if (wait_take_over(&load_lock, state))
                return 0;
        } else if (owner == thread_id() ||
                   (!wait_for_owner(&wait, &load_lock, state) && wait_is_behind_us(owner) &&
                    wait_take_over(&load_lock, state | OWNER_HAS_WAITERS))) {
            return owner;
        }
    }
}

load_hold_t load_lock_take(void)
{
    load_hold_t hold = {.owner = take()};
    hold.batch = hold.owner ? load_acquire(&load_lock_batch) : NULL;
    if (hold.owner != thread_id())
        store_release(&load_lock_batch, NULL);
    return hold;
}

void load_lock_release(const load_hold_t *hold)
{
    store_release(&load_lock_batch, hold->batch);
    wait_hand_over(&load_lock, hold->owner);
}
