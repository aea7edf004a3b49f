// A method's encoding has no index: every question about it is one walk from the front.
#include "encoding/method_types.h"

#include "encoding/type.h"

encoding_span_t encoding_next_type(const char **cursor)
{
    const char *start = *cursor;
    const char *end = encoding_skip_type(start);
    *cursor = encoding_skip_offset(end);
    if (*cursor == start && *start) // stray punctuation
        end = ++*cursor;
    return (encoding_span_t){start, (size_t)(end - start)};
}

unsigned encoding_argument_count(const char *types)
{
    if (!types)
        return 0;
    unsigned count = 0;
    for (encoding_next_type(&types); *types; encoding_next_type(&types))
        count++;
    return count;
}

encoding_span_t encoding_return_type(const char *types)
{
    return types ? encoding_next_type(&types) : (encoding_span_t){0};
}

encoding_span_t encoding_argument_type(const char *types, unsigned index)
{
    if (!types)
        return (encoding_span_t){0};
    encoding_next_type(&types);
    while (*types) {
        encoding_span_t argument = encoding_next_type(&types);
        if (index-- == 0)
            return argument;
    }
    return (encoding_span_t){0};
}
