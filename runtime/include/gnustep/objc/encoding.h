// The sizes and layouts that type encodings describe.
//
// A bit-field is encoded by its width alone, as in "b3". It is taken to be an `unsigned`, or a
// 64-bit integer if it needs one. An encoding that is no type, or that nests more than 64 deep,
// is fatal to the calls that measure it.
#ifndef GRAFT_GNUSTEP_ENCODING_H
#define GRAFT_GNUSTEP_ENCODING_H

#include <objc/runtime.h>
#include <stddef.h>

// The bits that objc_get_type_qualifiers returns. Base gives `const` and `in` the same one.
#define _F_CONST 0x01
#define _F_IN 0x01
#define _F_OUT 0x02
#define _F_INOUT 0x03
#define _F_BYCOPY 0x04
#define _F_BYREF 0x08
#define _F_ONEWAY 0x10
#define _F_GCINVISIBLE 0x20

OBJC_EXPORT unsigned objc_get_type_qualifiers(const char *type);
OBJC_EXPORT const char *objc_skip_type_qualifiers(const char *type);

// Steps over one type and its qualifiers, but not over a frame offset after it.
OBJC_EXPORT const char *objc_skip_typespec(const char *type);

OBJC_EXPORT size_t objc_sizeof_type(const char *type);
OBJC_EXPORT size_t objc_alignof_type(const char *type);

// The size, rounded up to whole words.
OBJC_EXPORT size_t objc_promoted_size(const char *type);

// A walk over a struct's members. The fields are private.
struct objc_struct_layout {
    const char *next;
    const char *type;
    size_t start_bit;
    size_t end_bit;
    size_t alignment;
    BOOL has_names;
};

// Starts before the first member of the struct that `type` encodes.
OBJC_EXPORT void objc_layout_structure(const char *type, struct objc_struct_layout *layout);

// NO when no member is left.
OBJC_EXPORT BOOL objc_layout_structure_next_member(struct objc_struct_layout *layout);

// Describes the current member. Any of the three may be NULL. A bit-field's offset is that of the
// integer that holds it.
OBJC_EXPORT void objc_layout_structure_get_info(struct objc_struct_layout *layout, unsigned *offset,
                                                unsigned *alignment, const char **type);

#endif
