// Sizes, alignments and member offsets, worked out from type encodings by C's layout rules.

#include <gnustep/objc/encoding.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "encoding/type.h"

enum { MAX_DEPTH = 64 };

// No type is larger, so sums of bits cannot overflow, and offsets fit Base's `unsigned`.
#define MAX_SIZE ((size_t)UINT_MAX)

typedef struct {
    size_t size;
    size_t alignment;
} shape_t;

#define SHAPE_OF(type) ((shape_t){sizeof(type), _Alignof(type)})

typedef struct objc_struct_layout layout_t;

static shape_t measure(const char *type, unsigned depth);

static size_t checked_size(size_t count, size_t size, const char *type)
{
    if (size && count > MAX_SIZE / size)
        log_fatal("the type encoded as \"%s\" is larger than 4 GB", type);
    return count * size;
}

// Where brackets cross, parts would overlap, and be measured again for each group around them.
static void check_part_ends_within(const char *part_end, const char *group)
{
    if (part_end > encoding_skip_type(group))
        log_fatal("the brackets do not match in the type encoded as \"%s\"", group);
}

static size_t bit_field_width(const char *type) { return strtoul(type + 1, NULL, 10); }

static bool ends_members(char code) { return !code || code == _C_STRUCT_E || code == _C_UNION_E; }

static const char *skip_quoted(const char *text)
{
    const char *close = strchr(text + 1, '"');
    return close ? close + 1 : text + strlen(text);
}

// Among named members, the quoted text after an object's `@` is its class only if another name or
// the end follows. Otherwise it names the next member.
static const char *skip_member(const char *type, bool has_names)
{
    const char *end = encoding_skip_type(type);
    const char *object = type + strspn(type, "^rnNoORVA");
    bool took_name = has_names && object[0] == _C_ID && object[1] == '"';
    return took_name && *end != '"' && !ends_members(*end) ? object + 1 : end;
}

// Where the members begin. The tag of a C++ type may hold brackets of its own.
static const char *skip_tag(const char *type)
{
    const char *end = encoding_skip_type(type);
    const char *equals = memchr(type, '=', end - type);
    return equals ? equals + 1 : "";
}

static void layout_start(const char *type, layout_t *layout)
{
    const char *members = skip_tag(type);
    *layout = (layout_t){.next = members, .has_names = *members == '"'};
}

static bool layout_advance(layout_t *layout, unsigned depth)
{
    if (ends_members(*layout->next))
        return false;
    const char *type = *layout->next == '"' ? skip_quoted(layout->next) : layout->next;
    shape_t shape = measure(type, depth);
    size_t unit = shape.alignment * CHAR_BIT;
    size_t start = align_up(layout->end_bit, unit);
    size_t width = shape.size * CHAR_BIT;
    if (*type == _C_BFLD) {
        width = bit_field_width(type);
        if (width && layout->end_bit + width <= start)
            start = layout->end_bit;
        if (!width)
            shape.alignment = 1;
    }
    layout->type = type;
    layout->next = skip_member(type, layout->has_names);
    layout->start_bit = start;
    layout->end_bit = start + width;
    layout->alignment = shape.alignment;
    checked_size(layout->end_bit / CHAR_BIT, 1, type);
    return true;
}

static shape_t measure_members(const char *type, unsigned depth)
{
    size_t bits = 0;
    size_t alignment = 1;
    layout_t layout;
    layout_start(type, &layout);
    while (layout_advance(&layout, depth)) {
        bits = layout.end_bit > bits ? layout.end_bit : bits;
        alignment = layout.alignment > alignment ? layout.alignment : alignment;
        if (*type == _C_UNION_B)
            layout.end_bit = 0;
    }
    if (layout.type)
        check_part_ends_within(layout.next, type);
    return (shape_t){align_up(bits, alignment * CHAR_BIT) / CHAR_BIT, alignment};
}

static shape_t measure_array(const char *type, unsigned depth)
{
    char *element_type;
    size_t count = strtoul(type + 1, &element_type, 10);
    check_part_ends_within(encoding_skip_type(element_type), type);
    shape_t element = measure(element_type, depth);
    return (shape_t){checked_size(count, element.size, type), element.alignment};
}

// Clang pads an _Atomic type of up to 16 bytes to a power of two, and aligns it to its size.
static shape_t measure_atomic(const char *type, unsigned depth)
{
    shape_t plain = measure(type + 1, depth);
    if (plain.size > 16)
        return plain;
    size_t size = 1;
    while (size < plain.size)
        size *= 2;
    return (shape_t){size, size};
}

static shape_t measure(const char *type, unsigned depth)
{
    if (++depth > MAX_DEPTH)
        log_fatal("a type encoding nests more than %d deep, at \"%s\"", MAX_DEPTH, type);
    type += strspn(type, "rnNoORV");
    switch (*type) {
    case _C_VOID:
    case _C_UNDEF:
        return (shape_t){0, 1};
    case _C_CHR:
    case _C_UCHR:
    case _C_BOOL:
        return SHAPE_OF(char);
    case _C_SHT:
    case _C_USHT:
        return SHAPE_OF(short);
    case _C_INT:
    case _C_UINT:
    case _C_FLT:
        return SHAPE_OF(int);
    // Clang writes `q` for a long. Base means a long by `l`, where a Mac means 32 bits.
    case _C_LNG:
    case _C_ULNG:
    case _C_LNG_LNG:
    case _C_ULNG_LNG:
    case _C_DBL:
    case _C_ID:
    case _C_CLASS:
    case _C_SEL:
    case _C_PTR:
    case _C_CHARPTR:
    case _C_ATOM:
        return SHAPE_OF(void *);
    case _C_INT128:
    case _C_UINT128:
    case _C_LNG_DBL:
        return SHAPE_OF(__int128);
    case _C_BFLD:
        if (bit_field_width(type) > 64)
            break;
        return bit_field_width(type) > 32 ? SHAPE_OF(uint64_t) : SHAPE_OF(unsigned);
    case _C_COMPLEX: {
        shape_t part = measure(type + 1, depth);
        return (shape_t){checked_size(2, part.size, type), part.alignment};
    }
    case _C_ATOMIC:
        return measure_atomic(type, depth);
    case _C_ARY_B:
        return measure_array(type, depth);
    case _C_STRUCT_B:
    case _C_UNION_B:
        return measure_members(type, depth);
    default:
        break;
    }
    log_fatal("cannot tell the size of the type encoded as \"%s\"", type);
}

size_t objc_sizeof_type(const char *type) { return measure(type, 0).size; }

size_t objc_alignof_type(const char *type) { return measure(type, 0).alignment; }

size_t objc_promoted_size(const char *type)
{
    return align_up(objc_sizeof_type(type), sizeof(void *));
}

const char *objc_skip_type_qualifiers(const char *type) { return encoding_skip_qualifiers(type); }

const char *objc_skip_typespec(const char *type) { return encoding_skip_type(type); }

unsigned objc_get_type_qualifiers(const char *type)
{
    static const unsigned char flag_of[CHAR_MAX + 1] = {
        [_C_CONST] = _F_CONST,   [_C_IN] = _F_IN,         [_C_OUT] = _F_OUT,
        [_C_INOUT] = _F_INOUT,   [_C_BYCOPY] = _F_BYCOPY, [_C_BYREF] = _F_BYREF,
        [_C_ONEWAY] = _F_ONEWAY,
    };
    unsigned flags = 0;
    for (const char *end = encoding_skip_qualifiers(type); type < end; type++)
        flags |= flag_of[(unsigned char)*type];
    return flags;
}

void objc_layout_structure(const char *type, layout_t *layout)
{
    type = encoding_skip_qualifiers(type);
    if (*type != _C_STRUCT_B)
        log_fatal("objc_layout_structure: \"%s\" does not encode a struct", type);
    layout_start(type, layout);
}

BOOL objc_layout_structure_next_member(layout_t *layout) { return layout_advance(layout, 1); }

void objc_layout_structure_get_info(layout_t *layout, unsigned *offset, unsigned *alignment,
                                    const char **type)
{
    if (offset)
        *offset = (unsigned)(layout->start_bit / CHAR_BIT & -layout->alignment);
    if (alignment)
        *alignment = (unsigned)layout->alignment;
    if (type)
        *type = layout->type;
}
