// A type is a run of prefixes and then one letter or one bracketed group. What a group holds does
// not matter to where it ends, so counting brackets takes the place of recursion.
#include "encoding/type.h"

#include <stddef.h>
#include <string.h>

#define QUALIFIERS "rnNoORVA"
#define DIGITS "0123456789"

// Only brackets of the group's own kind count: a C++ type's name may hold any of the others.
static const char *skip_group(const char *group, char close)
{
    const char open = *group;
    size_t depth = 0;
    for (; *group; group++) {
        if (*group == open)
            depth++;
        else if (*group == close && --depth == 0)
            return group + 1;
    }
    return group;
}

// `@` may go on as `@"Class"`, as the block `@?`, or as a block with its signature, `@?<v@?i>`.
static const char *skip_object(const char *object)
{
    const char *rest = object + 1;
    if (*rest == '?')
        return rest[1] == '<' ? skip_group(rest + 1, '>') : rest + 1;
    if (*rest != '"')
        return rest;
    rest += 1 + strcspn(rest + 1, "\"");
    return *rest ? rest + 1 : rest;
}

const char *encoding_skip_qualifiers(const char *type) { return type + strspn(type, QUALIFIERS); }

const char *encoding_skip_type(const char *type)
{
    type += strspn(type, QUALIFIERS "^j"); // pointer and _Complex
    switch (*type) {
    case '\0':
    case '0' ... '9':
    case '}':
    case ')':
    case ']':
    case '"':
    case ',':
        return type;
    case '{':
        return skip_group(type, '}');
    case '(':
        return skip_group(type, ')');
    case '[':
        return skip_group(type, ']');
    case '@':
        return skip_object(type);
    case 'b':
        return type + 1 + strspn(type + 1, DIGITS);
    default:
        return type + 1;
    }
}

const char *encoding_skip_offset(const char *offset)
{
    offset += strspn(offset, "+-");
    return offset + strspn(offset, DIGITS);
}
