// The stub's code for aarch64. A caller that will claim a returned object says so itself, with
// `mov x29, x29`, so the claiming functions need no marked copies here.

#include "dispatch/probe_aarch64.inc"

.macro jump_to_library function
    load_address x16, \function
    br x16
.endm

    .text
local_function graft_image_constructor
    adrp x0, graft_image_record
    add x0, x0, :lo12:graft_image_record
    jump_to_library _graft_loadImage
end_function graft_image_constructor

#ifndef GRAFT_TSAN

image_function objc_msgSend, 6
    branch_if_nil_or_tagged .Lnil_or_tagged
    load_class
    probe jump_to_method
.Llibrary:
    jump_to_library _graft_msgSend
.Lnil_or_tagged:
    b.ne .Llibrary
    return_zero
end_function objc_msgSend

image_function objc_msgSendSuper2, 6
    load_super_class 1
    probe jump_to_super_method
    jump_to_library _graft_msgSendSuper2
end_function objc_msgSendSuper2

#endif
