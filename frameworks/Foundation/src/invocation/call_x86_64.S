// Between real calls and the frames of call_frame.h, for x86-64.

#include <cet.h>

#include "call_frame.h"

.macro function name
    .globl \name
    .hidden \name
    .type \name, @function
    .p2align 4
\name:
    .cfi_startproc
    _CET_ENDBR
.endm

.macro end_function name
    .cfi_endproc
    .size \name, . - \name
.endm

.macro open_frame
    push %rbp
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %rbp, 0
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
.endm

.macro leave_by instruction:vararg
    .cfi_remember_state
    leave
    .cfi_def_cfa %rsp, 8
    \instruction
    .cfi_restore_state
.endm

.macro load_arguments frame
    .set .Loffset, FRAME_INTEGERS
.irp register, rdi, rsi, rdx, rcx, r8, r9, rax
    mov .Loffset(\frame), %\register
    .set .Loffset, .Loffset + 8
.endr
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps FRAME_VECTORS + \n * 16(\frame), %xmm\n
.endr
.endm

    .text
function call_function
    open_frame
    push %rbx
    .cfi_offset %rbx, -24
    push %rbx
    mov %rdi, %rbx
    mov %rsi, %r11

    mov FRAME_STACK_SIZE(%rbx), %ecx
    test %ecx, %ecx
    jz 2f
    mov FRAME_STACK(%rbx), %rsi
1:  push -8(%rsi,%rcx)
    sub $8, %ecx
    jnz 1b

2:  load_arguments %rbx
    call *%r11

    mov %rax, FRAME_INTEGERS(%rbx)
    mov %rdx, FRAME_INTEGERS + 8(%rbx)
    movaps %xmm0, FRAME_VECTORS(%rbx)
    movaps %xmm1, FRAME_VECTORS + 16(%rbx)
    cmpl $1, FRAME_X87_COUNT(%rbx)
    jb 3f
    fstpt FRAME_VECTORS + 32(%rbx)
    je 3f
    fstpt FRAME_VECTORS + 48(%rbx)
3:  mov -8(%rbp), %rbx
    leave_by ret
end_function call_function

function call_intercept_stret_message
    lea forward_stret_message(%rip), %r11
    jmp .Lintercept
end_function call_intercept_stret_message

function call_intercept_block
    mov INTERCEPTOR_HANDLER(%rdi), %r11
    jmp .Lintercept
end_function call_intercept_block

function call_intercept_message
    lea forward_message(%rip), %r11
.Lintercept:
    open_frame
    sub $FRAME_SIZE, %rsp
    .set .Loffset, FRAME_INTEGERS
.irp register, rdi, rsi, rdx, rcx, r8, r9, rax
    mov %\register, .Loffset(%rsp)
    .set .Loffset, .Loffset + 8
.endr
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps %xmm\n, FRAME_VECTORS + \n * 16(%rsp)
.endr
    lea 16(%rbp), %rax
    mov %rax, FRAME_STACK(%rsp)
    movq $0, FRAME_STACK_SIZE(%rsp) // and the x87 count

    mov %rsp, %rdi
    call *%r11
    test %rax, %rax
    jz 1f
    mov %rax, %r11
    load_arguments %rsp
    leave_by jmp *%r11

1:  mov FRAME_INTEGERS(%rsp), %rax
    mov FRAME_INTEGERS + 8(%rsp), %rdx
    movaps FRAME_VECTORS(%rsp), %xmm0
    movaps FRAME_VECTORS + 16(%rsp), %xmm1
    cmpl $1, FRAME_X87_COUNT(%rsp)
    jb 3f
    je 2f
    fldt FRAME_VECTORS + 48(%rsp)
2:  fldt FRAME_VECTORS + 32(%rsp)
3:  leave_by ret
end_function call_intercept_message

    .section .note.GNU-stack, "", @progbits
