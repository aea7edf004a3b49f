// The stub's code for x86-64.

#include "dispatch/probe_x86_64.inc"

.macro jump_to_library function
    jmp *\function@GOTPCREL(%rip)
.endm

    .text
local_function graft_image_constructor
    lea graft_image_record(%rip), %rdi
    jump_to_library _graft_loadImage
end_function graft_image_constructor

#ifndef GRAFT_TSAN

// The hit path fills one cache line.
image_function objc_msgSend, 6
    test %rdi, %rdi
    jz .Lnil
    test $1, %dil
    jnz .Ltagged
    load_class %rdi
    probe %rsi, jump_to_method
.Llibrary:
    jump_to_library _graft_msgSend
    .p2align 4
.Lnil:
    return_zero
// An extended tag has no class in this table, and is the library's.
.Ltagged:
    mov %edi, %r11d
    and $0xf, %r11d
    mov objc_debug_taggedpointer_classes@GOTPCREL(%rip), %r10
    mov (%r10,%r11,8), %r10
    test %r10, %r10
    jz .Llibrary
    probe %rsi, jump_to_method
    jmp .Llibrary
end_function objc_msgSend

image_function objc_msgSendSuper2, 6
    mov SUPER_CLASS(%rdi), %r10
    mov CLASS_SUPERCLASS(%r10), %r10
    probe %rsi, jump_to_super_method
    jump_to_library _graft_msgSendSuper2
end_function objc_msgSendSuper2

#endif

// These stand where a PLT entry would. A function that returns an object looks for their mark
// behind its caller's next call, and so knows for certain that the object will be claimed. A
// tagged pointer has no count, so nothing is lost if it stays unclaimed.
.macro claim name, target
image_function \name
#if !(__CET__ & 1)
    endbr64
#endif
    .quad CLAIM_MARK
    test $1, %dil
    jnz 1f
    jump_to_library \target
1:  mov %rdi, %rax
    ret
end_function \name
.endm

claim objc_retainAutoreleasedReturnValue, _graft_retainReturnValue
claim objc_claimAutoreleasedReturnValue, _graft_retainReturnValue
claim objc_unsafeClaimAutoreleasedReturnValue, _graft_unsafeClaimReturnValue
