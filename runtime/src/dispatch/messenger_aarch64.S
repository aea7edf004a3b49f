// The messengers for aarch64: find the method, and jump to it with every argument untouched.
//
// A result in memory has a register of its own, x8, so there are no stret forms. Whatever the
// cache cannot answer goes to C, through dispatch_detour.

#include "base/assembly.inc"
#include "dispatch/probe_aarch64.inc"

#define TAG_SLOT_MASK 7
#define TAG_EXTENDED_SLOT 7
#define TAG_EXTENDED_INDEX_SHIFT 55
#define TAG_EXTENDED_INDEX_BITS 8

// ThreadSanitizer would not see that a hit comes after +initialize, so there C reads the cache.
.macro search hit
#ifndef GRAFT_TSAN
    probe \hit
#endif
.endm

// `resolve` is a function of detour.h, and x9 its class.
.macro detour resolve
    adrp x10, \resolve
    add x10, x10, :lo12:\resolve
    b dispatch_detour
.endm

// Leaves the class of a tagged pointer in x16, or 0. See class/tagged.h.
.macro load_tagged_class
    and x9, x0, #TAG_SLOT_MASK
    cmp x9, #TAG_EXTENDED_SLOT
    ubfx x10, x0, #TAG_EXTENDED_INDEX_SHIFT, #TAG_EXTENDED_INDEX_BITS
    load_address x16, objc_debug_taggedpointer_classes
    load_address x17, objc_debug_taggedpointer_ext_classes
    csel x9, x10, x9, eq
    csel x16, x17, x16, eq
    ldr x16, [x16, x9, lsl #3]
.endm

.macro send_super levels
    load_super_class \levels
    search jump_to_super_method
    load_super_class \levels
    mov x9, x16
    ldr x0, [x0, #SUPER_RECEIVER]
    detour lookup_after_miss
.endm

function _graft_msgSend, 6
    branch_if_nil_or_tagged .Lnil_or_tagged
    load_class
.Lsearch:
    search jump_to_method
.Lmiss:
    mov x9, #0
    detour lookup_after_miss
.Lnil_or_tagged:
    b.eq .Lnil
    load_tagged_class
    cbnz x16, .Lsearch
    b .Lmiss
.Lnil:
    return_zero
end_function _graft_msgSend
weak_alias objc_msgSend, _graft_msgSend

function objc_msgSendSuper, 6
    send_super 0
end_function objc_msgSendSuper

function _graft_msgSendSuper2, 6
    send_super 1
end_function _graft_msgSendSuper2
weak_alias objc_msgSendSuper2, _graft_msgSendSuper2

function method_invoke
    mov x17, x1
    ldr x1, [x17, #METHOD_NAME]
    jump_to_method
end_function method_invoke

function _objc_msgForward
    adrp x17, forward_handler
    add x17, x17, :lo12:forward_handler
    ldar x17, [x17]
    cbz x17, 1f
    br x17
1:  detour forward_by_default
end_function _objc_msgForward
