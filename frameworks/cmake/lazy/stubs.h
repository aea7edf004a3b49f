// Assembler macros for functions whose library is loaded at their first call.
//
// A stub jumps through the first word of its record, with the record's address in a register that
// no call uses. At first that word leads to `first_call`, where bind.c puts the function in its
// place.

// clang-format off

.macro library soname
    .section .rodata
1:  .asciz "\soname"
.endm

.macro stub label, name, is_pointer
    .section .rodata
2:  .asciz "\name"
    .data
    .p2align 3
3:  .quad first_call, 1b, 2b, \is_pointer
    .text
    .p2align 4
    .type \label, %function
\label:
#ifdef __x86_64__
    endbr64
    lea 3b(%rip), %r11
    jmp *(%r11)
#else
    bti c
    adrp x16, 3b
    add x16, x16, :lo12:3b
    ldar x17, [x16]
    br x17
#endif
    .size \label, . - \label
.endm

.macro function name
    .globl \name
    .hidden \name
    stub \name, \name, 0
.endm

// A variable that points to a function, such as xmlFree.
.macro pointer name
    stub call_\name, \name, 1
    .data
    .globl \name
    .hidden \name
\name:
    .quad call_\name
.endm

// Keeps the registers of the arguments while it binds.
    .text
    .p2align 4
    .type first_call, %function
first_call:
    .cfi_startproc
#ifdef __x86_64__
    endbr64
    .irp register, rax, rdi, rsi, rdx, rcx, r8, r9
    push %\register
    .cfi_adjust_cfa_offset 8
    .endr
    sub $128, %rsp
    .cfi_adjust_cfa_offset 128
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps %xmm\n, 16 * \n(%rsp)
    .endr
    mov %r11, %rdi
    call lazy_bind
    mov %rax, %r11
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    movaps 16 * \n(%rsp), %xmm\n
    .endr
    add $128, %rsp
    .cfi_adjust_cfa_offset -128
    .irp register, r9, r8, rcx, rdx, rsi, rdi, rax
    pop %\register
    .cfi_adjust_cfa_offset -8
    .endr
    jmp *%r11
#else
    bti c
    stp x29, x30, [sp, #-224]!
    mov x29, sp
    .cfi_def_cfa_offset 224
    .cfi_offset x29, -224
    .cfi_offset x30, -216
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    str x\n, [sp, #16 + 8 * \n]
    str q\n, [sp, #96 + 16 * \n]
    .endr
    str x8, [sp, #80]
    mov x0, x16
    bl lazy_bind
    mov x17, x0
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7
    ldr x\n, [sp, #16 + 8 * \n]
    ldr q\n, [sp, #96 + 16 * \n]
    .endr
    ldr x8, [sp, #80]
    ldp x29, x30, [sp], #224
    .cfi_def_cfa_offset 0
    br x17
#endif
    .cfi_endproc
    .size first_call, . - first_call

    .section .note.GNU-stack, "", %progbits
