// The code that trampoline.c copies. Here it is only data.

#include "base/assembly.inc"
#include "blocks/layout.h"
#include "blocks/trampoline.h"

// `self` and `cmd` are the registers of those arguments.
.macro trampoline name, self, cmd
    .globl \name
    .hidden \name
    .type \name, %object
\name:
0:  endbr64
    movq    \self, \cmd
    movq    0b + TRAMPOLINE_DATA_DISTANCE(%rip), \self
    jmp     *BLOCK_INVOKE(\self)
    .org    0b + TRAMPOLINE_SIZE, 0xcc
    .size \name, TRAMPOLINE_SIZE
.endm

    .section .rodata
    trampoline trampoline_code, %rdi, %rsi
    trampoline trampoline_code_stret, %rsi, %rdx
