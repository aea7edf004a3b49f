// Base64, as RFC 4648 has it.

#import "strings/text.h"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

// -1 for what is not in the alphabet.
static int value_of(unichar c)
{
    if (c >= 'A' && c <= 'Z')
        return c - 'A';
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 26;
    return c >= '0' && c <= '9' ? c - '0' + 52 : c == '+' ? 62 : c == '/' ? 63 : -1;
}

// Nil unless the digits come in fours, with padding only at the end of the last.
static NSData *decode(text_t text, bool skips_unknown, bool needs_padding)
{
    NSMutableData *data = [NSMutableData dataWithLength:text.length / 4 * 3 + 2];
    uint8_t *bytes = [data mutableBytes];
    size_t size = 0, digits = 0, padding = 0;
    uint32_t bits = 0;
    for (size_t i = 0; i < text.length; i++) {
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
        size_t count = MIN(size - i, 3);
        uint32_t bits =
            bytes[i] << 16 | (count > 1 ? bytes[i + 1] << 8 : 0) | (count > 2 ? bytes[i + 2] : 0);
        for (size_t digit = 0; digit < 4; digit++)
            *end++ = digit <= count ? alphabet[bits >> (18 - 6 * digit) & 0x3f] : '=';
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
