// Any C value as an object: its bytes, and the encoding of their type.

#import <Foundation/NSCoder.h>
#import <Foundation/NSPortCoder.h>

#import "coding/room.h"
#import "numbers/numbers.h"

// The structs that Foundation knows, by the numbers that a keyed archive has for them.
typedef enum { ORDINARY, POINT, SIZE, RECT, RANGE, EDGE_INSETS = 12 } special_t;

static const char *const special_types[] = {
    [POINT] = @encode(NSPoint),
    [SIZE] = @encode(NSSize),
    [RECT] = @encode(NSRect),
    [RANGE] = @encode(NSRange),
    [EDGE_INSETS] = @encode(NSEdgeInsets),
};

// Base 1.28 had other names for the first three, which its programs and archives still use.
static special_t special_of(const char *type)
{
    static const char *const old_types[] = {[POINT] = "{_NSPoint=dd}",
                                            [SIZE] = "{_NSSize=dd}",
                                            [RECT] = "{_NSRect={_NSPoint=dd}{_NSSize=dd}}"};
    for (special_t special = POINT; *type == _C_STRUCT_B && special <= EDGE_INSETS; special++)
        if ((special_types[special] && !strcmp(type, special_types[special])) ||
            (special <= RECT && !strcmp(type, old_types[special])))
            return special;
    return ORDINARY;
}

static NSUInteger size_of(const char *type)
{
    NSUInteger size = 0;
    NSGetSizeAndAlignment(type, &size, NULL);
    return size;
}

// The value's bytes come after the object, and then its type.
@interface NSConcreteValue : NSValue {
  @public
    NSUInteger _size;
    char _bytes[];
}
@end

DECLARE_KNOWN_CLASS(NSValue);
DECLARE_KNOWN_CLASS(NSConcreteValue);

static NSValue *create_value(const void *bytes, NSUInteger size, const char *type)
{
    size_t type_size = strlen(type) + 1;
    NSConcreteValue *value = class_createInstance(KNOWN_CLASS(NSConcreteValue), size + type_size);
    if (!value)
        raise_for_no_memory(size);
    value->_size = size;
    memcpy(mempcpy(value->_bytes, bytes, size), type, type_size);
    return value;
}

// Good while the value and the current pool last.
static const void *bytes_of(NSValue *value, NSUInteger *size)
{
    if (heap_class(value) == KNOWN_CLASS(NSConcreteValue)) {
        *size = ((NSConcreteValue *)value)->_size;
        return ((NSConcreteValue *)value)->_bytes;
    }
    void *bytes = pooled_memory(*size = size_of([value objCType]));
    [value getValue:bytes];
    return bytes;
}

@implementation NSValue

+ (void)initialize
{
    if (self == [NSValue class])
        [self setVersion:3];
}

+ (Class)valueClassWithObjCType:(const char *)type
{
    return KNOWN_CLASS(NSConcreteValue);
}

+ (NSValue *)valueWithBytes:(const void *)bytes objCType:(const char *)type
{
    REQUIRE_ARGUMENT(bytes && type);
    return autoreleased(self == KNOWN_CLASS(NSValue) ? create_value(bytes, size_of(type), type)
                                                     : [[self alloc] initWithBytes:bytes
                                                                          objCType:type]);
}

+ (NSValue *)value:(const void *)bytes withObjCType:(const char *)type
{
    return [self valueWithBytes:bytes objCType:type];
}

- (instancetype)initWithBytes:(const void *)bytes objCType:(const char *)type
{
    REQUIRE_ARGUMENT(bytes && type);
    [self release];
    return create_value(bytes, size_of(type), type);
}

- (const char *)objCType
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)getValue:(void *)bytes
{
    raise_only_for_subclasses(self, _cmd);
}

- (void)getValue:(void *)bytes size:(NSUInteger)size
{
    NSUInteger actual;
    const void *mine = bytes_of(self, &actual);
    if (size != actual)
        raise_in_method(NSInvalidArgumentException, self, _cmd,
                        @"a value of type %s has %lu bytes, and not %lu", [self objCType], actual,
                        size);
    memcpy(bytes, mine, size);
}

#define METHODS_OF_TYPE(maker, Type, getter, Stored) \
    +(NSValue *)maker : (Type)value \
    { \
        return autoreleased(create_value(&value, sizeof value, @encode(Stored))); \
    } \
    -(Stored)getter \
    { \
        Stored value; \
        [self getValue:&value size:sizeof value]; \
        return value; \
    }

METHODS_OF_TYPE(valueWithPointer, const void *, pointerValue, void *)
METHODS_OF_TYPE(valueWithRange, NSRange, rangeValue, NSRange)
METHODS_OF_TYPE(valueWithPoint, NSPoint, pointValue, NSPoint)
METHODS_OF_TYPE(valueWithSize, NSSize, sizeValue, NSSize)
METHODS_OF_TYPE(valueWithRect, NSRect, rectValue, NSRect)
METHODS_OF_TYPE(valueWithEdgeInsets, NSEdgeInsets, edgeInsetsValue, NSEdgeInsets)

+ (NSValue *)valueWithNonretainedObject:(id)object
{
    return [self valueWithPointer:object];
}

- (id)nonretainedObjectValue
{
    return [self pointerValue];
}

- (BOOL)isEqualToValue:(NSValue *)other
{
    if (!other)
        return NO;
    const char *type = [self objCType], *other_type = [other objCType];
    if (strcmp(type, other_type) != 0 &&
        !(special_of(type) && special_of(type) == special_of(other_type)))
        return NO;
    NSUInteger size;
    const void *mine = bytes_of(self, &size), *theirs = bytes_of(other, &size);
    return !memcmp(mine, theirs, size);
}

- (BOOL)isEqual:(id)object
{
    return self == object ||
           ([object isKindOfClass:KNOWN_CLASS(NSValue)] && [self isEqualToValue:object]);
}

- (NSUInteger)hash
{
    NSUInteger size;
    const char *bytes = bytes_of(self, &size);
    return hash_of_bytes(bytes, size);
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSString *)description
{
    switch (special_of([self objCType])) {
    case POINT:
        return [@"NSPoint: " stringByAppendingString:NSStringFromPoint([self pointValue])];
    case SIZE:
        return [@"NSSize: " stringByAppendingString:NSStringFromSize([self sizeValue])];
    case RECT:
        return [@"NSRect: " stringByAppendingString:NSStringFromRect([self rectValue])];
    case RANGE:
        return [@"NSRange: " stringByAppendingString:NSStringFromRange([self rangeValue])];
    case EDGE_INSETS: {
        NSEdgeInsets insets = [self edgeInsetsValue];
        return [NSString stringWithFormat:@"NSEdgeInsets: {%.17g, %.17g, %.17g, %.17g}", insets.top,
                                          insets.left, insets.bottom, insets.right];
    }
    default: {
        NSUInteger size;
        const void *bytes = bytes_of(self, &size);
        return [[NSData dataWithBytes:bytes length:size] description];
    }
    }
}

// MARK: Archives

// A keyed archive has the special structs as a Mac writes them. All else is as Base wrote it: the
// type, and then the struct or its serialized bytes.

static NSString *const inset_keys[] = {@"NS.edgeval.top", @"NS.edgeval.left", @"NS.edgeval.bottom",
                                       @"NS.edgeval.right"};

static void encode_by_keys(NSValue *value, special_t special, NSCoder *coder)
{
    [coder encodeInt:special forKey:@"NS.special"];
    if (special == POINT) {
        [coder encodeObject:NSStringFromPoint([value pointValue]) forKey:@"NS.pointval"];
    } else if (special == SIZE) {
        [coder encodeObject:NSStringFromSize([value sizeValue]) forKey:@"NS.sizeval"];
    } else if (special == RECT) {
        [coder encodeObject:NSStringFromRect([value rectValue]) forKey:@"NS.rectval"];
    } else if (special == RANGE) {
        [coder encodeObject:@([value rangeValue].location) forKey:@"NS.rangeval.location"];
        [coder encodeObject:@([value rangeValue].length) forKey:@"NS.rangeval.length"];
    } else {
        CGFloat insets[4];
        [value getValue:insets size:sizeof insets];
        for (int i = 0; i < 4; i++)
            [coder encodeDouble:insets[i] forKey:inset_keys[i]];
    }
}

static NSValue *decode_by_keys(NSCoder *coder)
{
    Class string = [NSString class], number = [NSNumber class];
    switch ([coder decodeIntForKey:@"NS.special"]) {
    case POINT:
        return
            [NSValue valueWithPoint:NSPointFromString([coder decodeObjectOfClass:string
                                                                          forKey:@"NS.pointval"])];
    case SIZE:
        return [NSValue valueWithSize:NSSizeFromString([coder decodeObjectOfClass:string
                                                                           forKey:@"NS.sizeval"])];
    case RECT:
        return [NSValue valueWithRect:NSRectFromString([coder decodeObjectOfClass:string
                                                                           forKey:@"NS.rectval"])];
    case RANGE: {
        NSNumber *location = [coder decodeObjectOfClass:number forKey:@"NS.rangeval.location"];
        NSNumber *length = [coder decodeObjectOfClass:number forKey:@"NS.rangeval.length"];
        return [NSValue valueWithRange:(NSRange){[location unsignedIntegerValue],
                                                 [length unsignedIntegerValue]}];
    }
    case EDGE_INSETS: {
        CGFloat insets[4];
        for (int i = 0; i < 4; i++)
            insets[i] = [coder decodeDoubleForKey:inset_keys[i]];
        return [NSValue valueWithBytes:insets objCType:@encode(NSEdgeInsets)];
    }
    default:
        return nil;
    }
}

static void encode_counted(NSCoder *coder, const char *element, const void *bytes, unsigned size)
{
    [coder encodeValueOfObjCType:@encode(unsigned) at:&size];
    [coder encodeArrayOfObjCType:element count:size at:bytes];
}

static NSMutableData *decode_counted(NSCoder *coder, const char *element)
{
    unsigned size = 0;
    [coder decodeValueOfObjCType:@encode(unsigned) at:&size];
    [coder graft_expectItems:size];
    NSMutableData *data = [NSMutableData dataWithLength:size];
    [coder decodeArrayOfObjCType:element count:size at:[data mutableBytes]];
    return data;
}

static NSValue *decode_in_order(NSCoder *coder)
{
    NSMutableData *spelling = decode_counted(coder, @encode(signed char));
    [spelling increaseLengthBy:1];
    const char *type = [spelling bytes];
    // By name alone, since the coder converts from the floats of a 32-bit writer.
    static const char *const names[] = {
        [POINT] = "Point=", [SIZE] = "Size=", [RECT] = "Rect=", [RANGE] = "Range="};
    const char *name = !strncmp(type, "{_NS", 4)  ? type + 4
                       : !strncmp(type, "{CG", 3) ? type + 3
                                                  : "";
    special_t special = RANGE;
    while (special && strncmp(name, names[special], strlen(names[special])) != 0)
        special--;
    if (special)
        type = special_types[special];
    bool is_direct = special && [coder versionForClassName:@"NSValue"] != 2;
    NSData *data = is_direct ? nil : decode_counted(coder, @encode(unsigned char));
    // No byte of the data stands for more than a padded pointer, or pays for a type of any length.
    size_t size = size_of(type);
    if (data && (strchr(type, _C_PTR) || size > 16 * [data length] ||
                 size * strlen(type) > 256 * size + (1 << 20)))
        return nil;
    void *bytes = pooled_memory(MAX(size, sizeof(long)));
    if (is_direct)
        [coder decodeValueOfObjCType:type at:bytes];
    [data deserializeDataAt:bytes ofObjCType:type atCursor:&(unsigned){0} context:nil];
    return [NSValue valueWithBytes:bytes objCType:type];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (Class)classForCoder
{
    return [NSValue class];
}

- (id)replacementObjectForPortCoder:(NSPortCoder *)coder
{
    return [coder isByref] ? [super replacementObjectForPortCoder:coder] : self;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    const char *type = [self objCType];
    special_t special = special_of(type);
    if (special && [coder allowsKeyedCoding]) {
        encode_by_keys(self, special, coder);
        return;
    }
    const void *bytes = bytes_of(self, &(NSUInteger){0});
    encode_counted(coder, @encode(signed char), type, strlen(type) + 1);
    if (special && special != EDGE_INSETS) {
        [coder encodeValueOfObjCType:type at:bytes];
        return;
    }
    if (strchr(type, _C_PTR))
        raise_in_method(NSInvalidArgumentException, self, _cmd, @"cannot encode the pointer in %s",
                        type);
    NSMutableData *serialized = [NSMutableData data];
    [serialized serializeDataAt:bytes ofObjCType:type context:nil];
    encode_counted(coder, @encode(unsigned char), [serialized bytes], [serialized length]);
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    [self release];
    bool has_keys = [coder allowsKeyedCoding] && [coder containsValueForKey:@"NS.special"];
    return [(has_keys ? decode_by_keys(coder) : decode_in_order(coder)) retain];
}

@end

@implementation NSConcreteValue

- (const char *)objCType
{
    return _bytes + _size;
}

- (void)getValue:(void *)bytes
{
    memcpy(bytes, _bytes, _size);
}

@end
