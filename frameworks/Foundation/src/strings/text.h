// What the methods of strings work on: a view of any string's characters, and a buffer to build
// one.
#ifndef GRAFT_STRINGS_TEXT_H
#define GRAFT_STRINGS_TEXT_H

#include <stdlib.h>
#include <unicode/utf16.h>

#import "pooled_memory.h"
#import "strings/utf8.h"
#import "strings/values.h"
#import "support/errors.h"

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

#pragma GCC visibility push(hidden)

// MARK: Views

// Characters that are either wide, or all ASCII and a byte each.
typedef struct {
    const void *units;
    size_t length;
    bool is_wide;
} text_t;

// Declares a view, which is good in this scope while the string lives unchanged. Nil is empty.
#define TEXT_OF(name, string) \
    uint64_t name##_word; \
    text_t name = text_of(string, &name##_word)

// Declares a view of a range of self, which is checked.
#define TEXT_IN_RANGE(name, range) \
    uint64_t name##_word; \
    text_t name = text_in_range(self, _cmd, range, &name##_word)

// `word` is room for a tagged string's characters. A subclass's are copied into the current pool.
text_t text_of_any(NSString *string, uint64_t *word);
text_t text_in_range(NSString *string, SEL method, NSRange range, uint64_t *word);

static inline text_t text_of(NSString *string, uint64_t *word)
{
    if (_objc_isTaggedPointer(string)) {
        if (has_tag(string, string_tag)) {
            *word = tagged_string_word(string);
            return (text_t){word, tagged_string_length(string), false};
        }
    } else if (string && untagged_class(string) == KNOWN_CLASS(GSString)) {
        const ascii_string_t *ascii = (ascii_string_t *)string;
        return (text_t){ascii->bytes, ascii->length, false};
    }
    return text_of_any(string, word);
}

// The views of each concrete class.
text_t text_of_unicode_string(NSString *object);
text_t text_of_literal(NSString *string);

static inline unichar text_at(text_t text, size_t index)
{
    return text.is_wide ? ((const unichar *)text.units)[index]
                        : ((const uint8_t *)text.units)[index];
}

// The character that begins at `*index`, which it passes.
static inline UChar32 text_next(text_t text, size_t *index)
{
    if (!text.is_wide)
        return text_at(text, (*index)++);
    UChar32 character;
    U16_NEXT((const unichar *)text.units, *index, text.length, character);
    return character;
}

// The character that ends at `*index`, which it moves back over it.
static inline UChar32 text_previous(text_t text, size_t *index)
{
    if (!text.is_wide)
        return text_at(text, --*index);
    UChar32 character;
    U16_PREV((const unichar *)text.units, 0, *index, character);
    return character;
}

static inline text_t text_slice(text_t text, size_t start, size_t end)
{
    return (text_t){(const char *)text.units + (start << text.is_wide), end - start, text.is_wide};
}

static inline text_t text_from(text_t text, size_t start)
{
    return text_slice(text, start, text.length);
}

void text_copy_units(text_t text, unichar *units);

// How many units the two have in common at their start.
size_t text_common_length(text_t a, text_t b);

static inline bool text_equal(text_t a, text_t b)
{
    if (a.length != b.length)
        return false;
    return a.is_wide == b.is_wide ? bytes_equal(a.units, b.units, a.length << a.is_wide)
                                  : text_common_length(a, b) == a.length;
}

// An immutable string that the caller owns.
static inline NSString *string_create(text_t text)
{
    return text.is_wide ? string_create_utf16(text.units, text.length)
                        : string_create_ascii(text.units, text.length);
}

// Hands over an object that the caller owns, as a method's result.
static inline id autoreleased(id object)
{
    return _objc_isTaggedPointer(object) ? object : objc_autoreleaseReturnValue(object);
}

static inline NSString *string_with_text(text_t text) { return autoreleased(string_create(text)); }

// MARK: Buffers

// Declares an empty buffer, which begins on the stack and ends with its scope.
#define BUFFER(name) \
    unichar name##_room[128]; \
    __attribute__((cleanup(buffer_free))) buffer_t name = {name##_room, \
                                                           .capacity = sizeof name##_room}

static inline void buffer_free(buffer_t *buffer)
{
    if (buffer->is_on_heap)
        free(buffer->units);
}

static inline text_t buffer_text(const buffer_t *buffer)
{
    return (text_t){buffer->units ? buffer->units : "", buffer->length, buffer->is_wide};
}

// Makes room for `length` characters in all, and if `is_wide`, makes the buffer wide.
void buffer_reserve(buffer_t *buffer, size_t length, bool is_wide);

// The text may be a view of the same buffer.
void buffer_replace(buffer_t *buffer, NSRange range, text_t text);

static inline void copy_bytes(char *to, const char *from, size_t size)
{
    if (size > 16) {
        memcpy(to, from, size);
    } else if (size >= 8) {
        memcpy(to, from, 8);
        memcpy(to + size - 8, from + size - 8, 8);
    } else if (size >= 4) {
        memcpy(to, from, 4);
        memcpy(to + size - 4, from + size - 4, 4);
    } else if (size) {
        to[0] = from[0];
        to[size / 2] = from[size / 2];
        to[size - 1] = from[size - 1];
    }
}

static inline void buffer_append(buffer_t *buffer, text_t text)
{
    size_t used = buffer->length << text.is_wide, size = text.length << text.is_wide;
    if (buffer->is_wide != text.is_wide || used + size >= buffer->capacity) {
        buffer_replace(buffer, (NSRange){buffer->length, 0}, text);
        return;
    }
    copy_bytes((char *)buffer->units + used, text.units, size);
    buffer->length += text.length;
}

static inline void buffer_append_ascii(buffer_t *buffer, const char *bytes, size_t length)
{
    buffer_append(buffer, (text_t){bytes, length, false});
}

static inline void buffer_append_string(buffer_t *buffer, NSString *string)
{
    TEXT_OF(text, string);
    buffer_append(buffer, text);
}

void buffer_append_character(buffer_t *buffer, UChar32 character);

// The text as UTF-16, which is in `buffer` unless it was wide already. The buffer must be empty.
const unichar *text_widen(text_t text, buffer_t *buffer);

static inline NSString *buffer_string(const buffer_t *buffer)
{
    return string_with_text(buffer_text(buffer));
}

#pragma GCC visibility pop

#endif
