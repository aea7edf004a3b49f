// Blocks and __block variables as clang lays them out (its "Block Implementation Specification").
#ifndef GRAFT_BLOCKS_LAYOUT_H
#define GRAFT_BLOCKS_LAYOUT_H

#define BLOCK_INVOKE 16

#ifndef __ASSEMBLER__

#  include <Block_private.h>
#  include <objc/objc.h>

#  include "base/compiler.h"

// The count and BLOCK_NEEDS_FREE are where compiler-rt's blocks runtime has them, since in a
// process with both, either may be handed the other's blocks. This flag is ours alone: the block
// has been weakly referenced, or has associations.
enum { BLOCK_HAS_SIDE_DATA = 1 << 16 };

typedef struct Block_descriptor_1 block_descriptor_t;
typedef struct Block_descriptor_2 block_helpers_t;

// struct Block_layout, as the runtime changes it.
typedef struct {
    void *isa;
    uint64_t state; // the flags; the upper half is clang's `reserved`, and our count's overflow
    void (*invoke)(void);
    const block_descriptor_t *descriptor;
} block_t;

_Static_assert(offsetof(block_t, invoke) == BLOCK_INVOKE, "the trampolines use this");

static inline const block_helpers_t *block_helpers(const block_descriptor_t *descriptor)
{
    return (const block_helpers_t *)(descriptor + 1);
}

// A __block variable's flags have BLOCK_NEEDS_FREE and BLOCK_HAS_COPY_DISPOSE too, and a wider
// count.
enum { BYREF_COUNT_MASK = 0xffffff };

// The helpers follow if the flags say so, and then the variable.
typedef struct byref {
    void *isa;
    struct byref *forwarding; // the copy that is in use
    uint32_t flags;
    uint32_t size;
} byref_t;

// What a helper says of a field. Any other combination, such as an object in a __block variable
// without ARC, owns nothing.
enum {
    FIELD_IS_OBJECT = 3,
    FIELD_IS_BLOCK = 7,
    FIELD_IS_BYREF = 8,
    FIELD_IS_WEAK = 16,
};

#endif
#endif
