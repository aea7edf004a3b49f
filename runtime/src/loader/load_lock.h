// One thread at a time loads images, under the load lock. Any code at all runs under it, so it
// stands outside the list of base/lock.h, and a thread may take it again.
//
// It has no fixed order with the dynamic loader's lock: dlopen takes that one first, while a +load
// at start-up that calls dlsym takes it second. When the two meet, the thread in dlopen borrows the
// load lock from the other, which cannot move until the dlopen is over.
#ifndef GRAFT_LOADER_LOAD_LOCK_H
#define GRAFT_LOADER_LOAD_LOCK_H

#include "base/thread.h"

// The +load methods that the lock's holder is calling, or NULL.
extern INTERNAL struct load_batch *load_lock_batch;

// What there was before the lock was taken.
typedef struct {
    thread_id_t owner;
    struct load_batch *batch;
} load_hold_t;

load_hold_t load_lock_take(void);
void load_lock_release(const load_hold_t *hold);

#define LOAD_LOCK_SCOPE() \
    __attribute__((cleanup(load_lock_release), unused)) load_hold_t scope_hold = load_lock_take()

#endif
