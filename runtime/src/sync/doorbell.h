// Lets threads sleep until a lock is released, at no cost to a release that nobody waits for.
//
// A releasing thread stores to the lock and then reads the bell, with no fence between. So it can
// miss a waiter that arrives while its store is still on the way to memory, and that waiter can
// miss the store. The window is a few nanoseconds wide, and no sleep is endless: the first after
// arming the bell is short, and ends in another look at the lock.
#ifndef GRAFT_SYNC_DOORBELL_H
#define GRAFT_SYNC_DOORBELL_H

#include "base/compiler.h"

// Odd while someone listens. Ringing makes it the next even number.
typedef uint32_t doorbell_t;

// One thread's progress through a wait. It starts zeroed.
typedef struct {
    unsigned yields;
    doorbell_t armed; // the value on which to sleep, or 0
    bool slept;       // on that value
} doorbell_listener_t;

// Call after each failed attempt at the lock. It yields, arms the bell or sleeps, as is due.
void doorbell_wait(doorbell_t *bell, doorbell_listener_t *listener);

COLD void doorbell_wake_listeners(doorbell_t *bell);

ALWAYS_INLINE void doorbell_ring(doorbell_t *bell)
{
    atomic_signal_fence(memory_order_seq_cst);
    if (unlikely(load_relaxed(bell) & 1))
        doorbell_wake_listeners(bell);
}

#endif
