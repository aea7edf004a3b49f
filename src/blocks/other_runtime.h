// Living beside compiler-rt's blocks runtime (libBlocksRuntime).
//
// Both export the same names, and whichever the dynamic loader finds first serves the process. If
// that is the other one, our classes are built in its storage, and it must be taught two things
// about objects: to retain those that blocks capture, and to clear a block's side data.
#ifndef GRAFT_BLOCKS_OTHER_RUNTIME_H
#define GRAFT_BLOCKS_OTHER_RUNTIME_H

#include "blocks/layout.h"

bool other_runtime_is_present(void);

void other_runtime_connect(void);

// Makes the block's own dispose helper clear its side data, whichever runtime frees it.
// Called once for a block.
void other_runtime_watch(block_t *block);

#endif
