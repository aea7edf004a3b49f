// The reference count of a block on the heap.
//
// It is the sum of two fields of the block's state: the low 16 bits, which another blocks runtime
// understands, and the upper 32, which are used only while those are full. It is 0 while the block
// is being destroyed, and then no longer changes.
#ifndef GRAFT_BLOCKS_HEAP_H
#define GRAFT_BLOCKS_HEAP_H

#include "blocks/layout.h"

// False if the block is being destroyed.
bool block_try_retain(block_t *block);

uint64_t block_count(const block_t *block);

// The stub's copies of _Block_copy and _Block_release jump to these.
EXPORTED void *_graft_blockCopy(const void *aBlock);
EXPORTED void _graft_blockRelease(const void *aBlock);

#endif
