// UTF-8 is decoded here and not by the locale, so that output is the same for every user.
#include "support/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "support/arena.h"
#include "support/attempt.h"

#define ESCAPE "\\x%02x"
enum { ESCAPE_LENGTH = sizeof "\\xNN" - 1 };

size_t text_decode(const char *text, uint32_t *code)
{
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return 0;
    size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    *code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3f);
    }
    bool is_surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < smallest[length] || *code > 0x10ffff || is_surrogate ? 0 : length;
}

static bool is_control(uint32_t code)
{
    switch (code) {
    case 0 ... 0x1f:
    case 0x7f ... 0x9f:
    case 0x61c:             // Arabic letter mark
    case 0x200b ... 0x200f: // zero widths and direction marks
    case 0x2028 ... 0x202e: // line separators and direction overrides
    case 0x2060 ... 0x206f: // invisible operators and direction isolates
    case 0xfeff:
    case 0xfffe ... 0xffff:
        return true;
    default:
        return false;
    }
}

// How many bytes at the start of `text` need no escape.
static size_t plain_length(const char *text, bool allow_controls)
{
    const char *end = text;
    for (;;) {
        while (*end >= ' ' && *end <= '~')
            end++;
        uint32_t code;
        size_t length = text_decode(end, &code);
        if (!*end || length == 0 || (!allow_controls && is_control(code)))
            return (size_t)(end - text);
        end += length;
    }
}

static const char *escape(const char *text, bool allow_controls)
{
    if (!text[plain_length(text, allow_controls)])
        return text;
    char *escaped = arena_allocate(strlen(text) + 1, ESCAPE_LENGTH);
    for (char *end = escaped; *text;) {
        size_t length = plain_length(text, allow_controls);
        end = mempcpy(end, text, length);
        text += length;
        if (*text)
            end += sprintf(end, ESCAPE, (uint8_t)*text++);
    }
    return escaped;
}

const char *text_printable(const char *text) { return escape(text, false); }

const char *text_as_utf8(const char *text) { return escape(text, true); }

void text_write(FILE *stream, const char *text)
{
    while (*text) {
        size_t length = plain_length(text, false);
        (void)fwrite(text, 1, length, stream);
        text += length;
        if (*text)
            (void)fprintf(stream, ESCAPE, (uint8_t)*text++);
    }
}

void text_line(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *line;
    int length = vasprintf(&line, format, arguments);
    va_end(arguments);
    if (length < 0)
        refuse("out of memory");
    text_write(stream, line);
    (void)fputc('\n', stream);
    free(line);
}

void text_pieces(FILE *stream, ...)
{
    va_list pieces;
    va_start(pieces, stream);
    for (const char *piece; (piece = va_arg(pieces, const char *));)
        text_write(stream, piece);
    va_end(pieces);
    (void)fputc('\n', stream);
}

void text_blank_line(FILE *stream) { (void)fputc('\n', stream); }

const char *text_after(const char *text, const char *prefix)
{
    size_t length = strlen(prefix);
    return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

bool text_ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(text + length - suffix_length, suffix) == 0;
}
