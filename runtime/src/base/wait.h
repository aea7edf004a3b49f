// Waiting for a thread that may be running the program's own code.
//
// That code may call dlopen or dlsym, and the waiter may be inside a dlopen, with the dynamic
// loader's lock held. Then neither moves again. Some waiters can go on in that case, and watch for
// it. Any other that is loading an image says after a while what it is waiting for.
#ifndef GRAFT_BASE_WAIT_H
#define GRAFT_BASE_WAIT_H

#include "base/thread.h"

// One wait, which may be many sleeps.
typedef struct {
    const char *what;        // for the message
    long slice_microseconds; // the longest sleep, or 0 for any
    long waited_microseconds;
} wait_t;

// The slice of a waiter that asks wait_is_behind_us between its sleeps.
enum { WAIT_WATCHING_LOADER = 50000 };

// Sleeps while the 32 bits at `word` hold `value`, and may wake for no reason. False if nothing has
// happened for a while.
bool wait_for_change(wait_t *wait, const void *word, uint32_t value);

// Whether the thread sleeps on a lock of the dynamic loader's that the caller holds. It then stands
// still until the caller leaves the loader. False also where the system does not tell.
bool wait_is_behind_us(thread_id_t thread);

// An owned word holds its owner's id, and this flag while others sleep on it.
enum { OWNER_HAS_WAITERS = 1 };

static inline thread_id_t wait_owner_in(uintptr_t state) { return state & ~OWNER_HAS_WAITERS; }

// Takes the word over, if it still holds `state`.
bool wait_take_over(uintptr_t *word, uintptr_t state);

// Sleeps while the word holds `state`. The result is that of wait_for_change.
bool wait_for_owner(wait_t *wait, uintptr_t *word, uintptr_t state);

// For the owner. Stores `state` and wakes the waiters.
void wait_hand_over(uintptr_t *word, uintptr_t state);

#endif
