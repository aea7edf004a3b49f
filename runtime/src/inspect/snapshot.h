// What the snapshots of classes and of objects share.
#ifndef GRAFT_INSPECT_SNAPSHOT_H
#define GRAFT_INSPECT_SNAPSHOT_H

#include <graft/inspect.h>
#include <stdlib.h>

#include "base/memory.h"

// Zeroed, and NULL when empty.
static inline void *snapshot_allocate(size_t count, size_t size)
{
    return count ? memory_allocate_zeroed(count, size) : NULL;
}

static inline void snapshot_sort(void *items, size_t count, size_t size,
                                 int (*compare)(const void *, const void *))
{
    if (count)
        qsort(items, count, size, compare);
}

// The ivars of `cls` and of its superclasses below `above`, the topmost class's first.
graft_ivar_t *snapshot_ivars_locked(Class cls, Class above, size_t *count);

#endif
