// What the compiler recorded of a block's type.

#include "blocks/layout.h"

static uint64_t flags_of(const block_t *block) { return block ? load_acquire(&block->state) : 0; }

const char *_Block_signature(void *aBlock)
{
    const block_t *block = aBlock;
    uint64_t flags = flags_of(block);
    if (!(flags & BLOCK_HAS_SIGNATURE))
        return NULL;
    const block_helpers_t *helpers = block_helpers(load_acquire(&block->descriptor));
    const void *rest = flags & BLOCK_HAS_COPY_DISPOSE ? helpers + 1 : helpers;
    return ((const struct Block_descriptor_3 *)rest)->signature;
}

bool _Block_has_signature(void *aBlock) { return _Block_signature(aBlock); }

bool _Block_use_stret(void *aBlock)
{
    uint64_t flags = flags_of(aBlock);
    return flags & BLOCK_HAS_SIGNATURE && flags & BLOCK_USE_STRET;
}
