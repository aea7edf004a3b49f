// The messengers for x86-64: find the method, and jump to it with every argument untouched.
//
// In the stret forms rdi is the address of the result, and the receiver and the selector are one
// register further on. Whatever the cache cannot answer goes to C, through dispatch_detour.

#include "base/assembly.inc"
#include "dispatch/probe_x86_64.inc"

// ThreadSanitizer would not see that a hit comes after +initialize, so there C reads the cache.
.macro search selector, hit
#ifndef GRAFT_TSAN
    probe \selector, \hit
#endif
.endm

// `resolve` is a function of detour.h, and r10 its class.
.macro detour resolve
    lea \resolve(%rip), %r11
    jmp dispatch_detour
.endm

// A cached miss has no types, and its IMP is the plain form of _objc_msgForward.
.macro jump_to_stret_method
    cmpq $0, METHOD_TYPES(%r10)
    je .Lforward_stret
    jump_to_method
.endm

.macro jump_to_super_stret_method
    mov (%rsi), %rsi
    jump_to_stret_method
.endm

// Leaves the class of a tagged pointer in r10, or goes to `unknown`. See class/tagged.h.
.macro load_tagged_class receiver, unknown
    mov \receiver, %r11
    and $0xf, %r11d
    mov objc_debug_taggedpointer_classes@GOTPCREL(%rip), %r10
    mov (%r10,%r11,8), %r10
    test %r10, %r10
    jnz 1f
    cmp tagged_extended_slot(%rip), %r11
    jne \unknown
    mov \receiver, %r11
    shr $4, %r11
    movzbl %r11b, %r11d
    mov objc_debug_taggedpointer_ext_classes@GOTPCREL(%rip), %r10
    mov (%r10,%r11,8), %r10
    test %r10, %r10
    jz \unknown
1:
.endm

// Ends where a nil receiver arrives.
.macro send receiver, low_byte, selector, hit, resolve
    test \receiver, \receiver
    jz .Lnil\@
    test $1, \low_byte
    jnz .Ltagged\@
    load_class \receiver
.Lsearch\@:
    search \selector, \hit
.Lmiss\@:
    xor %r10d, %r10d
    detour \resolve
.Ltagged\@:
    load_tagged_class \receiver, .Lmiss\@
    jmp .Lsearch\@
.Lnil\@:
.endm

.macro load_super_class super, levels
    mov SUPER_CLASS(\super), %r10
.if \levels
    mov CLASS_SUPERCLASS(%r10), %r10
.endif
.endm

// `levels` is 1 where the struct names the sender's class, and 0 where it names its superclass.
.macro send_super super, levels, selector, hit, resolve
    load_super_class \super, \levels
    search \selector, \hit
    load_super_class \super, \levels
    mov (\super), \super
    detour \resolve
.endm

function _graft_msgSend, 6
    send %rdi, %dil, %rsi, jump_to_method, lookup_after_miss
    return_zero
end_function _graft_msgSend
weak_alias objc_msgSend, _graft_msgSend

function objc_msgSend_stret, 6
    send %rsi, %sil, %rdx, jump_to_stret_method, lookup_after_stret_miss
    mov %rdi, %rax
    ret
end_function objc_msgSend_stret

function objc_msgSend_fpret
    test %rdi, %rdi
    jnz _graft_msgSend
    fldz
    return_zero
end_function objc_msgSend_fpret

function objc_msgSend_fp2ret
    test %rdi, %rdi
    jnz _graft_msgSend
    fldz
    fldz
    return_zero
end_function objc_msgSend_fp2ret

function objc_msgSendSuper, 6
    send_super %rdi, 0, %rsi, jump_to_super_method, lookup_after_miss
end_function objc_msgSendSuper

function _graft_msgSendSuper2, 6
    send_super %rdi, 1, %rsi, jump_to_super_method, lookup_after_miss
end_function _graft_msgSendSuper2
weak_alias objc_msgSendSuper2, _graft_msgSendSuper2

function objc_msgSendSuper_stret, 6
    send_super %rsi, 0, %rdx, jump_to_super_stret_method, lookup_after_stret_miss
end_function objc_msgSendSuper_stret

function objc_msgSendSuper2_stret, 6
    send_super %rsi, 1, %rdx, jump_to_super_stret_method, lookup_after_stret_miss
end_function objc_msgSendSuper2_stret

function method_invoke
    mov %rsi, %r10
    mov METHOD_NAME(%r10), %rsi
    jump_to_method
end_function method_invoke

function method_invoke_stret
    mov %rdx, %r10
    mov METHOD_NAME(%r10), %rdx
    jump_to_method
end_function method_invoke_stret

function _objc_msgForward
    mov forward_handler(%rip), %r11
    test %r11, %r11
    jz 1f
    jmp *%r11
1:  detour forward_by_default
end_function _objc_msgForward

function _objc_msgForward_stret
.Lforward_stret:
    mov forward_stret_handler(%rip), %r11
    test %r11, %r11
    jz 1f
    jmp *%r11
1:  detour forward_stret_by_default
end_function _objc_msgForward_stret
