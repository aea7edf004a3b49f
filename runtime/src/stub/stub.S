// The object that is linked into every executable and shared library. Clang emits no call that
// tells the runtime about an image, so this does: it holds the image's record, a note by which
// the runtime finds the record early, and a constructor.
//
// It also holds the image's own copy of the messengers' hit path, since a branch to a distant
// library costs more than the whole lookup.

#include "abi/image_record.h"
#include "base/assembly.inc"

// A zero item in each section. If the linker drops a section, this goes with it, and shows it.
#define ZERO_ITEM(name, type) zero_item objc_##name;
.macro zero_item section
// The flags are clang's, since mold keeps apart sections that differ in them.
.ifc \section, objc_imageinfo
    .section \section, "a", %progbits
.else
    .section \section, "aw", %progbits
.endif
    .p2align 3
    .quad 0
.endm
IMAGE_SECTIONS(ZERO_ITEM)

#define SECTION_BOUNDS(name, type) bound __start_objc_##name; bound __stop_objc_##name;
.macro bound symbol
    .weak \symbol
    .hidden \symbol
    .quad \symbol
.endm

#define WEAK_POINTER(symbol) .weak symbol; .quad symbol;

    .section .data.rel.ro, "aw", %progbits
    .p2align 3
graft_image_record:
    .long IMAGE_RECORD_VERSION
    .long .Lrecord_end - graft_image_record
    .quad graft_image_record
    IMAGE_SECTIONS(SECTION_BOUNDS)
    CXX_RUNTIME_SYMBOLS(WEAK_POINTER)
    CXX_EXTRA_SYMBOLS(WEAK_POINTER)
.Lrecord_end:

    .section .note.graft, "a", %note
    .p2align 2
    .long 2f - 1f, 4, IMAGE_NOTE_TYPE
1:  .asciz IMAGE_NOTE_NAME
2:  .p2align 2
    .long graft_image_record - .

// Ahead of the priorities that users may take, so that +load comes before their constructors.
    .section .init_array.00099, "aw", %init_array
    .p2align 3
    .quad graft_image_constructor

// Only lld reads this. The script keeps the sections above through its --gc-sections.
    .section .deplibs, "MS", %llvm_dependent_libraries, 1
    .asciz "graft-keep.ld"

// One group, so that a program that names the stub twice still gets one copy. The library's own
// definitions are weak, and give way to these in a static link.
.macro image_function name, alignment=4
    .section .text.graft_stub, "axG", %progbits, graft_stub, comdat
    .hidden \name
    function \name, \alignment
.endm

#ifdef __x86_64__
#  include "stub/stub_x86_64.inc"
#else
#  include "stub/stub_aarch64.inc"
#endif

// These stand where a PLT entry would, so that another blocks runtime cannot take the image's calls.
// They are weak, and give way to one that the image brings for itself.
.macro bound_to_library name, target
    .section .text.graft_stub, "axG", %progbits, graft_stub, comdat
    .weak \name
    .hidden \name
local_function \name
    jump_to_library \target
end_function \name
.endm

bound_to_library _Block_copy, _graft_blockCopy
bound_to_library _Block_release, _graft_blockRelease
bound_to_library _Block_object_assign, _graft_blockAssign
bound_to_library _Block_object_dispose, _graft_blockDispose
