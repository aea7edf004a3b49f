// A string as bytes, in a named encoding or as a plain C string.

#import <Foundation/NSBundle.h>
#include <pthread.h>

#import "strings/concrete.h"
#import "strings/encoding.h"

// Base's, from the table that it converts by. They hold 32 bits for each encoding.
uint32_t *GSPrivateAvailableEncodings(void);
NSString *GSPrivateEncodingName(uint32_t encoding);

static NSStringEncoding *available_encodings;

static void list_encodings(void)
{
    const uint32_t *listed = GSPrivateAvailableEncodings();
    size_t count = 0;
    while (listed[count])
        count++;
    available_encodings = resize_or_raise(NULL, (count + 1) * sizeof *available_encodings);
    for (size_t i = 0; i <= count; i++)
        available_encodings[i] = listed[i];
}

static bool encode_all(buffer_t *bytes, NSString *string, NSStringEncoding encoding,
                       NSStringEncodingConversionOptions options)
{
    TEXT_OF(text, string);
    return encode_text(bytes, text, encoding, options, SIZE_MAX) == text.length;
}

static size_t size_of_zero(NSStringEncoding encoding)
{
    BUFFER(zero);
    return encode_text(&zero, (text_t){"", 1, false}, encoding, 0, SIZE_MAX) ? zero.length : 1;
}

static const char *c_string(NSString *string, NSStringEncoding encoding,
                            NSStringEncodingConversionOptions options)
{
    BUFFER(bytes);
    if (!encode_all(&bytes, string, encoding, options))
        return NULL;
    return memcpy(pooled_memory(bytes.length + sizeof(UChar32)), bytes.units, bytes.length);
}

@implementation NSString (Encodings)

+ (const NSStringEncoding *)availableStringEncodings
{
    if (encoding_is_narrow_for(__builtin_return_address(0)))
        return (const void *)GSPrivateAvailableEncodings();
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_encodings);
    return available_encodings;
}

+ (NSStringEncoding)defaultCStringEncoding
{
    return NSUTF8StringEncoding;
}

+ (NSString *)localizedNameOfStringEncoding:(NSStringEncoding)encoding
{
    NSString *name = GSPrivateEncodingName(encoding_current_number(encoding));
    return [[NSBundle bundleForClass:[NSString class]] localizedStringForKey:name
                                                                       value:name
                                                                       table:nil];
}

- (NSStringEncoding)fastestEncoding
{
    TEXT_OF(text, self);
    return text.is_wide ? NSUnicodeStringEncoding : NSASCIIStringEncoding;
}

- (NSStringEncoding)smallestEncoding
{
    if ([self canBeConvertedToEncoding:NSASCIIStringEncoding])
        return NSASCIIStringEncoding;
    return [self canBeConvertedToEncoding:NSMacOSRomanStringEncoding] ? NSMacOSRomanStringEncoding
                                                                      : NSUnicodeStringEncoding;
}

- (const char *)UTF8String
{
    utf8_t utf8;
    return string_convert_to_utf8(self, &utf8) ? utf8.bytes : NULL;
}

- (const char *)cStringUsingEncoding:(NSStringEncoding)encoding
{
    return (uint32_t)encoding == NSUTF8StringEncoding ? [self UTF8String]
                                                      : c_string(self, encoding, 0);
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding
{
    return [self dataUsingEncoding:encoding allowLossyConversion:NO];
}

- (NSData *)dataUsingEncoding:(NSStringEncoding)encoding allowLossyConversion:(BOOL)lossy
{
    utf8_t utf8;
    if ((uint32_t)encoding == NSUTF8StringEncoding && string_get_utf8(self, &utf8))
        return [NSData dataWithBytes:utf8.bytes length:utf8.size];
    BUFFER(bytes);
    NSStringEncodingConversionOptions options = NSStringEncodingConversionExternalRepresentation |
                                                (lossy ? NSStringEncodingConversionAllowLossy : 0);
    return encode_all(&bytes, self, encoding, options)
               ? [NSData dataWithBytes:bytes.units length:bytes.length]
               : nil;
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding
{
    BUFFER(bytes);
    return encode_all(&bytes, self, encoding, 0);
}

- (NSUInteger)lengthOfBytesUsingEncoding:(NSStringEncoding)encoding
{
    utf8_t utf8;
    if ((uint32_t)encoding == NSUTF8StringEncoding)
        return string_get_utf8(self, &utf8) ? utf8.size : 0;
    BUFFER(bytes);
    return encode_all(&bytes, self, encoding, 0) ? bytes.length : 0;
}

- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)encoding
{
    enum { WITH_SHIFT_SEQUENCES = 8 };
    if ((uint32_t)encoding == NSUTF8StringEncoding)
        return 3 * [self length];
    size_t unit = size_of_zero(encoding);
    return [self length] *
           (unit > 1 || encoding_extends_ascii(encoding) ? unit : WITH_SHIFT_SEQUENCES);
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)size encoding:(NSStringEncoding)encoding
{
    BUFFER(bytes);
    size_t zero = size_of_zero(encoding);
    if (!encode_all(&bytes, self, encoding, 0) || bytes.length + zero > size) {
        memset(buffer, 0, MIN(size, zero));
        return NO;
    }
    memset(mempcpy(buffer, bytes.units, bytes.length), 0, zero);
    return YES;
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)size
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining
{
    TEXT_IN_RANGE(text, range);
    BUFFER(bytes);
    size_t done = encode_text(&bytes, text, encoding, options, buffer || size ? size : SIZE_MAX);
    if (buffer)
        memcpy(buffer, bytes.units, bytes.length);
    if (used)
        *used = bytes.length;
    if (remaining)
        *remaining = (NSRange){range.location + done, range.length - done};
    return done || !range.length;
}

// GNUstep's.
- (const unichar *)unicharString
{
    return (const void *)c_string(self, NSUnicodeStringEncoding, 0);
}

@end

@implementation NSString (CStrings)

+ (id)stringWithCString:(const char *)bytes
{
    return [[[self alloc] initWithCString:bytes] autorelease];
}

+ (id)stringWithCString:(const char *)bytes length:(NSUInteger)length
{
    return [[[self alloc] initWithCString:bytes length:length] autorelease];
}

- (id)initWithCString:(const char *)bytes
{
    REQUIRE_ARGUMENT(bytes);
    return [self initWithCString:bytes length:strlen(bytes)];
}

- (id)initWithCString:(const char *)bytes length:(NSUInteger)length
{
    return string_adopt(self, string_create_from_c(bytes, length));
}

- (id)initWithCStringNoCopy:(char *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)shouldFree
{
    self = [self initWithCString:bytes length:length];
    if (shouldFree)
        NSZoneFree(NSZoneFromPointer(bytes), bytes);
    return self;
}

- (const char *)cString
{
    const char *bytes = [self UTF8String];
    if (!bytes)
        raise_in_method(NSCharacterConversionException, self, _cmd,
                        @"the string is not valid Unicode");
    return bytes;
}

- (const char *)lossyCString
{
    return c_string(self, NSUTF8StringEncoding, NSStringEncodingConversionAllowLossy);
}

- (NSUInteger)cStringLength
{
    return [self lengthOfBytesUsingEncoding:NSUTF8StringEncoding];
}

- (void)getCString:(char *)buffer
{
    [self getCString:buffer maxLength:NSMaximumStringLength];
}

- (void)getCString:(char *)buffer maxLength:(NSUInteger)length
{
    [self getCString:buffer maxLength:length range:(NSRange){0, [self length]} remainingRange:NULL];
}

- (void)getCString:(char *)buffer
         maxLength:(NSUInteger)length
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining
{
    NSUInteger used;
    [self getBytes:buffer
             maxLength:length
            usedLength:&used
              encoding:NSUTF8StringEncoding
               options:0
                 range:range
        remainingRange:remaining];
    buffer[used] = 0;
}

@end
