// Between real calls and the frames of call_frame.h, for aarch64.

#include "call_frame.h"

.macro function name
    .globl \name
    .hidden \name
    .type \name, %function
    .p2align 4
\name:
    .cfi_startproc
    bti c
.endm

.macro end_function name
    .cfi_endproc
    .size \name, . - \name
.endm

// The frame record, and room for one more register.
.macro open_frame
    paciasp
    .cfi_negate_ra_state
    stp x29, x30, [sp, #-32]!
    mov x29, sp
    .cfi_def_cfa x29, 32
    .cfi_offset x29, -32
    .cfi_offset x30, -24
.endm

.macro leave_by instruction:vararg
    .cfi_remember_state
    mov sp, x29
    ldp x29, x30, [sp], #32
    .cfi_def_cfa sp, 0
    .cfi_restore x29
    .cfi_restore x30
    autiasp
    .cfi_negate_ra_state
    \instruction
    .cfi_restore_state
.endm

.macro move_results pair, frame
    \pair x0, x1, [\frame, #FRAME_INTEGERS]
    \pair q0, q1, [\frame, #FRAME_VECTORS]
    \pair q2, q3, [\frame, #FRAME_VECTORS + 32]
.endm

.macro move_arguments pair, single, frame
    move_results \pair, \frame
    \pair x2, x3, [\frame, #FRAME_INTEGERS + 16]
    \pair x4, x5, [\frame, #FRAME_INTEGERS + 32]
    \pair x6, x7, [\frame, #FRAME_INTEGERS + 48]
    \single x8, [\frame, #FRAME_INTEGERS + 64]
    \pair q4, q5, [\frame, #FRAME_VECTORS + 64]
    \pair q6, q7, [\frame, #FRAME_VECTORS + 96]
.endm

    .text
function call_function
    open_frame
    str x0, [x29, #16]
    mov x9, x0
    mov x17, x1

    ldr w10, [x9, #FRAME_STACK_SIZE]
    cbz w10, 2f
    ldr x11, [x9, #FRAME_STACK]
1:  subs x10, x10, #16
    ldr q0, [x11, x10]
    str q0, [sp, #-16]!
    b.ne 1b

2:  move_arguments ldp, ldr, x9
    blr x17
    ldr x9, [x29, #16]
    move_results stp, x9
    leave_by ret
end_function call_function

function call_intercept_block
    ldr x17, [x0, #INTERCEPTOR_HANDLER]
    b .Lintercept
end_function call_intercept_block

function call_intercept_message
    adrp x17, forward_message
    add x17, x17, :lo12:forward_message
.Lintercept:
    open_frame
    sub sp, sp, #FRAME_SIZE
    move_arguments stp, str, sp
    add x9, x29, #32
    stp x9, xzr, [sp, #FRAME_STACK]

    mov x0, sp
    blr x17
    cbz x0, 1f
    mov x17, x0
    move_arguments ldp, ldr, sp
    leave_by br x17

1:  move_results ldp, sp
    leave_by ret
end_function call_intercept_message

    .section .note.GNU-stack, "", %progbits
