// Autorelease pools. A thread's pools are one growing array, oldest entry first.
//
// An entry is an object, or the odd word that marks where a pool begins. That word is the pool's
// token too. It holds its own index and a serial number, so a stale token shows.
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

void pools_initialize(void);

#endif
