// The abstract string: making one, copying, archiving, and cutting and joining.
//
// Every method is written once, on a view of the characters (text.h), and so serves our concrete
// classes and any subclass alike. An initializer makes a plain string, which the receiver adopts.

#import <Foundation/NSCoder.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSError.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSPortCoder.h>
#import <Foundation/NSPropertyList.h>

#import "coding/room.h"
#import "strings/concrete.h"
#import "strings/encoding.h"
#import "strings/format.h"

id GSPropertyListFromStringsFormat(NSString *string);

@interface NSCoder (PropertyLists)
- (void)_encodePropertyList:(id)list forKey:(NSString *)key;
- (id)_decodePropertyListForKey:(NSString *)key;
@end

@interface NSPlaceholderString : NSString
@end

@implementation NSPlaceholderString

IMMORTAL_METHODS

- (instancetype)init
{
    return (id) @"";
}

@end

DECLARE_KNOWN_CLASS(NSPlaceholderString);
Class string_placeholder = KNOWN_CLASS(NSPlaceholderString);

// Calls none of the initializers that take characters, since an override of one may have led here.
static id adopt_directly(id self, NSString *string)
{
    if (self == (id)&string_placeholder)
        return string;
    if (!string) {
        [self release];
        return nil;
    }
    if (untagged_class(self) == KNOWN_CLASS(GSMutableString)) {
        buffer_append_string(&((mutable_string_t *)self)->buffer, string);
        [string release];
        return self;
    }
    [string autorelease];
    if (![string length])
        return [self init];
    if (![self isKindOfClass:[NSMutableString class]])
        raise_only_for_subclasses(self, @selector(initWithCharactersNoCopy:length:freeWhenDone:));
    self = [self init];
    [self setString:string];
    return self;
}

id string_adopt(id self, NSString *string)
{
    if (self == (id)&string_placeholder || !string ||
        untagged_class(self) == KNOWN_CLASS(GSMutableString))
        return adopt_directly(self, string);
    SEL with_units = @selector(initWithCharactersNoCopy:length:freeWhenDone:);
    SEL with_bytes = @selector(initWithBytesNoCopy:length:encoding:freeWhenDone:);
    bool takes_units = object_overrides(self, with_units, KNOWN_CLASS(NSString));
    if (!takes_units && !object_overrides(self, with_bytes, KNOWN_CLASS(NSString)))
        return adopt_directly(self, string);
    NSUInteger length = [string length], size = length * sizeof(unichar);
    unichar *units = resize_or_raise(NULL, size);
    [string getCharacters:units];
    [string release];
    if (takes_units)
        return [self initWithCharactersNoCopy:units length:length freeWhenDone:YES];
    return [self initWithBytesNoCopy:units
                              length:size
                            encoding:NSUTF16LittleEndianStringEncoding
                        freeWhenDone:YES];
}

static NSString *create_copy(NSString *string)
{
    if (string_is_ours(string) && !([string isKindOfClass:KNOWN_CLASS(NSMutableString)]))
        return [string retain];
    TEXT_OF(text, string);
    return string_create(text);
}

static NSString *create_from_c_string(id self, SEL _cmd, const char *bytes)
{
    if (!bytes)
        raise_in_method(NSInvalidArgumentException, self, _cmd, @"NULL cString");
    size_t size = strlen(bytes);
    return *bytes == '\xef' ? string_create_decoding(bytes, size, NSUTF8StringEncoding)
                            : string_create_utf8(bytes, size);
}

static NSString *create_spliced(text_t before, text_t middle, text_t after)
{
    BUFFER(result);
    buffer_reserve(&result, before.length + middle.length + after.length, false);
    buffer_append(&result, before);
    buffer_append(&result, middle);
    buffer_append(&result, after);
    return string_create(buffer_text(&result));
}

@implementation NSString

+ (void)initialize
{
    if (self == [NSString class])
        [self setVersion:1];
}

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return self == KNOWN_CLASS(NSString) ? (id)&string_placeholder : [super allocWithZone:zone];
}

+ (Class)constantStringClass
{
    return [NSConstantString class];
}

// MARK: Making strings

+ (instancetype)string
{
    return autoreleased([[self alloc] init]);
}

+ (instancetype)stringWithString:(NSString *)string
{
    return autoreleased([[self alloc] initWithString:string]);
}

+ (instancetype)stringWithCharacters:(const unichar *)characters length:(NSUInteger)length
{
    return autoreleased([[self alloc] initWithCharacters:characters length:length]);
}

+ (instancetype)stringWithUTF8String:(const char *)bytes
{
    return autoreleased(self == KNOWN_CLASS(NSString) ? create_from_c_string(self, _cmd, bytes)
                                                      : [[self alloc] initWithUTF8String:bytes]);
}

+ (instancetype)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding
{
    return autoreleased([[self alloc] initWithCString:bytes encoding:encoding]);
}

+ (instancetype)stringWithFormat:(NSString *)format, ...
{
    REQUIRE_ARGUMENT(format);
    va_list arguments;
    va_start(arguments, format);
    id string = self == KNOWN_CLASS(NSString)
                    ? format_create(format, nil, arguments)
                    : [[self alloc] initWithFormat:format arguments:arguments];
    va_end(arguments);
    return autoreleased(string);
}

+ (instancetype)localizedStringWithFormat:(NSString *)format, ...
{
    va_list arguments;
    va_start(arguments, format);
    id string = [[self alloc] initWithFormat:format
                                      locale:[NSLocale currentLocale]
                                   arguments:arguments];
    va_end(arguments);
    return autoreleased(string);
}

- (instancetype)init
{
    return [super init];
}

- (instancetype)initWithString:(NSString *)string
{
    REQUIRE_ARGUMENT(string);
    return string_adopt(self, create_copy(string));
}

- (instancetype)initWithCharacters:(const unichar *)characters length:(NSUInteger)length
{
    return string_adopt(self, string_create_utf16(characters, length));
}

- (instancetype)initWithCharactersNoCopy:(unichar *)characters
                                  length:(NSUInteger)length
                            freeWhenDone:(BOOL)shouldFree
{
    NSString *string = string_create_utf16(characters, length);
    if (shouldFree)
        NSZoneFree(NSZoneFromPointer(characters), characters);
    return adopt_directly(self, string);
}

- (instancetype)initWithCharactersNoCopy:(unichar *)characters
                                  length:(NSUInteger)length
                             deallocator:(void (^)(unichar *, NSUInteger))deallocator
{
    self = [self initWithCharacters:characters length:length];
    if (deallocator)
        deallocator(characters, length);
    return self;
}

- (instancetype)initWithUTF8String:(const char *)bytes
{
    return string_adopt(self, create_from_c_string(self, _cmd, bytes));
}

- (instancetype)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding
{
    if (!bytes)
        raise_in_method(NSInvalidArgumentException, self, _cmd, @"NULL cString");
    return [self initWithBytes:bytes length:strlen(bytes) encoding:encoding];
}

- (instancetype)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding
{
    return [self initWithBytes:[data bytes] length:[data length] encoding:encoding];
}

- (instancetype)initWithBytes:(const void *)bytes
                       length:(NSUInteger)length
                     encoding:(NSStringEncoding)encoding
{
    return string_adopt(self, string_create_decoding(bytes, length, encoding));
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                       freeWhenDone:(BOOL)shouldFree
{
    NSString *string = nil;
    if (!shouldFree && encoding_extends_ascii(encoding))
        string = string_create_borrowing(bytes, length);
    if (!string)
        string = string_create_decoding(bytes, length, encoding);
    if (string && shouldFree) // after a failure, the bytes are still the caller's
        NSZoneFree(NSZoneFromPointer(bytes), bytes);
    return adopt_directly(self, string);
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                        deallocator:(void (^)(void *, NSUInteger))deallocator
{
    self = [self initWithBytes:bytes length:length encoding:encoding];
    if (self && deallocator)
        deallocator(bytes, length);
    return self;
}

- (instancetype)initWithFormat:(NSString *)format, ...
{
    va_list arguments;
    va_start(arguments, format);
    self = [self initWithFormat:format locale:nil arguments:arguments];
    va_end(arguments);
    return self;
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale, ...
{
    va_list arguments;
    va_start(arguments, locale);
    self = [self initWithFormat:format locale:locale arguments:arguments];
    va_end(arguments);
    return self;
}

- (instancetype)initWithFormat:(NSString *)format arguments:(va_list)arguments
{
    return [self initWithFormat:format locale:nil arguments:arguments];
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale arguments:(va_list)arguments
{
    REQUIRE_ARGUMENT(format);
    return string_adopt(self, format_create(format, locale, arguments));
}

// MARK: Characters and identity

- (NSUInteger)length
{
    raise_only_for_subclasses(self, _cmd);
}

- (unichar)characterAtIndex:(NSUInteger)index
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)getCharacters:(unichar *)buffer range:(NSRange)range
{
    REQUIRE_RANGE(range, [self length]);
    for (NSUInteger i = 0; i < range.length; i++)
        buffer[i] = [self characterAtIndex:range.location + i];
}

- (void)getCharacters:(unichar *)buffer
{
    [self getCharacters:buffer range:(NSRange){0, [self length]}];
}

- (NSString *)description
{
    return self;
}

- (NSUInteger)hash
{
    return string_hash(self);
}

- (BOOL)isEqual:(id)object
{
    if (self == object)
        return YES;
    if (string_is_ours(object))
        return string_equal(self, object);
    return [object isKindOfClass:KNOWN_CLASS(NSString)] && [self isEqualToString:object];
}

- (BOOL)isEqualToString:(NSString *)string
{
    utf8_t mine, other;
    if (string && string_peek_utf8(self, &mine) && string_peek_utf8(string, &other))
        return mine.size == other.size && bytes_equal(mine.bytes, other.bytes, mine.size);
    return (string_is_ours(string) || [string isKindOfClass:KNOWN_CLASS(NSString)]) &&
           string_equal(self, string);
}

- (id)copyWithZone:(NSZone *)zone
{
    TEXT_OF(text, self);
    return string_create(text);
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    mutable_string_t *copy = (mutable_string_t *)[NSMutableString new];
    buffer_append_string(&copy->buffer, self);
    return (id)copy;
}

// MARK: Cutting and joining

- (NSString *)substringFromIndex:(NSUInteger)index
{
    NSUInteger length = [self length];
    REQUIRE_RANGE(((NSRange){index, 0}), length);
    return [self substringWithRange:(NSRange){index, length - index}];
}

- (NSString *)substringToIndex:(NSUInteger)index
{
    return [self substringWithRange:(NSRange){0, index}];
}

- (NSString *)substringWithRange:(NSRange)range
{
    TEXT_IN_RANGE(text, range);
    return string_with_text(text);
}

- (NSString *)stringByAppendingString:(NSString *)string
{
    TEXT_OF(first, self);
    TEXT_OF(second, string);
    return autoreleased(create_spliced(first, second, text_from(second, second.length)));
}

- (NSString *)stringByAppendingFormat:(NSString *)format, ...
{
    REQUIRE_ARGUMENT(format);
    BUFFER(result);
    buffer_append_string(&result, self);
    va_list arguments;
    va_start(arguments, format);
    format_append(&result, format, nil, arguments);
    va_end(arguments);
    return buffer_string(&result);
}

- (NSString *)stringByReplacingCharactersInRange:(NSRange)range withString:(NSString *)string
{
    TEXT_OF(text, self);
    TEXT_OF(middle, string);
    REQUIRE_RANGE(range, text.length);
    return autoreleased(create_spliced(text_slice(text, 0, range.location), middle,
                                       text_from(text, NSMaxRange(range))));
}

- (NSString *)stringByPaddingToLength:(NSUInteger)length
                           withString:(NSString *)padding
                      startingAtIndex:(NSUInteger)index
{
    TEXT_OF(text, self);
    if (length <= text.length)
        return string_with_text(text_slice(text, 0, length));
    TEXT_OF(pad, padding);
    if (index >= pad.length)
        raise_in_method(pad.length ? NSRangeException : NSInvalidArgumentException, self, _cmd,
                        @"index %lu is outside the padding \"%@\"", index, padding);
    BUFFER(result);
    buffer_reserve(&result, length, false);
    buffer_append(&result, text);
    for (; result.length < length; index = 0)
        buffer_append(&result,
                      text_slice(pad, index, MIN(pad.length, index + length - result.length)));
    return buffer_string(&result);
}

// MARK: Property lists and archives

- (id)propertyList
{
    NSError *error = nil;
    NSData *data = [self dataUsingEncoding:NSUTF8StringEncoding];
    id list = [NSPropertyListSerialization propertyListWithData:data
                                                        options:NSPropertyListMutableContainers
                                                         format:NULL
                                                          error:&error];
    if (!list && [self length] && !(list = [self propertyListFromStringsFileFormat]))
        [NSException raise:NSParseErrorException format:@"%@", [error localizedDescription]];
    return list;
}

- (NSDictionary *)propertyListFromStringsFileFormat
{
    return GSPropertyListFromStringsFormat(self);
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (Class)classForCoder
{
    return [NSString class];
}

- (id)replacementObjectForPortCoder:(NSPortCoder *)coder
{
    return [coder isByref] ? [super replacementObjectForPortCoder:coder] : self;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding]) {
        [coder _encodePropertyList:[create_copy(self) autorelease] forKey:@"NS.string"];
        return;
    }
    TEXT_OF(text, self);
    unsigned length = text.length;
    int encoding = text.is_wide ? NSUnicodeStringEncoding : NSISOLatin1StringEncoding;
    [coder encodeValueOfObjCType:@encode(unsigned) at:&length];
    if (!length)
        return;
    [coder encodeValueOfObjCType:@encode(int) at:&encoding];
    [coder encodeArrayOfObjCType:text.is_wide ? "S" : "C" count:length at:text.units];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding]) {
        NSString *key = [coder containsValueForKey:@"NS.bytes"] ? @"NS.bytes" : @"NS.string";
        id contents = [coder containsValueForKey:key] ? [coder _decodePropertyListForKey:key] : @"";
        if ([contents isKindOfClass:[NSData class]])
            return [self initWithData:contents encoding:NSUTF8StringEncoding];
        return string_adopt(self,
                            [contents isKindOfClass:[NSString class]] ? [contents copy] : nil);
    }
    unsigned length, encoding;
    [coder decodeValueOfObjCType:@encode(unsigned) at:&length];
    if (!length)
        return [self initWithString:@""];
    [coder decodeValueOfObjCType:@encode(int) at:&encoding];
    bool is_wide = encoding == NSUnicodeStringEncoding;
    [coder graft_expectItems:length];
    BUFFER(room);
    buffer_reserve(&room, length, is_wide);
    [coder decodeArrayOfObjCType:is_wide ? "S" : "C" count:length at:room.units];
    return is_wide ? [self initWithCharacters:room.units length:length]
                   : [self initWithBytes:room.units length:length encoding:encoding];
}

@end

NAME_METHOD(string_hash_method, "-[NSString hash]");
NAME_METHOD(string_equal_method, "-[NSString isEqual:]");
