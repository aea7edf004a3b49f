#import "strings/text.h"

// MARK: Views

static text_t copy_from_subclass(NSString *string, NSRange range)
{
    unichar *units = pooled_memory(range.length * sizeof *units);
    [string getCharacters:units range:range];
    return (text_t){units, range.length, true};
}

text_t text_of_any(NSString *string, uint64_t *word)
{
    if (!string)
        return (text_t){"", 0, false};
    Class cls = heap_class(string);
    if (cls == KNOWN_CLASS(NSConstantString))
        return text_of_literal(string);
    if (cls == KNOWN_CLASS(GSMutableString))
        return buffer_text(&((mutable_string_t *)string)->buffer);
    if (cls == KNOWN_CLASS(GraftUnicodeString))
        return text_of_unicode_string(string);
    return copy_from_subclass(string, (NSRange){0, [string length]});
}

text_t text_in_range(NSString *string, SEL method, NSRange range, uint64_t *word)
{
    if (!string_is_ours(string)) {
        require_range(string, method, range, [string length]);
        return copy_from_subclass(string, range);
    }
    text_t text = text_of(string, word);
    require_range(string, method, range, text.length);
    return text_slice(text, range.location, NSMaxRange(range));
}

void text_copy_units(text_t text, unichar *restrict units)
{
    if (text.is_wide) {
        memcpy(units, text.units, text.length * sizeof *units);
        return;
    }
    const uint8_t *restrict bytes = text.units;
    for (size_t i = 0; i < text.length; i++)
        units[i] = bytes[i];
}

size_t text_common_length(text_t a, text_t b)
{
    size_t length = MIN(a.length, b.length), same = 0;
    if (a.is_wide == b.is_wide)
        for (size_t step = 8 >> a.is_wide; same + step <= length; same += step)
            if (load_word(text_from(a, same).units) != load_word(text_from(b, same).units))
                break;
    while (same < length && text_at(a, same) == text_at(b, same))
        same++;
    return same;
}

// MARK: Buffers

void buffer_reserve(buffer_t *buffer, size_t length, bool is_wide)
{
    if (length > NSMaximumStringLength)
        [NSException raise:NSMallocException
                    format:@"A string cannot have %zu characters; the limit is %d", length,
                           NSMaximumStringLength];
    size_t size = MAX(length, buffer->length) << (is_wide || buffer->is_wide);
    if (size >= buffer->capacity) {
        size_t capacity = MAX(size + size / 2, 2 * buffer->capacity) + 24;
        void *units = resize_or_raise(buffer->is_on_heap ? buffer->units : NULL, capacity);
        if (!buffer->is_on_heap && buffer->length)
            memcpy(units, buffer->units, buffer->length << buffer->is_wide);
        *buffer = (buffer_t){units, buffer->length, capacity, buffer->is_wide, .is_on_heap = true};
    }
    if (is_wide && !buffer->is_wide) {
        for (size_t i = buffer->length; i--;)
            ((unichar *)buffer->units)[i] = ((uint8_t *)buffer->units)[i];
        buffer->is_wide = true;
    }
}

void buffer_replace(buffer_t *buffer, NSRange range, text_t text)
{
    if ((uintptr_t)text.units - (uintptr_t)buffer->units < buffer->capacity) {
        size_t size = text.length << text.is_wide;
        text.units = memcpy(pooled_memory(size), text.units, size);
    }
    size_t length = buffer->length - range.length + text.length;
    buffer_reserve(buffer, length,
                   !buffer->is_wide && text.is_wide && !units_are_ascii(text.units, text.length));
    int shift = buffer->is_wide;
    char *gap = (char *)buffer->units + (range.location << shift);
    memmove(gap + (text.length << shift), gap + (range.length << shift),
            (buffer->length - NSMaxRange(range)) << shift);
    buffer->length = length;
    if (buffer->is_wide)
        text_copy_units(text, (unichar *)gap);
    else if (!text.is_wide)
        memcpy(gap, text.units, text.length);
    else
        for (size_t i = 0; i < text.length; i++)
            gap[i] = (char)text_at(text, i);
}

void buffer_append_character(buffer_t *buffer, UChar32 character)
{
    if (character < 0x80 && !buffer->is_wide) {
        buffer_append_ascii(buffer, &(char){(char)character}, 1);
        return;
    }
    unichar units[2] = {0};
    size_t length = 0;
    U16_APPEND_UNSAFE(units, length, character);
    buffer_append(buffer, (text_t){units, length, true});
}

const unichar *text_widen(text_t text, buffer_t *buffer)
{
    if (text.is_wide)
        return text.units;
    buffer_reserve(buffer, text.length, true);
    buffer_append(buffer, text);
    return buffer->units;
}
