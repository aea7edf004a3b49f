// What every assembly file starts with.

#ifdef __x86_64__
#  include <cet.h>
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
