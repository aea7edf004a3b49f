// The search of a method cache, shared by the library's messengers and the stub's.
// It changes only x9, x10, x16, x17 and the flags. Every jump goes through x16 or x17, since only
// such a jump may land at the start of a function that BTI guards.

#include "abi/layout.h"

// The tag flag is the sign, so one comparison finds both. On arrival, `eq` means nil.
.macro branch_if_nil_or_tagged label
    cmp x0, #0
    b.le \label
.endm

.macro load_class
    ldr x16, [x0]
    and x16, x16, #ISA_CLASS_MASK
.endm

// Searches the class in x16. Runs the macro `hit` with the method in x17, or falls through.
.macro probe hit
    ldr w10, [x16, #CLASS_MASK]
    mov w9, #CACHE_HASH_MULTIPLIER & 0xffff
    movk w9, #CACHE_HASH_MULTIPLIER >> 16, lsl #16
    mul x9, x1, x9
    // The mask must be read before the buckets: see cache.h. This adds zero, but it makes the
    // second address depend on the first load, which orders them without a barrier.
    add x16, x16, x10, lsr #32
    ldr x16, [x16, #CLASS_BUCKETS]
    and x9, x10, x9, lsr #CACHE_HASH_SHIFT
    add x16, x16, x9
1:  ldr x17, [x16], #8
    ldr x9, [x17, #METHOD_NAME]
    cmp x9, x1
    b.ne 2f
    \hit
2:  cmp x9, #CACHE_EMPTY_NAME
    b.ne 1b
.endm

// A jump does not order the loads that follow it, so the last load acquires. The method then sees
// what +initialize wrote before the bucket was filled, and what its IMP's author wrote.
.macro jump_to_method
    add x17, x17, #METHOD_IMP
    ldar x17, [x17]
    br x17
.endm

.macro jump_to_super_method
    ldr x0, [x0, #SUPER_RECEIVER]
    jump_to_method
.endm

// `levels` is 1 where the struct names the sender's class, and 0 where it names its superclass.
.macro load_super_class levels
    ldr x16, [x0, #SUPER_CLASS]
.if \levels
    ldr x16, [x16, #CLASS_SUPERCLASS]
.endif
.endm

// The address of a symbol that may lie in another image.
.macro load_address register, symbol
    adrp \register, :got:\symbol
    ldr \register, [\register, :got_lo12:\symbol]
.endm

// x0 is the nil receiver, and so is zero already.
.macro return_zero
    mov x1, #0
    movi v0.2d, #0
    movi v1.2d, #0
    movi v2.2d, #0
    movi v3.2d, #0
    ret
.endm
