#include "blocks/other_runtime.h"

#include <objc/runtime.h>
#include <stdlib.h>

#include "base/memory.h"

// The other exports this, and we do not.
EXPORTED __attribute__((weak)) unsigned long Block_size(void *block);

bool other_runtime_is_present(void) { return Block_size; }

// A descriptor with helpers, for one block.
typedef struct {
    block_descriptor_t descriptor;
    block_helpers_t helpers;
    struct Block_descriptor_3 types;
    void (*own_dispose)(const void *block);
} watcher_t;

static void dispose_watched(const void *dying)
{
    block_t *block = (block_t *)dying;
    watcher_t *watcher = (watcher_t *)block->descriptor;
    if (watcher->own_dispose)
        watcher->own_dispose(block);
    objc_destructInstance((id)block);
    free(watcher);
}

void other_runtime_watch(block_t *block)
{
    uint64_t state = load_relaxed(&block->state);
    const block_helpers_t *helpers = block_helpers(block->descriptor);
    bool has_helpers = state & BLOCK_HAS_COPY_DISPOSE;

    watcher_t *watcher = memory_allocate(sizeof *watcher);
    *watcher = (watcher_t){
        .descriptor = *block->descriptor,
        .helpers.dispose = dispose_watched, // a block on the heap is never copied again
        .types.signature = _Block_signature(block),
        .own_dispose = has_helpers ? helpers->dispose : NULL,
    };
    store_release(&block->descriptor, &watcher->descriptor);
    __atomic_fetch_or(&block->state, BLOCK_HAS_COPY_DISPOSE, __ATOMIC_RELEASE);
}
