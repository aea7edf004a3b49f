// Text and time, for the rest of XCTest.

#import "internal.h"

#import <time.h>

NSString *format(NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSString *text = [[NSString alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    return text;
}

const char *utf8_of(NSString *text)
{
    NSUInteger length = [text length];
    __autoreleasing NSMutableData *bytes = [NSMutableData dataWithLength:length * 6 + 1];
    char *end = [bytes mutableBytes];
    for (NSUInteger i = 0; i < length; i++) {
        uint32_t code = [text characterAtIndex:i];
        unichar next = code >> 10 == 0x36 && i + 1 < length ? [text characterAtIndex:i + 1] : 0;
        if (next >> 10 == 0x37) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            i++;
        }
        if (code == 0 || code >> 11 == 0x1b) {
            end += sprintf(end, "\\u%04x", code);
            continue;
        }
        int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
        *end++ = (char)("\0\xc0\xe0\xf0"[tail] | code >> 6 * tail);
        while (tail--)
            *end++ = (char)(0x80 | (code >> 6 * tail & 0x3f));
    }
    return [bytes bytes];
}

NSString *text_of(const char *bytes)
{
    return [[NSString alloc] initWithUTF8String:bytes]
               ?: [[NSString alloc] initWithCString:bytes encoding:NSISOLatin1StringEncoding];
}

double monotonic_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec + now.tv_nsec / 1e9;
}

void violate_api(NSString *what)
{
    @throw [NSException exceptionWithName:NSInternalInconsistencyException
                                   reason:format(@"API violation - %@", what)
                                 userInfo:nil];
}
