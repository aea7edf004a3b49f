// Sixteen bytes, which are written as hexadecimal digits in groups of 8, 4, 4, 4 and 12.

#import <Foundation/NSCoder.h>
#import <Foundation/NSUUID.h>
#include <sys/random.h>

#import "strings/scanning.h"

enum { STRING_LENGTH = 36 };

static bool follows_dash(size_t byte) { return byte == 4 || byte == 6 || byte == 8 || byte == 10; }

static bool parse(NSString *string, uuid_t bytes)
{
    TEXT_OF(text, string);
    if (text.length != STRING_LENGTH || (text.is_wide && !units_are_ascii(text.units, text.length)))
        return false;
    for (size_t byte = 0, i = 0; byte < sizeof(uuid_t); byte++, i += 2) {
        if (follows_dash(byte) && text_at(text, i++) != '-')
            return false;
        int high = scan_digit(text, i, 16), low = scan_digit(text, i + 1, 16);
        if (high < 0 || low < 0)
            return false;
        bytes[byte] = high << 4 | low;
    }
    return true;
}

@implementation NSUUID {
    uuid_t _bytes;
}

+ (instancetype)UUID
{
    return [[self new] autorelease];
}

- (instancetype)init
{
    uuid_t bytes;
    if (getentropy(bytes, sizeof bytes) != 0)
        raise_in_method(NSGenericException, self, _cmd, @"the system gives no random bytes");
    bytes[6] = (bytes[6] & 0x0f) | 0x40; // the version
    bytes[8] = (bytes[8] & 0x3f) | 0x80; // the variant
    return [self initWithUUIDBytes:bytes];
}

- (instancetype)initWithUUIDBytes:(const unsigned char *)bytes
{
    if ((self = [super init]) && bytes)
        memcpy(_bytes, bytes, sizeof _bytes);
    return self;
}

- (instancetype)initWithUUIDString:(NSString *)string
{
    uuid_t bytes;
    if (parse(string, bytes))
        return [self initWithUUIDBytes:bytes];
    [self release];
    return nil;
}

- (void)getUUIDBytes:(unsigned char *)bytes
{
    memcpy(bytes, _bytes, sizeof _bytes);
}

- (NSString *)UUIDString
{
    char text[STRING_LENGTH], *end = text;
    for (size_t byte = 0; byte < sizeof _bytes; byte++) {
        if (follows_dash(byte))
            *end++ = '-';
        *end++ = "0123456789ABCDEF"[_bytes[byte] >> 4];
        *end++ = "0123456789ABCDEF"[_bytes[byte] & 0xf];
    }
    return autoreleased(string_create_ascii(text, sizeof text));
}

- (NSString *)description
{
    return [self UUIDString];
}

- (NSComparisonResult)compare:(NSUUID *)other
{
    uuid_t bytes = {0};
    [other getUUIDBytes:bytes];
    int order = memcmp(_bytes, bytes, sizeof bytes);
    return (order > 0) - (order < 0);
}

- (BOOL)isEqual:(id)object
{
    return [object isKindOfClass:[NSUUID class]] && [self compare:object] == NSOrderedSame;
}

- (NSUInteger)hash
{
    return hash_of_bytes((const char *)_bytes, sizeof _bytes);
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding])
        [coder encodeBytes:_bytes length:sizeof _bytes forKey:@"NS.uuidbytes"];
    else
        [coder encodeBytes:_bytes length:sizeof _bytes];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    NSUInteger size = 0;
    const uint8_t *bytes;
    if ([coder allowsKeyedCoding]) // the first key is Base's
        bytes =
            [coder decodeBytesForKey:[coder containsValueForKey:@"uuid"] ? @"uuid" : @"NS.uuidbytes"
                      returnedLength:&size];
    else
        bytes = [coder decodeBytesWithReturnedLength:&size];
    if (size == sizeof _bytes)
        return [self initWithUUIDBytes:bytes];
    [self release];
    return nil;
}

@end
