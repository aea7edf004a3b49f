// Percent escapes.
#import "bridge.h"

#import <Foundation/Foundation.h>

// What a URL may hold without an escape, beside letters and digits.
static const char LEGAL_PUNCTUATION[] = "!$&'()*+,-./:;=?@_~";

static bool is_listed(CFStringRef characters, NSString *character)
{
    return characters && CFStringFind(characters, (CFStringRef)character, 0).length > 0;
}

CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                    CFStringRef left_alone,
                                                    CFStringRef also_escaped,
                                                    CFStringEncoding encoding)
{
    @autoreleasepool {
        NSString *text = (id)string;
        NSMutableString *result = string ? [NSMutableString string] : nil;
        for (NSUInteger i = 0, step; i < text.length; i += step) {
            unichar unit = [text characterAtIndex:i];
            step = CFStringIsSurrogateHighCharacter(unit) && i + 1 < text.length ? 2 : 1;
            NSString *character = [text substringWithRange:NSMakeRange(i, step)];
            bool is_legal =
                unit > 0 && unit < 0x80 && (isalnum(unit) || strchr(LEGAL_PUNCTUATION, unit));
            if ((is_legal || is_listed(left_alone, character)) &&
                !is_listed(also_escaped, character)) {
                [result appendString:character];
                continue;
            }
            UInt8 bytes[32];
            CFIndex count;
            if (CFStringGetBytes(string, CFRangeMake(i, step), encoding, 0, true, bytes,
                                 sizeof bytes, &count) < (CFIndex)step)
                return NULL;
            for (CFIndex j = 0; j < count; j++)
                [result appendFormat:@"%%%02X", bytes[j]];
        }
        return (void *)[result copy];
    }
}

// Reads escapes from `*index` on until they make a character. nil if they are malformed or never
// do.
static NSString *read_escaped(NSString *text, NSUInteger *index, CFStringEncoding encoding)
{
    UInt8 bytes[8];
    for (size_t count = 0; count < sizeof bytes && *index + 3 <= text.length;) {
        unichar units[3];
        [text getCharacters:units range:NSMakeRange(*index, 3)];
        char digits[] = {(char)units[1], (char)units[2], '\0'};
        if (units[0] != '%' || (units[1] | units[2]) >= 0x80 || !isxdigit(digits[0]) ||
            !isxdigit(digits[1]))
            return nil;
        *index += 3;
        bytes[count++] = strtol(digits, NULL, 16);
        CFStringRef character = CFStringCreateWithBytes(NULL, bytes, count, encoding, false);
        if (character)
            return CFBridgingRelease(character);
    }
    return nil;
}

CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(CFAllocatorRef allocator,
                                                                    CFStringRef string,
                                                                    CFStringRef left_escaped,
                                                                    CFStringEncoding encoding)
{
    if (!string || !left_escaped)
        return CFStringCreateCopy(allocator, string);
    @autoreleasepool {
        NSString *text = (id)string;
        NSMutableString *result = [NSMutableString string];
        for (NSUInteger i = 0; i < text.length;) {
            NSUInteger start = i;
            NSString *character = nil;
            if ([text characterAtIndex:i] == '%' && !(character = read_escaped(text, &i, encoding)))
                return NULL;
            while (!character && i < text.length && [text characterAtIndex:i] != '%')
                i++;
            bool stays = !character || is_listed(left_escaped, character);
            [result appendString:stays ? [text substringWithRange:NSMakeRange(start, i - start)]
                                       : character];
        }
        return (void *)[result copy];
    }
}

CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                       CFStringRef left_escaped)
{
    return CFURLCreateStringByReplacingPercentEscapesUsingEncoding(allocator, string, left_escaped,
                                                                   kCFStringEncodingUTF8);
}
