// Reference counts that are not in an isa: what overflows a packed one, and all of a raw one's.
// An object's entry is guarded by its stripe of count_locks.
#ifndef GRAFT_SIDETABLE_COUNTS_H
#define GRAFT_SIDETABLE_COUNTS_H

#include <objc/objc.h>

#include "base/lock.h"
#include "base/table.h"

// The count of an object with a raw isa whose last reference is gone.
#define SIDE_COUNT_DEALLOCATING UINTPTR_MAX

// From a disguised object to its count.
extern INTERNAL table_t side_counts[STRIPE_COUNT];

static inline spinlock_t *count_lock(id object) { return &count_locks[stripe_index(object)]; }

// References beyond those of a packed isa, or beyond the first for a raw one.
uintptr_t side_count_locked(id object);

// 0 takes no room.
void side_count_set_locked(id object, uintptr_t count);

#endif
