// The weak variables that refer to each object, so that its death can set them to nil.
// An object's referrers, and the variables themselves, are guarded by its stripe of weak_locks.
#ifndef GRAFT_SIDETABLE_REFERRERS_H
#define GRAFT_SIDETABLE_REFERRERS_H

#include <objc/objc.h>

#include "base/lock.h"
#include "base/table.h"

// The key is a disguised object. Most objects have one referrer, and then the value is its
// disguised address. Otherwise it is a table_t, whose keys are such addresses.
typedef struct {
    _Alignas(CACHE_LINE) table_t objects;
} referrer_stripe_t;

extern INTERNAL referrer_stripe_t referrer_stripes[STRIPE_COUNT];

// A disguised address is negative.
static inline bool referrers_are_many(uintptr_t value) { return (intptr_t)value > 0; }

static inline spinlock_t *weak_lock(const void *address)
{
    return &weak_locks[stripe_index(address)];
}

void referrers_add_locked(id object, id *variable);
void referrers_remove_locked(id object, id *variable);

// Sets the variables to nil, and forgets them. False if there were none.
bool referrers_clear(id object);

#endif
