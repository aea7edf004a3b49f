#include "encoding/swift_name.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "encoding/method_types.h"

// Takes a word such as "6Module" off the front. Its length is 0 if the text has another shape.
static encoding_span_t take_word(const char **text)
{
    char *word;
    size_t length = isdigit((unsigned char)**text) ? strtoul(*text, &word, 10) : 0;
    if (!length || strnlen(word, length) < length)
        return (encoding_span_t){0};
    *text = word + length;
    return (encoding_span_t){word, length};
}

static encoding_span_t take_module(const char **text)
{
    static const char standard_library[] = "Swift";
    if (**text != 's')
        return take_word(text);
    ++*text;
    return (encoding_span_t){standard_library, strlen(standard_library)};
}

static char *copy_name(const char *mangled, const char *prefix, const char *suffix)
{
    if (strncmp(mangled, prefix, strlen(prefix)) != 0)
        return NULL;
    const char *rest = mangled + strlen(prefix);
    encoding_span_t module = take_module(&rest);
    encoding_span_t name = take_word(&rest);
    if (!module.length || !name.length || strcmp(rest, suffix) != 0)
        return NULL;
    char *copy = memory_allocate_zeroed(1, module.length + name.length + sizeof ".");
    memcpy(copy, module.start, module.length);
    copy[module.length] = '.';
    memcpy(copy + module.length + 1, name.start, name.length);
    return copy;
}

char *swift_copy_class_name(const char *mangled) { return copy_name(mangled, "_TtC", ""); }

char *swift_copy_protocol_name(const char *mangled) { return copy_name(mangled, "_TtP", "_"); }
