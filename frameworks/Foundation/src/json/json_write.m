// Writing JSON, with a Mac's spacing and escapes, straight from the objects into bytes.

#import "json.h"
#import "strings/utf8.h"
#import <Foundation/NSDecimalNumber.h>
#include <math.h>

typedef struct {
    output_t output;
    NSJSONWritingOptions options;
    NSString *misuse;
} writer_t;

static bool misused(writer_t *writer, NSString *reason)
{
    writer->misuse = reason;
    return false;
}

// The lowest bit of the result lies in the first of the eight bytes that needs an escape.
static inline uint64_t find_escape(uint64_t bytes)
{
    const uint64_t ones = HIGH_BITS >> 7;
    uint64_t borrows = (bytes - ' ' * ones) | ((bytes ^ '"' * ones) - ones) |
                       ((bytes ^ '\\' * ones) - ones) | ((bytes ^ '/' * ones) - ones);
    return borrows & ~bytes & HIGH_BITS;
}

static __attribute__((noinline)) char *write_escape(char *place, uint8_t byte,
                                                    NSJSONWritingOptions options)
{
    static const char escaped[] = "\b\f\n\r\t\"\\/", letters[] = "bfnrt\"\\/";
    const char *escape = byte ? strchr(escaped, byte) : NULL;
    if (!escape)
        return place + snprintf(place, 7, "\\u%04x", byte);
    if (byte != '/' || !(options & NSJSONWritingWithoutEscapingSlashes))
        *place++ = '\\';
    *place++ = letters[escape - escaped];
    return place;
}

// It copies a word at a time, and so needs room for a word more than it writes.
static bool write_string(writer_t *writer, NSString *string)
{
    utf8_t utf8;
    if (!string_get_utf8(string, &utf8))
        return false;
    output_t *output = &writer->output;
    const char *bytes = utf8.bytes;
    size_t left = utf8.size;
    char *place = output_reserve(output, left + 10);
    *place++ = '"';
    for (;;) {
        uint64_t word = left >= 8 ? load_word(bytes) : load_short_word(bytes, left);
        uint64_t found = find_escape(word); // The zeros after the end are found too.
        memcpy(place, &word, 8);
        size_t plain = found ? __builtin_ctzll(found) / 8 : 8;
        place += plain;
        bytes += plain;
        if (!(left -= plain))
            break;
        if (found) {
            output->next = place;
            place = write_escape(output_reserve(output, left + 16), *bytes++, writer->options);
            left--;
        }
    }
    *place++ = '"';
    output->next = place;
    return true;
}

static bool write_number(writer_t *writer, NSNumber *object)
{
    number_t number = number_get(object);
    bool is_real = number.kind == NUMBER_FLOAT || number.kind == NUMBER_DOUBLE;
    if (is_real && !isfinite(number.real))
        return misused(writer, isnan(number.real)
                                   ? @"Invalid number value (NaN) in JSON write"
                                   : @"Invalid number value (infinite) in JSON write");
    if (number.kind == NUMBER_BOOLEAN && number.integer)
        output_text(&writer->output, "true");
    else if (number.kind == NUMBER_BOOLEAN)
        output_text(&writer->output, "false");
    else if (is_real && !_objc_isTaggedPointer(object) &&
             [object isKindOfClass:[NSDecimalNumber class]])
        output_text(&writer->output, [[object descriptionWithLocale:nil] UTF8String]);
    else
        output_number(&writer->output, number);
    return true;
}

static inline void write_line(writer_t *writer, unsigned depth)
{
    if (writer->options & NSJSONWritingPrettyPrinted) {
        output_byte(&writer->output, '\n');
        output_repeat(&writer->output, ' ', 2 * depth);
    }
}

static inline bool write_value(writer_t *writer, id object, unsigned depth);

static bool write_container(writer_t *writer, contents_t contents, const char brackets[2],
                            unsigned depth)
{
    if (depth == SERIAL_MAX_DEPTH)
        return misused(writer, @"Too many nested arrays or dictionaries in JSON write");
    bool is_pretty = writer->options & NSJSONWritingPrettyPrinted;
    output_byte(&writer->output, brackets[0]);
    for (size_t i = 0; i < contents.count; i++) {
        if (i)
            output_byte(&writer->output, ',');
        write_line(writer, depth + 1);
        if (contents.keys) {
            if (!string_is_ours(contents.keys[i]) && serial_kind(contents.keys[i]) != KIND_STRING)
                return misused(writer, @"Invalid (non-string) key in JSON dictionary");
            if (!write_string(writer, contents.keys[i]))
                return false;
            if (is_pretty)
                output_text(&writer->output, " : ");
            else
                output_byte(&writer->output, ':');
        }
        if (!write_value(writer, contents.values[i], depth + 1))
            return false;
    }
    if (!contents.count)
        write_line(writer, 0);
    write_line(writer, depth);
    output_byte(&writer->output, brackets[1]);
    return true;
}

static inline __attribute__((always_inline)) bool write_value(writer_t *writer, id object,
                                                              unsigned depth)
{
    switch (serial_kind(object)) {
    case KIND_STRING:
        return write_string(writer, object);
    case KIND_NUMBER:
        return write_number(writer, object);
    case KIND_ARRAY:
        return write_container(writer, array_contents(object), "[]", depth);
    case KIND_DICTIONARY:
        // A Mac's order has a2 before a10, and a before B.
        return write_container(
            writer,
            writer->options & NSJSONWritingSortedKeys
                ? serial_sorted_contents(object, NSNumericSearch | NSCaseInsensitiveSearch)
                : dictionary_contents(object),
            "{}", depth);
    case KIND_NULL:
        output_text(&writer->output, "null");
        return true;
    default:
        return misused(
            writer, [NSString stringWithFormat:@"Invalid type in JSON write (%@)", [object class]]);
    }
}

static void writer_free(writer_t *writer) { output_free(&writer->output); }

NSData *json_write(id object, NSJSONWritingOptions options, NSString **misuse, NSError **error)
{
    __attribute__((cleanup(writer_free))) writer_t writer = {.options = options};
    kind_t kind = serial_kind(object);
    bool is_allowed =
        kind == KIND_ARRAY || kind == KIND_DICTIONARY || options & NSJSONWritingFragmentsAllowed;
    bool is_written = is_allowed ? write_value(&writer, object, 0)
                                 : misused(&writer, @"Invalid top-level type in JSON write");
    *misuse = writer.misuse;
    if (is_written)
        return output_take_data(&writer.output);
    return *misuse
               ? nil
               : serial_fail(error, NSPropertyListWriteInvalidError,
                             @"A string has half of a surrogate pair, which UTF-8 cannot hold.");
}
