// The sizes and layouts that GNUstep Base asks for. An encoding that makes no sense ends a program
// with a message; here the linker turns that into a jump back. For any other, each member of a
// struct must be aligned and lie within it.

#include <gnustep/objc/encoding.h>
#include <setjmp.h>
#include <stdint.h>
#include <string.h>

#include "require.h"

static jmp_buf refusal;

_Noreturn void __wrap_log_fatal(const char *format, ...)
{
    (void)format;
    longjmp(refusal, 1);
}

static void check_layout(const char *type)
{
    size_t size = objc_sizeof_type(type), alignment = objc_alignof_type(type);
    REQUIRE(__builtin_popcountl(alignment) == 1 && size % alignment == 0);
    REQUIRE(objc_promoted_size(type) >= size);

    struct objc_struct_layout layout;
    objc_layout_structure(type, &layout);
    bool is_atomic = memchr(type, 'A', (size_t)(objc_skip_type_qualifiers(type) - type));
    for (const char *previous = type; objc_layout_structure_next_member(&layout);) {
        unsigned offset, member_alignment;
        const char *member;
        objc_layout_structure_get_info(&layout, &offset, &member_alignment, &member);
        REQUIRE(member > previous && offset % member_alignment == 0 && offset <= size);
        REQUIRE(is_atomic || member_alignment <= alignment);
        previous = member;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *type = strndup((const char *)data, size);
    if (!setjmp(refusal))
        check_layout(type);
    free(type);
    return 0;
}
