// The abstract coder: everything, in terms of a subclass's primitives for values or for keys.

#import "keyed.h"
#import <Foundation/NSSerialization.h>

NSString *const CODER_ERROR_KEY = @"__NSCoderError";

static size_t size_of_type(const char *type)
{
    NSUInteger size = 0;
    NSGetSizeAndAlignment(type, &size, NULL);
    return size;
}

static const char *next_type(const char *type) { return NSGetSizeAndAlignment(type, NULL, NULL); }

#define ABSTRACT \
    { \
        raise_only_for_subclasses(self, _cmd); \
    }

@implementation NSCoder

// clang-format off
- (void)encodeValueOfObjCType:(const char *)type at:(const void *)address ABSTRACT
- (void)encodeDataObject:(NSData *)data ABSTRACT
- (NSData *)decodeDataObject ABSTRACT
- (NSInteger)versionForClassName:(NSString *)name ABSTRACT
- (void)encodeObject:(id)object forKey:(NSString *)key ABSTRACT
- (void)encodeConditionalObject:(id)object forKey:(NSString *)key ABSTRACT
- (void)encodeBool:(BOOL)value forKey:(NSString *)key ABSTRACT
- (void)encodeInt64:(int64_t)value forKey:(NSString *)key ABSTRACT
- (void)encodeDouble:(double)value forKey:(NSString *)key ABSTRACT
- (void)encodeBytes:(const uint8_t *)bytes length:(NSUInteger)length forKey:(NSString *)key ABSTRACT
- (BOOL)containsValueForKey:(NSString *)key ABSTRACT
- (id)decodeObjectForKey:(NSString *)key ABSTRACT
- (BOOL)decodeBoolForKey:(NSString *)key ABSTRACT
- (int64_t)decodeInt64ForKey:(NSString *)key ABSTRACT
- (double)decodeDoubleForKey:(NSString *)key ABSTRACT
- (const uint8_t *)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger *)length ABSTRACT
                             // clang-format on

                             // MARK: Encoding in sequence

                             - (void)encodeObject
                            :(id)object
{
    [self encodeValueOfObjCType:@encode(id) at:&object];
}

- (void)encodeRootObject:(id)object
{
    [self encodeObject:object];
}

- (void)encodeBycopyObject:(id)object
{
    [self encodeObject:object];
}

- (void)encodeByrefObject:(id)object
{
    [self encodeObject:object];
}

- (void)encodeConditionalObject:(id)object
{
    [self encodeObject:object];
}

- (void)encodePropertyList:(id)list
{
    [self encodeObject:list ? [NSSerializer serializePropertyList:list] : nil];
}

- (void)encodeValuesOfObjCTypes:(const char *)types, ...
{
    va_list addresses;
    va_start(addresses, types);
    for (; *types; types = next_type(types))
        [self encodeValueOfObjCType:types at:va_arg(addresses, void *)];
    va_end(addresses);
}

- (void)encodeArrayOfObjCType:(const char *)type count:(NSUInteger)count at:(const void *)array
{
    for (size_t i = 0, size = size_of_type(type); i < count; i++)
        [self encodeValueOfObjCType:type at:(const char *)array + i * size];
}

- (void)encodeBytes:(const void *)bytes length:(NSUInteger)length
{
    REQUIRE(length <= UINT_MAX, @"%lu bytes are too many", length);
    [self encodeValueOfObjCType:@encode(unsigned) at:&(unsigned){(unsigned)length}];
    for (NSUInteger i = 0; i < length; i++)
        [self encodeValueOfObjCType:@encode(uint8_t) at:(const uint8_t *)bytes + i];
}

- (void)encodePoint:(NSPoint)point
{
    [self encodeValueOfObjCType:@encode(NSPoint) at:&point];
}

- (void)encodeSize:(NSSize)size
{
    [self encodeValueOfObjCType:@encode(NSSize) at:&size];
}

- (void)encodeRect:(NSRect)rect
{
    [self encodeValueOfObjCType:@encode(NSRect) at:&rect];
}

// MARK: Decoding in sequence

// A subclass overrides either of these two.
- (void)decodeValueOfObjCType:(const char *)type at:(void *)address
{
    if (!object_overrides(self, @selector(decodeValueOfObjCType:at:size:), [NSCoder class]))
        raise_only_for_subclasses(self, _cmd);
    [self decodeValueOfObjCType:type at:address size:size_of_type(type)];
}

- (void)decodeValueOfObjCType:(const char *)type at:(void *)address size:(NSUInteger)size
{
    REQUIRE(size == size_of_type(type), @"size %lu does not match type %s", size, type);
    [self decodeValueOfObjCType:type at:address];
}

- (id)decodeObject
{
    id object = nil;
    [self decodeValueOfObjCType:@encode(id) at:&object];
    return [object autorelease];
}

- (id)decodePropertyList
{
    NSData *data = [self decodeObject];
    return data ? [NSPropertyListSerialization propertyListWithData:data
                                                            options:0
                                                             format:NULL
                                                              error:NULL]
                : nil;
}

- (void)decodeValuesOfObjCTypes:(const char *)types, ...
{
    va_list addresses;
    va_start(addresses, types);
    for (; *types; types = next_type(types))
        [self decodeValueOfObjCType:types at:va_arg(addresses, void *)];
    va_end(addresses);
}

- (void)decodeArrayOfObjCType:(const char *)type count:(NSUInteger)count at:(void *)array
{
    for (size_t i = 0, size = size_of_type(type); i < count; i++)
        [self decodeValueOfObjCType:type at:(char *)array + i * size];
}

- (void *)decodeBytesWithReturnedLength:(NSUInteger *)length
{
    unsigned count = 0;
    [self decodeValueOfObjCType:@encode(unsigned) at:&count];
    // It grows with what is really there, whatever the count claims.
    NSMutableData *data = [NSMutableData data];
    for (uint8_t byte = 0; count-- && ![self error]; [data appendBytes:&byte length:1])
        [self decodeValueOfObjCType:@encode(uint8_t) at:&byte];
    *length = [data length];
    return [data mutableBytes];
}

- (NSPoint)decodePoint
{
    NSPoint point = NSZeroPoint;
    [self decodeValueOfObjCType:@encode(NSPoint) at:&point];
    return point;
}

- (NSSize)decodeSize
{
    NSSize size = NSZeroSize;
    [self decodeValueOfObjCType:@encode(NSSize) at:&size];
    return size;
}

- (NSRect)decodeRect
{
    NSRect rect = NSZeroRect;
    [self decodeValueOfObjCType:@encode(NSRect) at:&rect];
    return rect;
}

// MARK: By key

- (BOOL)allowsKeyedCoding
{
    return NO;
}

- (void)encodeInt:(int)value forKey:(NSString *)key
{
    [self encodeInt32:value forKey:key];
}

- (void)encodeInt32:(int32_t)value forKey:(NSString *)key
{
    [self encodeInt64:value forKey:key];
}

- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key
{
    [self encodeInt64:value forKey:key];
}

- (void)encodeFloat:(float)value forKey:(NSString *)key
{
    [self encodeDouble:value forKey:key];
}

- (void)encodePoint:(NSPoint)point forKey:(NSString *)key
{
    [self encodeObject:[NSString stringWithFormat:@"{%.17g, %.17g}", point.x, point.y] forKey:key];
}

- (void)encodeSize:(NSSize)size forKey:(NSString *)key
{
    [self encodePoint:NSMakePoint(size.width, size.height) forKey:key];
}

- (void)encodeRect:(NSRect)rect forKey:(NSString *)key
{
    [self
        encodeObject:[NSString stringWithFormat:@"{{%.17g, %.17g}, {%.17g, %.17g}}", rect.origin.x,
                                                rect.origin.y, rect.size.width, rect.size.height]
              forKey:key];
}

- (int)decodeIntForKey:(NSString *)key
{
    return [self decodeInt32ForKey:key];
}

// Interface Builder's files hold 32 bits of flags as an unsigned number.
- (int32_t)decodeInt32ForKey:(NSString *)key
{
    int64_t value = [self decodeInt64ForKey:key];
    if (value < INT32_MIN || value > UINT32_MAX)
        raise_in_method(NSRangeException, self, _cmd,
                        @"value (%lld) for key (%@) too large to fit in 32-bit integer",
                        (long long)value, key);
    return (int32_t)value;
}

- (NSInteger)decodeIntegerForKey:(NSString *)key
{
    return [self decodeInt64ForKey:key];
}

- (float)decodeFloatForKey:(NSString *)key
{
    return (float)[self decodeDoubleForKey:key];
}

- (NSPoint)decodePointForKey:(NSString *)key
{
    return NSPointFromString([self decodeObjectOfClass:[NSString class] forKey:key] ?: @"{0, 0}");
}

- (NSSize)decodeSizeForKey:(NSString *)key
{
    return NSSizeFromString([self decodeObjectOfClass:[NSString class] forKey:key] ?: @"{0, 0}");
}

- (NSRect)decodeRectForKey:(NSString *)key
{
    return NSRectFromString([self decodeObjectOfClass:[NSString class] forKey:key]
                                ?: @"{{0, 0}, {0, 0}}");
}

// MARK: Secure coding

- (BOOL)requiresSecureCoding
{
    return NO;
}

- (NSSet *)allowedClasses
{
    return nil;
}

- (id)decodeObjectOfClass:(Class)cls forKey:(NSString *)key
{
    SCOPED NSSet *classes = cls && [self requiresSecureCoding]
                                ? [[NSSet alloc] initWithObjects:(id *)&cls count:1]
                                : nil;
    return [self decodeObjectOfClasses:classes forKey:key];
}

// A coder that requires secure coding has to check for itself.
- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key
{
    if ([self requiresSecureCoding])
        raise_only_for_subclasses(self, _cmd);
    return [self decodeObjectForKey:key];
}

- (id)decodePropertyListForKey:(NSString *)key
{
    return [self decodeObjectOfClasses:[NSSet setWithObjects:[NSArray class], [NSDictionary class],
                                                             [NSString class], [NSNumber class],
                                                             [NSData class], [NSDate class], nil]
                                forKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClass:(Class)cls forKey:(NSString *)key
{
    return [self decodeArrayOfObjectsOfClasses:[NSSet setWithObject:cls] forKey:key];
}

// Fails the coder unless the objects are an array, and each is of one of the classes.
static bool all_are_of(NSCoder *coder, id objects, NSSet *classes, NSString *key)
{
    bool holds = [objects isKindOfClass:[NSArray class]];
    for (id object in holds ? objects : nil)
        holds = holds && class_is_among([object class], classes);
    if (!holds)
        collection_fail_decoding(
            nil, coder,
            [NSString stringWithFormat:@"value for key '%@' is not a collection of %@", key,
                                       [[classes allObjects] componentsJoinedByString:@", "]]);
    return holds;
}

- (NSArray *)decodeArrayOfObjectsOfClasses:(NSSet *)classes forKey:(NSString *)key
{
    id array = [self decodeObjectOfClasses:[classes setByAddingObject:[NSArray class]] forKey:key];
    return array && all_are_of(self, array, classes, key) ? array : nil;
}

- (NSDictionary *)decodeDictionaryWithKeysOfClass:(Class)keyClass
                                   objectsOfClass:(Class)objectClass
                                           forKey:(NSString *)key
{
    return [self decodeDictionaryWithKeysOfClasses:[NSSet setWithObject:keyClass]
                                  objectsOfClasses:[NSSet setWithObject:objectClass]
                                            forKey:key];
}

- (NSDictionary *)decodeDictionaryWithKeysOfClasses:(NSSet *)keyClasses
                                   objectsOfClasses:(NSSet *)objectClasses
                                             forKey:(NSString *)key
{
    NSSet *classes = [[keyClasses setByAddingObjectsFromSet:objectClasses]
        setByAddingObject:[NSDictionary class]];
    id dictionary = [self decodeObjectOfClasses:classes forKey:key];
    NSArray *keys = [dictionary isKindOfClass:[NSDictionary class]] ? [dictionary allKeys] : nil;
    return dictionary && all_are_of(self, keys, keyClasses, key) &&
                   all_are_of(self, [dictionary allValues], objectClasses, key)
               ? dictionary
               : nil;
}

// MARK: Failure

- (NSDecodingFailurePolicy)decodingFailurePolicy
{
    return NSDecodingFailurePolicyRaiseException;
}

- (NSError *)error
{
    return nil;
}

- (void)failWithError:(NSError *)error
{
    REQUIRE(error, @"error cannot be nil");
    NSString *reason =
        [[error userInfo] objectForKey:@"NSDebugDescription"] ?: [error localizedDescription];
    @throw [NSException exceptionWithName:NSInvalidUnarchiveOperationException
                                   reason:reason
                                 userInfo:@{CODER_ERROR_KEY : error}];
}

- (NSUInteger)graft_archiveLength
{
    return NSUIntegerMax;
}

- (NSError *)graft_takeError
{
    return [self error];
}

// Damaged data can make a class's own -initWithCoder: raise anything.
id coder_decode_top_level(NSCoder *coder, NSError **error, id(NS_NOESCAPE ^ decode)(void))
{
    id object = nil;
    NSError *failure = nil;
    @try {
        object = decode();
    } @catch (NSException *exception) {
        if (!(failure = [[exception userInfo] objectForKey:CODER_ERROR_KEY]))
            serial_fail(&failure, NSCoderReadCorruptError, @"%@", [exception reason]);
    }
    failure = [coder graft_takeError] ?: failure;
    if (!failure)
        return object
                   ?: serial_fail(error, NSCoderValueNotFoundError,
                                  @"The requested value was not found.");
    if (error)
        *error = failure;
    return nil;
}

- (id)decodeTopLevelObjectAndReturnError:(NSError **)error
{
    return coder_decode_top_level(self, error, ^{
        return [self decodeObject];
    });
}

- (id)decodeTopLevelObjectForKey:(NSString *)key error:(NSError **)error
{
    return coder_decode_top_level(self, error, ^{
        return [self decodeObjectForKey:key];
    });
}

- (id)decodeTopLevelObjectOfClass:(Class)cls forKey:(NSString *)key error:(NSError **)error
{
    return coder_decode_top_level(self, error, ^{
        return [self decodeObjectOfClass:cls forKey:key];
    });
}

- (id)decodeTopLevelObjectOfClasses:(NSSet *)classes forKey:(NSString *)key error:(NSError **)error
{
    return coder_decode_top_level(self, error, ^{
        return [self decodeObjectOfClasses:classes forKey:key];
    });
}

// The version of NSArchiver's format.
- (unsigned int)systemVersion
{
    return 1000000;
}

// All zones are malloc's.
- (NSZone *)objectZone
{
    return NSDefaultMallocZone();
}

- (void)setObjectZone:(NSZone *)zone
{
}

@end

@implementation NSCoder (GraftRoom)

- (void)graft_expectItems:(NSUInteger)count
{
    if (count > [self graft_archiveLength])
        raise_in_method(NSInvalidUnarchiveOperationException, self, _cmd,
                        @"the archive is too short for %lu items", count);
}

@end
