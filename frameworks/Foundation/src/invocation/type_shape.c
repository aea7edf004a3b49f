#include "type_shape.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 64, MAX_SIZE = 1 << 30, TRACKED_BYTES = 16 };

static const char *read_type(const char *type, type_shape_t *shape, unsigned depth, bool named);

static size_t round_up(size_t value, size_t unit) { return (value + unit - 1) / unit * unit; }

static type_shape_t integer_shape(size_t size)
{
    return (type_shape_t){size, size, (uint16_t)((1U << size) - 1), 0, false, NOT_ALL_ONE_FLOAT};
}

static type_shape_t float_shape(size_t size)
{
    bool is_long = size > sizeof(double);
    return (type_shape_t){size, size, 0, is_long ? 0 : (1U << size) - 1, is_long, (uint8_t)size};
}

static void add_part(type_shape_t *whole, const type_shape_t *part, size_t offset)
{
    if (offset < TRACKED_BYTES) {
        whole->integer_bytes |= (uint16_t)(part->integer_bytes << offset);
        whole->float_bytes |= (uint16_t)(part->float_bytes << offset);
    }
    whole->has_long_double |= part->has_long_double;
    if (part->float_size && part->float_size != whole->float_size)
        whole->float_size = whole->float_size ? NOT_ALL_ONE_FLOAT : part->float_size;
    if (part->alignment > whole->alignment)
        whole->alignment = part->alignment;
}

static bool repeat(type_shape_t *shape, size_t count)
{
    type_shape_t element = *shape;
    if (element.size && count > MAX_SIZE / element.size)
        return false;
    *shape = (type_shape_t){.size = count * element.size, .alignment = element.alignment};
    for (size_t i = 0; i < count && i < TRACKED_BYTES; i++)
        add_part(shape, &element, i * element.size);
    return true;
}

// `text` is at an opening bracket, which may nest.
static const char *skip_brackets(const char *text, char close)
{
    char open = *text;
    for (size_t depth = 0; *text; text++) {
        depth += *text == open;
        if (*text == close && !--depth)
            return text + 1;
    }
    return NULL;
}

static const char *skip_quoted(const char *text)
{
    const char *close = strchr(text + 1, '"');
    return close ? close + 1 : NULL;
}

// Among named members, quoted text after `@` is a class only if another name or the end follows.
static const char *skip_object_details(const char *text, bool named)
{
    if (*text == '?')
        return text[1] == '<' ? skip_brackets(text + 1, '>') : text + 1;
    if (*text != '"')
        return text;
    const char *end = skip_quoted(text);
    return named && end && !strchr("\"})]", *end) ? text : end;
}

// Stops at the `=` or at the closing bracket. The tag of a C++ type may hold brackets of its own.
static const char *skip_tag(const char *text, char close)
{
    while (text && *text != '=' && *text != close) {
        if (*text == '<' || *text == '(')
            text = skip_brackets(text, *text == '<' ? '>' : ')');
        else
            text = *text ? text + 1 : NULL;
    }
    return text;
}

// Only a bit-field's width is encoded. We take it for an unsigned, or a long if it needs one.
static const char *read_bit_field(const char *type, type_shape_t *shape, size_t *width)
{
    char *end;
    *width = strtoul(type + 1, &end, 10);
    *shape = integer_shape(*width > 32 ? sizeof(long) : sizeof(unsigned));
    return end > type + 1 && *width <= 64 ? end : NULL;
}

static const char *read_members(const char *type, type_shape_t *shape, unsigned depth)
{
    char close = *type == '{' ? '}' : ')';
    size_t bits = 0;
    *shape = (type_shape_t){.alignment = 1};
    type = skip_tag(type + 1, close);
    if (!type)
        return NULL;
    type += *type == '=';
    for (bool named = *type == '"'; *type != close;) {
        type_shape_t member;
        size_t width = 0;
        if (*type == '"' && !(type = skip_quoted(type)))
            return NULL;
        bool is_bit_field = *type == 'b';
        type = is_bit_field ? read_bit_field(type, &member, &width)
                            : read_type(type, &member, depth, named);
        if (!type)
            return NULL;
        size_t first_free = close == ')' ? 0 : bits;
        size_t start = round_up(first_free, member.alignment * CHAR_BIT);
        if (!is_bit_field)
            width = member.size * CHAR_BIT;
        else if (width && first_free + width <= start)
            start = first_free;
        if (width || !is_bit_field)
            add_part(shape, &member, start / CHAR_BIT & -member.alignment);
        bits = start + width > bits ? start + width : bits;
        if (bits / CHAR_BIT > MAX_SIZE)
            return NULL;
    }
    shape->size = round_up(bits, shape->alignment * CHAR_BIT) / CHAR_BIT;
    return type + 1;
}

static const char *read_array(const char *type, type_shape_t *shape, unsigned depth)
{
    char *element;
    size_t count = strtoul(type + 1, &element, 10);
    const char *end = read_type(element, shape, depth, false);
    return end && *end == ']' && repeat(shape, count) ? end + 1 : NULL;
}

// Clang pads a small _Atomic type to a power of two, and aligns it to its size.
static const char *read_atomic(const char *type, type_shape_t *shape, unsigned depth, bool named)
{
    const char *end = read_type(type + 1, shape, depth, named);
    if (end && shape->size <= TRACKED_BYTES) {
        while (shape->alignment < shape->size)
            shape->alignment *= 2;
        shape->size = shape->alignment;
    }
    return end;
}

static bool read_scalar(char code, type_shape_t *shape)
{
    // As on a Mac, `l` is 32 bits. Clang writes `q` for a long, and a space for a half.
    static const char *const integers[] = {"cCB", "sS", "iIlL", "qQ*#:%", "tT"};
    static const char floats[] = " fdD";
    if (!code)
        return false;
    for (unsigned i = 0; i < sizeof integers / sizeof *integers; i++) {
        if (strchr(integers[i], code)) {
            *shape = integer_shape(1U << i);
            return true;
        }
    }
    const char *found = strchr(floats, code);
    *shape = found ? float_shape(2U << (found - floats)) : (type_shape_t){.alignment = 1};
    return found || code == 'v' || code == '?';
}

static const char *read_type(const char *type, type_shape_t *shape, unsigned depth, bool named)
{
    size_t width;
    if (++depth > MAX_DEPTH)
        return NULL;
    type += strspn(type, TYPE_QUALIFIERS);
    switch (*type) {
    case '@':
        *shape = integer_shape(sizeof(void *));
        return skip_object_details(type + 1, named);
    case '^': {
        // A pointer to a vector has nothing after it, as a vector has no encoding.
        bool is_bare = strchr("0123456789})]", type[1]);
        const char *end = is_bare ? type + 1 : read_type(type + 1, shape, depth, named);
        *shape = integer_shape(sizeof(void *));
        return end;
    }
    case 'j':
        type = read_type(type + 1, shape, depth, named);
        return type && repeat(shape, 2) ? type : NULL;
    case 'A':
        return read_atomic(type, shape, depth, named);
    case 'b':
        return read_bit_field(type, shape, &width);
    case '[':
        return read_array(type, shape, depth);
    case '{':
    case '(':
        return read_members(type, shape, depth);
    default:
        return read_scalar(*type, shape) ? type + 1 : NULL;
    }
}

const char *type_shape_read(const char *type, type_shape_t *shape)
{
    return read_type(type, shape, 0, false);
}
