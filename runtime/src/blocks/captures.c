// What a block's helpers call for each captured object, block and __block variable.
//
// A __block variable starts on the stack, and moves to the heap when a block that uses it is first
// copied. Its frame and each such block then hold one reference to it.

#include <Block.h>
#include <objc/objc-internal.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/thread.h"
#include "blocks/heap.h"

static const block_helpers_t *byref_helpers(const byref_t *byref)
{
    return (const block_helpers_t *)(byref + 1);
}

// Adds `step` and gives the new count. A full count stays full, and its variable is never freed.
static uint32_t byref_count(byref_t *byref, int step)
{
    uint32_t flags = load_relaxed(&byref->flags);
    do {
        if ((flags & BYREF_COUNT_MASK) == BYREF_COUNT_MASK)
            return BYREF_COUNT_MASK;
    } while (!thread_change_word(&byref->flags, &flags, flags + step, __ATOMIC_ACQ_REL));
    return (flags + step) & BYREF_COUNT_MASK;
}

// If a C++ copy constructor throws, the variable stays on the stack.
static void undo_move(byref_t **unfinished)
{
    if (*unfinished) {
        free((*unfinished)->forwarding);
        (*unfinished)->forwarding = *unfinished;
    }
}

static void byref_move_to_heap(byref_t *byref)
{
    byref_t *copy = memory_duplicate(byref, byref->size);
    copy->forwarding = copy;
    copy->flags |= BLOCK_NEEDS_FREE | 2;

    // First, since the variable may hold a block that captures it, which the helper then copies.
    byref->forwarding = copy;
    __attribute__((cleanup(undo_move))) byref_t *unfinished = byref;
    if (byref->flags & BLOCK_HAS_COPY_DISPOSE)
        byref_helpers(byref)->copy(copy, unfinished);
    unfinished = NULL;
}

static byref_t *byref_retain(byref_t *byref)
{
    if (load_relaxed(&byref->forwarding->flags) & BLOCK_NEEDS_FREE)
        byref_count(byref->forwarding, 1);
    else
        byref_move_to_heap(byref);
    return byref->forwarding;
}

static void free_byref(byref_t **byref) { free(*byref); }

static void byref_release(byref_t *byref)
{
    uint32_t flags = load_acquire(&byref->flags); // sees what earlier owners wrote
    if (!(flags & BLOCK_NEEDS_FREE) || ((flags & BYREF_COUNT_MASK) > 1 && byref_count(byref, -1)))
        return;
    __attribute__((cleanup(free_byref))) byref_t *dying = byref;
    if (flags & BLOCK_HAS_COPY_DISPOSE)
        byref_helpers(dying)->dispose(dying);
}

// The stub's copies of the public functions jump to these two.

EXPORTED void _graft_blockAssign(void *destination, const void *object, int flags);
EXPORTED void _graft_blockDispose(const void *object, int flags);

void _graft_blockAssign(void *destination, const void *object, int flags)
{
    const void **field = destination;
    switch (flags) {
    case FIELD_IS_OBJECT:
        objc_retain((id)object);
        *field = object;
        break;
    case FIELD_IS_BLOCK:
        *field = _graft_blockCopy(object);
        break;
    case FIELD_IS_BYREF:
    case FIELD_IS_BYREF | FIELD_IS_WEAK:
        *field = byref_retain((byref_t *)object);
        break;
    default:
        *field = object;
    }
}

void _graft_blockDispose(const void *object, int flags)
{
    switch (flags) {
    case FIELD_IS_OBJECT:
        objc_release((id)object);
        break;
    case FIELD_IS_BLOCK:
        _graft_blockRelease(object);
        break;
    case FIELD_IS_BYREF:
    case FIELD_IS_BYREF | FIELD_IS_WEAK:
        byref_release(((const byref_t *)object)->forwarding);
        break;
    default:
        break;
    }
}

void _Block_object_assign(void *destination, const void *object, int flags)
    WEAK_ALIAS(_graft_blockAssign);
void _Block_object_dispose(const void *object, int flags) WEAK_ALIAS(_graft_blockDispose);
