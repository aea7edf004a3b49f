// The inside of a block, for bridges and mocks that call blocks or read their types.
//
// The structs are those of clang's "Block Implementation Specification".

#ifndef _BLOCK_PRIVATE_H_
#define _BLOCK_PRIVATE_H_

#include <Block.h>
#include <stdbool.h>
#include <stdint.h>

/// The bits of a block's `flags`.
enum {
    BLOCK_REFCOUNT_MASK = 0xffff,     ///< The low part of the count of a block on the heap.
    BLOCK_IS_NOESCAPE = 1 << 23,      ///< It is never copied.
    BLOCK_NEEDS_FREE = 1 << 24,       ///< It is on the heap.
    BLOCK_HAS_COPY_DISPOSE = 1 << 25, ///< Its descriptor has a `Block_descriptor_2`.
    BLOCK_HAS_CTOR = 1 << 26,         ///< Those helpers run C++ code.
    BLOCK_IS_GLOBAL = 1 << 28,
    BLOCK_USE_STRET = 1 << 29,     ///< Means nothing without `BLOCK_HAS_SIGNATURE`.
    BLOCK_HAS_SIGNATURE = 1 << 30, ///< Its descriptor has a `Block_descriptor_3`.
};

/// Every descriptor begins so. The other two parts follow, each if the flags say so.
struct Block_descriptor_1 {
    uintptr_t reserved;
    uintptr_t size; ///< Of the block, with what it captured.
};

struct Block_descriptor_2 {
    void (*copy)(void *destination, const void *source);
    void (*dispose)(const void *block);
};

struct Block_descriptor_3 {
    const char *signature;
    const char *layout;
};

/// What a block points at. Its captures follow.
struct Block_layout {
    void *isa;
    volatile int32_t flags;
    int32_t reserved;
    void (*invoke)(void *block, ...);
    struct Block_descriptor_1 *descriptor;
};

/// The type encoding of the block's result, of the block itself and of its arguments. NULL if the
/// compiler recorded none.
BLOCK_EXPORT const char *_Block_signature(void *aBlock);

/// Whether `_Block_signature` has an answer.
BLOCK_EXPORT bool _Block_has_signature(void *aBlock);

/// Whether the block takes the address of its result ahead of its other arguments.
BLOCK_EXPORT bool _Block_use_stret(void *aBlock);

#endif
