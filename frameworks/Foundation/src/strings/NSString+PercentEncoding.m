// The %XX escapes of URLs.

#import "strings/character_sets.h"
#import "strings/encoding.h"
#import "strings/scanning.h"

// Only ASCII is ever left as it is. Nil if the encoding lacks a character.
static NSString *escaped(NSString *string, NSCharacterSet *allowed, NSStringEncoding encoding)
{
    TEXT_OF(text, string);
    BUFFER(result);
    BUFFER(bytes);
    for (size_t start = 0, end = 0; start < text.length; start = end) {
        UChar32 character = text_next(text, &end);
        if (character < 0x80 && set_contains(allowed, character)) {
            buffer_append_character(&result, character);
            continue;
        }
        bytes.length = 0;
        if (encode_text(&bytes, text_slice(text, start, end), encoding,
                        NSStringEncodingConversionExternalRepresentation, SIZE_MAX) < end - start)
            return nil;
        for (size_t i = 0; i < bytes.length; i++) {
            static const char digits[] = "0123456789ABCDEF";
            uint8_t byte = ((uint8_t *)bytes.units)[i];
            buffer_append_ascii(&result, (char[]){'%', digits[byte >> 4], digits[byte & 0xf]}, 3);
        }
    }
    return buffer_string(&result);
}

@implementation NSString (PercentEncoding)

- (NSString *)stringByAddingPercentEncodingWithAllowedCharacters:(NSCharacterSet *)allowed
{
    REQUIRE_ARGUMENT(allowed);
    return escaped(self, allowed, NSUTF8StringEncoding);
}

- (NSString *)stringByAddingPercentEscapesUsingEncoding:(NSStringEncoding)encoding
{
    return escaped(self, [NSCharacterSet URLQueryAllowedCharacterSet], encoding);
}

- (NSString *)stringByRemovingPercentEncoding
{
    return [self stringByReplacingPercentEscapesUsingEncoding:NSUTF8StringEncoding];
}

- (NSString *)stringByReplacingPercentEscapesUsingEncoding:(NSStringEncoding)encoding
{
    TEXT_OF(text, self);
    BUFFER(result);
    BUFFER(bytes);
    for (size_t i = 0; i < text.length;) {
        size_t start = i;
        while (i < text.length && text_at(text, i) != '%')
            i++;
        buffer_append(&result, text_slice(text, start, i));
        for (bytes.length = 0; i < text.length && text_at(text, i) == '%'; i += 3) {
            int high = scan_digit(text, i + 1, 16), low = scan_digit(text, i + 2, 16);
            if (high < 0 || low < 0)
                return nil;
            buffer_append_ascii(&bytes, &(char){(char)(high << 4 | low)}, 1);
        }
        NSString *decoded = (uint32_t)encoding == NSUTF8StringEncoding
                                ? string_create_utf8(bytes.units, bytes.length)
                                : string_create_decoding(bytes.units, bytes.length, encoding);
        if (!decoded)
            return nil;
        buffer_append_string(&result, decoded);
        [decoded release];
    }
    return buffer_string(&result);
}

@end
