#include "blocks/heap.h"

#include <Block.h>
#include <objc/objc-internal.h>
#include <objc/runtime.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/thread.h"
#include "blocks/other_runtime.h"

#define OVERFLOW_ONE (UINT64_C(1) << 32)
#define OVERFLOW_FULL UINT32_MAX

uint64_t block_count(const block_t *block)
{
    uint64_t state = load_relaxed(&block->state);
    return (state & BLOCK_REFCOUNT_MASK) + state / OVERFLOW_ONE;
}

bool block_try_retain(block_t *block)
{
    uint64_t state = load_relaxed(&block->state);
    uint64_t step;
    do {
        uint64_t count = state & BLOCK_REFCOUNT_MASK;
        if (!count || state / OVERFLOW_ONE == OVERFLOW_FULL)
            return count;
        step = count == BLOCK_REFCOUNT_MASK ? OVERFLOW_ONE : 1;
    } while (!thread_change_word(&block->state, &state, state + step, __ATOMIC_RELAXED));
    return true;
}

// True if that was the last reference.
static bool drop_shared_reference(block_t *block, uint64_t state)
{
    uint64_t step;
    do {
        uint64_t count = state & BLOCK_REFCOUNT_MASK;
        // The other runtime stops counting when the low field is full, so then we must too.
        bool stuck = count == BLOCK_REFCOUNT_MASK &&
                     (state / OVERFLOW_ONE == OVERFLOW_FULL || other_runtime_is_present());
        if (!count || stuck)
            return false;
        step = state >= OVERFLOW_ONE ? OVERFLOW_ONE : 1;
    } while (!thread_change_word(&block->state, &state, state - step, __ATOMIC_ACQ_REL));
    return (state & BLOCK_REFCOUNT_MASK) == 1;
}

static void free_unless_null(block_t **block) { free(*block); }

// A C++ copy constructor may throw.
NOINLINE static void copy_captures(block_t *copy, const block_t *block)
{
    __attribute__((cleanup(free_unless_null))) block_t *unfinished = copy;
    block_helpers(block->descriptor)->copy(unfinished, block);
    unfinished = NULL;
}

void *_graft_blockCopy(const void *aBlock)
{
    block_t *block = (block_t *)aBlock;
    if (!block)
        return NULL;
    uint32_t flags = load_relaxed(&block->state);
    if (flags & BLOCK_NEEDS_FREE)
        block_try_retain(block);
    if (flags & (BLOCK_NEEDS_FREE | BLOCK_IS_GLOBAL))
        return block;

    size_t size = block->descriptor->size;
    block_t *copy = memory_allocate(size);
    memcpy(copy, block, size);
    copy->isa = _NSConcreteMallocBlock;
    copy->state = (flags & ~BLOCK_REFCOUNT_MASK) | BLOCK_NEEDS_FREE | 1;
    if (flags & BLOCK_HAS_COPY_DISPOSE)
        copy_captures(copy, block);
    return copy;
}

id objc_retainBlock(id block) { return _graft_blockCopy(block); }

// The captures' destructors can add side data, or throw.
static void finish_destroying(block_t **block)
{
    if (load_relaxed(&(*block)->state) & BLOCK_HAS_SIDE_DATA)
        objc_destructInstance((id)*block);
    free(*block);
}

NOINLINE static void destroy(block_t *dying)
{
    keep_frame_pointer();
    __attribute__((cleanup(finish_destroying))) block_t *block = dying;
    if (load_relaxed(&block->state) & BLOCK_HAS_COPY_DISPOSE)
        block_helpers(block->descriptor)->dispose(block);
}

void _graft_blockRelease(const void *aBlock)
{
    block_t *block = (block_t *)aBlock;
    if (!block)
        return;
    uint64_t state = load_acquire(&block->state); // sees what earlier owners wrote
    if (!(state & BLOCK_NEEDS_FREE))
        return;

    // The only owner of a block that has no weak reference races with nobody.
    if ((state & (BLOCK_REFCOUNT_MASK | BLOCK_HAS_SIDE_DATA)) == 1) {
        if (!(state & BLOCK_HAS_COPY_DISPOSE)) {
            free(block);
            return;
        }
        store_relaxed(&block->state, state - 1);
    } else if (!drop_shared_reference(block, state)) {
        return;
    }
    destroy(block);
}

void *_Block_copy(const void *aBlock) WEAK_ALIAS(_graft_blockCopy);
void _Block_release(const void *aBlock) WEAK_ALIAS(_graft_blockRelease);
