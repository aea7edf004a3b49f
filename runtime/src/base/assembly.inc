// What every assembly file starts with.

#ifdef __x86_64__
#  include <cet.h>
#else
// Says that this file keeps the rules of branch protection: BTI (1) and signed returns (2).
    .section .note.gnu.property, "a", %note
    .p2align 3
    .long 4, 16, 5 // the sizes of the name and of the property, and NT_GNU_PROPERTY_TYPE_0
    .asciz "GNU"
    .long 0xc0000000, 4, 1 | 2, 0 // GNU_PROPERTY_AARCH64_FEATURE_1_AND, its size, its bits
#endif

    .section .note.GNU-stack, "", %progbits
    .text

.macro local_function name, alignment=4
    .type \name, %function
    .p2align \alignment
\name:
    .cfi_startproc
#ifdef __x86_64__
    _CET_ENDBR
#else
    bti c
#endif
.endm

.macro function name, alignment=4
    .globl \name
    local_function \name, \alignment
.endm

.macro end_function name
    .cfi_endproc
    .size \name, . - \name
.endm

// Another name for a function. An image's stub may define that name too.
.macro weak_alias name, target
    .weak \name
    .set \name, \target
.endm
