// Living beside compiler-rt's blocks runtime (libBlocksRuntime).
//
// Both export the same names, and the dynamic loader may find the other's first. That one knows
// nothing of objects, so the stub binds an image's calls to ours whatever the order. Code without
// the stub may still copy and free our blocks with the other's, and our classes may have to be
// built in its storage.
#ifndef GRAFT_BLOCKS_OTHER_RUNTIME_H
#define GRAFT_BLOCKS_OTHER_RUNTIME_H

#include "blocks/layout.h"

bool other_runtime_is_present(void);

// Makes the block's own dispose helper clear its side data, whichever runtime frees it.
// Called once for a block.
void other_runtime_watch(block_t *block);

#endif
