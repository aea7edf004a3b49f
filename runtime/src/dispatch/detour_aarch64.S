// Calls C in the middle of a send. x10 is a function of detour.h, and x9 its class. Every argument
// register is put back afterwards, and control goes to the IMP that C returned.
//
// The vector registers are saved at 16 bytes. Clang has no type encoding for a scalable vector, so
// no method takes one.

#include "base/assembly.inc"

#define INTEGERS 16 // after the frame record
#define VECTORS (INTEGERS + 10 * 8)
#define FRAME_SIZE (VECTORS + 8 * 16)

.macro move_arguments pair, single
    \pair x0, x1, [sp, #INTEGERS]
    \pair x2, x3, [sp, #INTEGERS + 16]
    \pair x4, x5, [sp, #INTEGERS + 32]
    \pair x6, x7, [sp, #INTEGERS + 48]
    \single x8, [sp, #INTEGERS + 64]
    \pair q0, q1, [sp, #VECTORS]
    \pair q2, q3, [sp, #VECTORS + 32]
    \pair q4, q5, [sp, #VECTORS + 64]
    \pair q6, q7, [sp, #VECTORS + 96]
.endm

    .hidden dispatch_detour
function dispatch_detour
    paciasp
    .cfi_negate_ra_state
    stp x29, x30, [sp, #-FRAME_SIZE]!
    .cfi_def_cfa_offset FRAME_SIZE
    .cfi_rel_offset x29, 0
    .cfi_rel_offset x30, 8
    mov x29, sp
    move_arguments stp, str

    add x0, sp, #INTEGERS
    mov x1, x9
    blr x10
    mov x17, x0

    move_arguments ldp, ldr
    ldp x29, x30, [sp], #FRAME_SIZE
    .cfi_def_cfa_offset 0
    .cfi_restore x29
    .cfi_restore x30
    autiasp
    .cfi_negate_ra_state
    br x17
end_function dispatch_detour
