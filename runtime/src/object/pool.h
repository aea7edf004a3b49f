// Autorelease pools. A thread's pools are one growing array, oldest entry first.
//
// An entry is an object, or the odd word that marks where a pool begins. That word is the pool's
// token too. It holds its own index and a serial number, so a stale token shows.
//
// Before a large array grows, each run of one object in the innermost pool becomes that object and
// a third kind of entry, which counts the repeats.
#ifndef GRAFT_OBJECT_POOL_H
#define GRAFT_OBJECT_POOL_H

#include "class/isa.h"
#include "class/shortcuts.h"

typedef struct {
    uintptr_t *entries;
    size_t count;
    size_t capacity;
    uintptr_t serial;
    id returned; // see object/handoff.c
} pool_stack_t;

extern INTERNAL THREAD_LOCAL pool_stack_t pool_stack;

static inline bool pool_is_boundary(uintptr_t entry) { return entry & 1; }

enum { POOL_REPEATS_FLAG = 2, POOL_REPEATS_SHIFT = 2 };

// How many more times the object in the entry before is to be released; 0 for another kind of
// entry.
static inline size_t pool_repeats(uintptr_t entry)
{
    return (entry & 3) == POOL_REPEATS_FLAG ? entry >> POOL_REPEATS_SHIFT : 0;
}

static inline bool pool_is_object(uintptr_t entry) { return !(entry & 3); }

static inline size_t pool_releases_in(uintptr_t entry)
{
    return pool_is_object(entry) + pool_repeats(entry);
}

void pools_initialize(void);

#endif
