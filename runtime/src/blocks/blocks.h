// Blocks as objects.
#ifndef GRAFT_BLOCKS_BLOCKS_H
#define GRAFT_BLOCKS_BLOCKS_H

// Defines the block classes. Called once, at start-up; plain C needs none of it.
void blocks_initialize(void);

#endif
