// The code that trampoline.c copies. Here it is only data.

#include "base/assembly.inc"
#include "blocks/layout.h"
#include "blocks/trampoline.h"

    .section .rodata
    .p2align 2
    .globl  trampoline_code, trampoline_code_stret
    .hidden trampoline_code, trampoline_code_stret
    .type   trampoline_code, %object

// A struct's address travels in x8, and displaces no argument.
trampoline_code:
trampoline_code_stret:
0:  bti     c
    mov     x1, x0
    ldr     x0, 0b + TRAMPOLINE_DATA_DISTANCE
    ldr     x16, [x0, #BLOCK_INVOKE]
    br      x16
    .org    0b + TRAMPOLINE_SIZE
    .size   trampoline_code, TRAMPOLINE_SIZE
