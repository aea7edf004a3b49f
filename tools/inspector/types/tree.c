// Recursive descent, bounded by TYPE_DEPTH_LIMIT. Each function gives NULL for what it cannot
// decode, which makes the whole type unknown.
#include "types/tree.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "encoding/method_types.h"
#include "support/limits.h"

typedef struct {
    const char *at;
    unsigned depth;
    bool among_named_fields;
} parser_t;

const type_t unknown_type = {.kind = TYPE_UNKNOWN, .qualifiers = ""};

static type_t *parse_type(parser_t *parser, bool is_const);

static bool accept(parser_t *parser, char expected)
{
    bool found = *parser->at == expected;
    parser->at += found;
    return found;
}

static type_t *make(type_kind_t kind, const char *name)
{
    type_t *type = NEW(type_t);
    *type = (type_t){.kind = kind, .qualifiers = "", .name = name};
    return type;
}

static type_t *wrap(type_kind_t kind, const type_t *target)
{
    if (!target)
        return NULL;
    type_t *type = make(kind, NULL);
    type->target = target;
    return type;
}

// On a 64-bit target `l` is 32 bits wide, and long is encoded as `q`.
static const char *number_name(char code)
{
    static const char *const names[] = {
        ['c'] = "char",        ['C'] = "unsigned char",
        ['s'] = "short",       ['S'] = "unsigned short",
        ['i'] = "int",         ['I'] = "unsigned int",
        ['l'] = "int",         ['L'] = "unsigned int",
        ['q'] = "long",        ['Q'] = "unsigned long",
        ['t'] = "__int128",    ['T'] = "unsigned __int128",
        ['f'] = "float",       ['d'] = "double",
        ['D'] = "long double", ['B'] = "bool",
    };
    return (uint8_t)code < sizeof names / sizeof *names ? names[(uint8_t)code] : NULL;
}

static bool parse_count(parser_t *parser, uint64_t *count)
{
    if (!isdigit((uint8_t)*parser->at))
        return false;
    char *end;
    *count = strtoull(parser->at, &end, 10);
    parser->at = end;
    return true;
}

// The text up to `close`, which is passed too.
static char *parse_until(parser_t *parser, char close)
{
    const char *start = parser->at, *end = strchr(start, close);
    if (!end)
        return NULL;
    parser->at = end + 1;
    return arena_copy_text(start, (size_t)(end - start));
}

// In {S="a"@"b"i}, "b" names the next field and not the class: a type follows it.
static bool class_name_follows(const parser_t *parser)
{
    const char *close = *parser->at == '"' ? strchr(parser->at + 1, '"') : NULL;
    return close && (!parser->among_named_fields || strchr("\"})]", close[1]));
}

// After `@`: nothing, or "Class<Protocol><Protocol>" with either part left out.
static type_t *parse_object(parser_t *parser)
{
    type_t *object = make(TYPE_OBJECT, NULL);
    if (!class_name_follows(parser))
        return object;
    parser->at++;
    char *rest = parse_until(parser, '"');
    const char *name = strsep(&rest, "<");
    object->name = *name ? name : NULL;
    while (rest) {
        const char *protocol = strsep(&rest, "<>");
        if (*protocol)
            APPEND(object->protocols, protocol);
    }
    return object;
}

// After `@?`: nothing, or <result, the block itself, arguments>.
static type_t *parse_block(parser_t *parser)
{
    type_t *block = make(TYPE_BLOCK, NULL);
    if (!accept(parser, '<'))
        return block;
    block->target = parse_type(parser, false);
    if (!block->target || !accept(parser, '@') || !accept(parser, '?'))
        return NULL;
    while (!accept(parser, '>')) {
        const type_t *argument = parse_type(parser, false);
        if (!argument || argument->kind == TYPE_UNKNOWN)
            return NULL;
        APPEND(block->fields, {.type = argument});
    }
    return block;
}

static type_t *parse_array(parser_t *parser)
{
    uint64_t count;
    type_t *array =
        parse_count(parser, &count) ? wrap(TYPE_ARRAY, parse_type(parser, false)) : NULL;
    if (!array || !accept(parser, ']'))
        return NULL;
    array->count = count;
    return array;
}

// A C++ name may hold `=` and `)` within its own brackets.
static const char *parse_tag(parser_t *parser, char close)
{
    const char *start = parser->at;
    for (size_t depth = 0; *parser->at; parser->at++) {
        char next = *parser->at;
        if (depth == 0 && (next == '=' || next == close))
            break;
        if (next == '<' || next == '(')
            depth++;
        else if ((next == '>' || next == ')') && depth > 0)
            depth--;
    }
    const char *tag = arena_copy_text(start, (size_t)(parser->at - start));
    return *tag && strcmp(tag, "?") != 0 ? tag : NULL;
}

static type_t *parse_record(parser_t *parser, type_kind_t kind, char close)
{
    type_t *record = make(kind, parse_tag(parser, close));
    bool was_among_named_fields = parser->among_named_fields;
    accept(parser, '=');
    while (!accept(parser, close)) {
        const char *start = parser->at;
        parser->among_named_fields = accept(parser, '"');
        const char *name = parser->among_named_fields ? parse_until(parser, '"') : NULL;
        const type_t *type = parse_type(parser, false);
        if (!type || parser->at == start)
            return NULL;
        APPEND(record->fields, {name, type});
    }
    parser->among_named_fields = was_among_named_fields;
    return record;
}

static type_t *parse_complex(parser_t *parser)
{
    char code = *parser->at;
    if (!code || !strchr("cCsSiIlLqQfdD", code))
        return NULL;
    parser->at++;
    return make(TYPE_NUMBER, arena_format("_Complex %s", number_name(code)));
}

static type_t *parse_plain_type(parser_t *parser, char code)
{
    switch (code) {
    case 'v':
        return make(TYPE_VOID, NULL);
    case '#':
        return make(TYPE_BUILTIN, "Class");
    case ':':
        return make(TYPE_BUILTIN, "SEL");
    case '@':
        return accept(parser, '?') ? parse_block(parser) : parse_object(parser);
    case 'A':
        return wrap(TYPE_ATOMIC, parse_type(parser, false));
    case 'j':
        return parse_complex(parser);
    case '[':
        return parse_array(parser);
    case '{':
        return parse_record(parser, TYPE_STRUCT, '}');
    case '(':
        return parse_record(parser, TYPE_UNION, ')');
    case 'b': {
        type_t *bit_field = make(TYPE_BIT_FIELD, NULL);
        return parse_count(parser, &bit_field->count) ? bit_field : NULL;
    }
    default:
        return number_name(code) ? make(TYPE_NUMBER, number_name(code)) : make(TYPE_UNKNOWN, NULL);
    }
}

static type_t *make_const_if(bool is_const, type_t *type)
{
    if (is_const && type && type->kind != TYPE_BLOCK && type->kind != TYPE_ARRAY)
        type->qualifiers = "const ";
    return type;
}

// The `r` of "r^i" stands before the pointer, and is about what it leads to.
static type_t *parse_type(parser_t *parser, bool is_const)
{
    is_const |= accept(parser, 'r');
    if (!*parser->at || strchr("\"})]>", *parser->at))
        return make(TYPE_UNKNOWN, NULL);
    if (++parser->depth > TYPE_DEPTH_LIMIT)
        return NULL;
    type_t *type;
    char code = *parser->at++;
    if (code == '*')
        type = wrap(TYPE_POINTER, make_const_if(is_const, make(TYPE_NUMBER, "char")));
    else if (code == '^' && accept(parser, '?'))
        type = make(TYPE_FUNCTION_POINTER, NULL);
    else if (code == '^')
        type = wrap(TYPE_POINTER, parse_type(parser, is_const));
    else
        type = make_const_if(is_const, parse_plain_type(parser, code));
    parser->depth--;
    return type;
}

// The words that say how a method's argument or result is passed.
static const char *parse_passing(parser_t *parser)
{
    static const char codes[] = "nNoORV";
    static const char *const words[] = {"in ", "inout ", "out ", "bycopy ", "byref ", "oneway "};
    size_t length = strspn(parser->at, codes);
    strings_t found = {0};
    for (size_t i = 0; codes[i]; i++) {
        if (memchr(parser->at, codes[i], length))
            APPEND(found, words[i]);
    }
    parser->at += length;
    return found.count ? arena_join(&found, "") : NULL;
}

const type_t *type_decode(const char *encoding)
{
    parser_t parser = {.at = encoding};
    bool is_const = accept(&parser, 'r');
    const char *passing = parse_passing(&parser);
    type_t *type = parse_type(&parser, is_const);
    if (!type || *parser.at)
        return &unknown_type;
    type->passing = passing;
    return type;
}

static const type_t *decode_next(const char **cursor)
{
    encoding_span_t span = encoding_next_type(cursor);
    return type_decode(arena_copy_text(span.start, span.length));
}

signature_t type_decode_signature(const char *encoding)
{
    signature_t signature = {.result = decode_next(&encoding)};
    encoding_next_type(&encoding); // self
    encoding_next_type(&encoding); // _cmd
    while (*encoding)
        APPEND(signature.arguments, {.type = decode_next(&encoding)});
    return signature;
}
