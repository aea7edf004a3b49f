// Base64, as RFC 4648 has it.

#import "strings/text.h"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// -1 for what is not in the alphabet.
static inline int value_of(unichar c)
{
#define VALUE(c) \
    ((c) >= 'A' && (c) <= 'Z'   ? (c) - 'A' \
     : (c) >= 'a' && (c) <= 'z' ? (c) - 'a' + 26 \
     : (c) >= '0' && (c) <= '9' ? (c) - '0' + 52 \
     : (c) == '+'               ? 62 \
     : (c) == '/'               ? 63 \
                                : -1)
#define FOUR(c) VALUE(c), VALUE(c + 1), VALUE(c + 2), VALUE(c + 3)
#define SIXTEEN(c) FOUR(c), FOUR(c + 4), FOUR(c + 8), FOUR(c + 12)
    static const int8_t values[] = {SIXTEEN(0),  SIXTEEN(16), SIXTEEN(32), SIXTEEN(48),
                                    SIXTEEN(64), SIXTEEN(80), SIXTEEN(96), SIXTEEN(112)};
    return c < sizeof values ? values[c] : -1;
}

// Decodes whole groups of four digits from the start, and gives how many there were.
static size_t decode_groups(const uint8_t *digits, size_t length, uint8_t *bytes)
{
    size_t groups = 0;
    for (; groups < length / 4; groups++, digits += 4, bytes += 3) {
        int bits = value_of(digits[0]) * (1 << 18) | value_of(digits[1]) * (1 << 12) |
                   value_of(digits[2]) * (1 << 6) | value_of(digits[3]);
        if (bits < 0)
            break;
        bytes[0] = bits >> 16;
        bytes[1] = bits >> 8;
        bytes[2] = bits;
    }
    return groups;
}

// Nil unless the digits come in fours, with padding only at the end of the last.
static NSData *decode(text_t text, bool skips_unknown, bool needs_padding)
{
    NSMutableData *data = [NSMutableData dataWithLength:text.length / 4 * 3 + 2];
    uint8_t *bytes = [data mutableBytes];
    size_t groups = text.is_wide ? 0 : decode_groups(text.units, text.length, bytes);
    size_t size = 3 * groups, digits = 4 * groups, padding = 0;
    uint32_t bits = 0;
    for (size_t i = digits; i < text.length; i++) {
        int value = value_of(text_at(text, i));
        if (value < 0) {
            padding += text_at(text, i) == '=';
            if (text_at(text, i) != '=' && !skips_unknown)
                return nil;
        } else if (padding) {
            return nil;
        } else {
            bits = bits << 6 | value;
            if (digits++ % 4)
                bytes[size++] = bits >> 2 * (-digits % 4);
        }
    }
    [data setLength:size];
    return digits % 4 == 1 || (needs_padding && padding < -digits % 4) ? nil : data;
}

static id init_decoding(NSData *self, text_t text, NSDataBase64DecodingOptions options,
                        bool needs_padding)
{
    NSData *data =
        decode(text, options & NSDataBase64DecodingIgnoreUnknownCharacters, needs_padding);
    if (data)
        return [self initWithData:data];
    [self release];
    return nil;
}

@implementation NSData (Base64)

- (instancetype)initWithBase64EncodedString:(NSString *)string
                                    options:(NSDataBase64DecodingOptions)options
{
    REQUIRE_ARGUMENT(string);
    TEXT_OF(text, string);
    return init_decoding(self, text, options, true);
}

- (instancetype)initWithBase64EncodedData:(NSData *)data
                                  options:(NSDataBase64DecodingOptions)options
{
    REQUIRE_ARGUMENT(data);
    return init_decoding(self, (text_t){[data bytes], [data length], false}, options, true);
}

- (id)initWithBase64Encoding:(NSString *)string
{
    REQUIRE_ARGUMENT(string);
    TEXT_OF(text, string);
    return init_decoding(self, text, NSDataBase64DecodingIgnoreUnknownCharacters, false);
}

- (NSData *)base64EncodedDataWithOptions:(NSDataBase64EncodingOptions)options
{
    bool has_return = options & NSDataBase64EncodingEndLineWithCarriageReturn;
    bool has_feed = options & NSDataBase64EncodingEndLineWithLineFeed;
    const char *line_end = has_return == has_feed ? "\r\n" : has_return ? "\r" : "\n";
    size_t line = options & NSDataBase64Encoding64CharacterLineLength   ? 64 / 4 * 3
                  : options & NSDataBase64Encoding76CharacterLineLength ? 76 / 4 * 3
                                                                        : SIZE_MAX;
    const uint8_t *bytes = [self bytes];
    size_t size = [self length];
    NSMutableData *encoded = [NSMutableData dataWithLength:(size + 2) / 3 * 4 + size / line * 2];
    char *start = [encoded mutableBytes], *end = start;
    for (size_t i = 0, next_line = line; i < size; i += 3) {
        if (i == next_line) {
            end = mempcpy(end, line_end, strlen(line_end));
            next_line += line;
        }
        size_t left = size - i;
        uint32_t bits =
            bytes[i] << 16 | (left > 1 ? bytes[i + 1] << 8 : 0) | (left > 2 ? bytes[i + 2] : 0);
        *end++ = alphabet[bits >> 18];
        *end++ = alphabet[bits >> 12 & 0x3f];
        *end++ = left > 1 ? alphabet[bits >> 6 & 0x3f] : '=';
        *end++ = left > 2 ? alphabet[bits & 0x3f] : '=';
    }
    [encoded setLength:end - start];
    return encoded;
}

- (NSString *)base64EncodedStringWithOptions:(NSDataBase64EncodingOptions)options
{
    NSData *encoded = [self base64EncodedDataWithOptions:options];
    return autoreleased(string_create_ascii([encoded bytes], [encoded length]));
}

- (NSString *)base64Encoding
{
    return [self base64EncodedStringWithOptions:0];
}

@end
