// The search of a method cache, shared by the library's messengers and the stub's.
// It changes only r10, r11 and the flags.

#include "abi/layout.h"

.macro load_class receiver
    movabs $ISA_CLASS_MASK, %r10
    and (\receiver), %r10
.endm

// Searches the class in r10. Runs the macro `hit` with the method in r10, or falls through.
// The mask is read before the buckets: see cache.h.
.macro probe selector, hit
    imul $CACHE_HASH_MULTIPLIER, \selector, %r11
    shr $CACHE_HASH_SHIFT, %r11
    and CLASS_MASK(%r10), %r11d
    add CLASS_BUCKETS(%r10), %r11
1:  mov (%r11), %r10
    cmp (%r10), \selector
    jne 2f
    \hit
2:  add $8, %r11
    cmpq $CACHE_EMPTY_NAME, (%r10)
    jne 1b
.endm

.macro jump_to_method
    jmp *METHOD_IMP(%r10)
.endm

.macro jump_to_super_method
    mov (%rdi), %rdi
    jump_to_method
.endm

// A result may be as wide as ymm0 or zmm0, whose upper parts only an AVX instruction clears.
.macro return_zero
    mov _graft_hasAVX@GOTPCREL(%rip), %rax
    xor %edx, %edx
    cmp %dl, (%rax)
    mov %edx, %eax
    je 1f
    vxorps %xmm0, %xmm0, %xmm0
    vxorps %xmm1, %xmm1, %xmm1
    ret
1:  xorps %xmm0, %xmm0
    xorps %xmm1, %xmm1
    ret
.endm
