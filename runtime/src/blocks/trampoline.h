// What the trampolines' assembly and their allocator share.
#ifndef GRAFT_BLOCKS_TRAMPOLINE_H
#define GRAFT_BLOCKS_TRAMPOLINE_H

#define TRAMPOLINE_SIZE 32

// A trampoline finds its block this far past its own first byte. It is a whole number of pages,
// for every page size that Linux has on our processors.
#define TRAMPOLINE_DATA_DISTANCE 0x10000

#endif
