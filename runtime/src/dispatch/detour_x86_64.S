// Calls C in the middle of a send. r11 is a function of detour.h, and r10 its class. Every
// argument register is put back afterwards, and control goes to the IMP that C returned.
//
// Vector arguments can be 16, 32 or 64 bytes wide, and libc clears their upper parts. Only the
// width that is in use is saved: touching wider registers would slow the code that follows.

#include "base/assembly.inc"

#define VECTORS 0
#define INTEGERS (8 * 64)
#define SAVED_RAX (INTEGERS + 48)
#define SAVED_WIDTH (INTEGERS + 56)
#define FRAME_SIZE (INTEGERS + 64)

// Bits of the result of xgetbv.
#define STATE_YMM 0x04
#define STATE_ZMM 0x40

.macro save_vectors move, prefix, width
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \move %\prefix\n, VECTORS + \n * \width(%rsp)
.endr
.endm

.macro restore_vectors move, prefix, width
.irp n, 0, 1, 2, 3, 4, 5, 6, 7
    \move VECTORS + \n * \width(%rsp), %\prefix\n
.endr
.endm

    .hidden dispatch_detour
function dispatch_detour
    push %rbp
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %rbp, 0
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
    sub $FRAME_SIZE, %rsp
    and $-64, %rsp

    mov %rdi, INTEGERS(%rsp)
    mov %rsi, INTEGERS + 8(%rsp)
    mov %rdx, INTEGERS + 16(%rsp)
    mov %rcx, INTEGERS + 24(%rsp)
    mov %r8, INTEGERS + 32(%rsp)
    mov %r9, INTEGERS + 40(%rsp)
    mov %rax, SAVED_RAX(%rsp)

    xor %eax, %eax
    mov detour_state_register(%rip), %ecx
    test %ecx, %ecx
    js 1f
    xgetbv
1:  mov %eax, SAVED_WIDTH(%rsp)
    test $(STATE_YMM | STATE_ZMM), %al
    jnz .Lsave_wide
    save_vectors movaps, xmm, 16

.Lcall:
    lea INTEGERS(%rsp), %rdi
    mov %r10, %rsi
    call *%r11
    mov %rax, %r11

    testb $(STATE_YMM | STATE_ZMM), SAVED_WIDTH(%rsp)
    jnz .Lrestore_wide
    // The upper halves were zero, and the code that ran meanwhile need not have left them so.
    mov _graft_hasAVX@GOTPCREL(%rip), %rax
    cmpb $0, (%rax)
    je 1f
    vzeroupper
1:  restore_vectors movaps, xmm, 16

.Lleave:
    mov INTEGERS(%rsp), %rdi
    mov INTEGERS + 8(%rsp), %rsi
    mov INTEGERS + 16(%rsp), %rdx
    mov INTEGERS + 24(%rsp), %rcx
    mov INTEGERS + 32(%rsp), %r8
    mov INTEGERS + 40(%rsp), %r9
    mov SAVED_RAX(%rsp), %rax
    .cfi_remember_state
    leave
    .cfi_def_cfa %rsp, 8
    .cfi_restore %rbp
    jmp *%r11
    .cfi_restore_state

.Lsave_wide:
    test $STATE_ZMM, %al
    jnz 1f
    save_vectors vmovaps, ymm, 32
    vzeroupper
    jmp .Lcall
1:  save_vectors vmovaps, zmm, 64
    vzeroupper
    jmp .Lcall

.Lrestore_wide:
    testb $STATE_ZMM, SAVED_WIDTH(%rsp)
    jnz 1f
    restore_vectors vmovaps, ymm, 32
    jmp .Lleave
1:  restore_vectors vmovaps, zmm, 64
    jmp .Lleave
end_function dispatch_detour
