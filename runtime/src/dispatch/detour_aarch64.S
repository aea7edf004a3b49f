// Calls C in the middle of a send. x10 is a function of detour.h, and x9 its class. Every argument
// register is put back afterwards, and control goes to the IMP that C returned.
//
// A method may take an SVE vector of fixed length. Its caller then also counts on z8 to z23 and on
// the predicates, which C need not keep. So where there is SVE, all of those are saved at full width.

#include "base/assembly.inc"

#define INTEGERS 16 // after the frame record
#define VECTORS (INTEGERS + 10 * 8)
#define FRAME_SIZE (VECTORS + 8 * 16)

.macro move_integers pair, single
    \pair x0, x1, [sp, #INTEGERS]
    \pair x2, x3, [sp, #INTEGERS + 16]
    \pair x4, x5, [sp, #INTEGERS + 32]
    \pair x6, x7, [sp, #INTEGERS + 48]
    \single x8, [sp, #INTEGERS + 64]
.endm

.macro move_vectors pair
    \pair q0, q1, [sp, #VECTORS]
    \pair q2, q3, [sp, #VECTORS + 32]
    \pair q4, q5, [sp, #VECTORS + 64]
    \pair q6, q7, [sp, #VECTORS + 96]
.endm

// The 16 predicates take the room of two vectors.
#define SVE_VECTORS 26

.macro move_scalable move
.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    \move p\n, [sp, #\n, mul vl]
.endr
.irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23
    \move z\n, [sp, #\n + 2, mul vl]
.endr
.endm

    .arch_extension sve
    .hidden dispatch_detour
function dispatch_detour
    paciasp
    .cfi_negate_ra_state
    stp x29, x30, [sp, #-FRAME_SIZE]!
    .cfi_def_cfa_offset FRAME_SIZE
    .cfi_rel_offset x29, 0
    .cfi_rel_offset x30, 8
    mov x29, sp
    .cfi_def_cfa_register x29
    move_integers stp, str
    add x0, sp, #INTEGERS
    mov x1, x9
    adrp x9, detour_has_sve
    ldrb w9, [x9, :lo12:detour_has_sve]
    cbnz w9, 1f

    move_vectors stp
    blr x10
    move_vectors ldp
    b 2f

1:  addvl sp, sp, #-SVE_VECTORS
    move_scalable str
    blr x10
    move_scalable ldr
    mov sp, x29

2:  mov x17, x0
    move_integers ldp, ldr
    ldp x29, x30, [sp], #FRAME_SIZE
    .cfi_def_cfa sp, 0
    .cfi_restore x29
    .cfi_restore x30
    autiasp
    .cfi_negate_ra_state
    br x17
end_function dispatch_detour
