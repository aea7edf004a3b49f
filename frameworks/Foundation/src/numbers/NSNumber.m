// Numbers. As on a Mac, an integer takes the smallest signed type that holds any value of its own,
// and a Boolean is one of two objects. storage.h has the layouts.

#import <Foundation/NSCoder.h>
#import <Foundation/NSDecimalNumber.h>
#include <math.h>

#import "numbers/numbers.h"
#import "strings/format.h"

uintptr_t number_tag;

__attribute__((constructor)) static void register_number_tag(void)
{
    number_tag = tag_register(3, KNOWN_CLASS(__NSCFNumber));
}

// MARK: Making and reading

NSNumber *number_create_on_heap(number_type_t type, uint64_t bits)
{
    heap_number_t *number = (heap_number_t *)class_createInstance(KNOWN_CLASS(__NSCFNumber),
                                                                  sizeof *number - sizeof(Class));
    if (!number)
        raise_for_no_memory(sizeof *number);
    number->type = type;
    number->bits = bits;
    return (NSNumber *)number;
}

#define INTEGER(type) number_create_typed_integer(NUMBER_TYPE_##type, value)

// The name in selectors, the getter, the C type, and how a `value` of it is made a number. No two
// of these have the same encoding.
#define DISTINCT_TYPES(X) \
    X(Char, charValue, signed char, INTEGER(CHAR)) \
    X(UnsignedChar, unsignedCharValue, unsigned char, INTEGER(SHORT)) \
    X(Short, shortValue, short, INTEGER(SHORT)) \
    X(UnsignedShort, unsignedShortValue, unsigned short, INTEGER(INT)) \
    X(Int, intValue, int, INTEGER(INT)) \
    X(UnsignedInt, unsignedIntValue, unsigned, INTEGER(LONG)) \
    X(LongLong, longLongValue, long long, INTEGER(LONG)) \
    X(UnsignedLongLong, unsignedLongLongValue, unsigned long long, number_create_unsigned(value)) \
    X(Float, floatValue, float, number_create_typed_real(NUMBER_TYPE_FLOAT, value)) \
    X(Double, doubleValue, double, number_create_double(value))

#define ALL_TYPES(X) \
    DISTINCT_TYPES(X) \
    X(Long, longValue, long, INTEGER(LONG)) \
    X(UnsignedLong, unsignedLongValue, unsigned long, number_create_unsigned(value)) \
    X(Integer, integerValue, NSInteger, INTEGER(LONG)) \
    X(UnsignedInteger, unsignedIntegerValue, NSUInteger, number_create_unsigned(value))

// Nil unless the type is that of a number.
static NSNumber *create_from_bytes(const void *bytes, char type)
{
#define FROM_BYTES(Name, getter, Type, create) \
    if (type == *@encode(Type)) { \
        Type value; \
        memcpy(&value, bytes, sizeof value); \
        return create; \
    }
    DISTINCT_TYPES(FROM_BYTES)
    if (type == _C_LNG || type == _C_ULNG) // in an encoding, these have 32 bits
        return create_from_bytes(bytes, type == _C_LNG ? _C_INT : _C_UINT);
    return type == _C_BOOL ? number_boolean(*(const bool *)bytes) : nil;
}

static number_t heap_number_get(NSNumber *object)
{
    static const number_kind_t kinds[] = {NUMBER_INTEGER, NUMBER_INTEGER, NUMBER_INTEGER,
                                          NUMBER_INTEGER, NUMBER_FLOAT,   NUMBER_DOUBLE,
                                          NUMBER_UNSIGNED};
    const heap_number_t *number = (heap_number_t *)object;
    return (number_t){kinds[number->type], .natural = number->bits};
}

// A subclass need only answer the getter of its own type, or -getValue:.
static NSNumber *create_from_subclass(NSNumber *number)
{
    char type = *[number objCType];
#define FROM_GETTER(Name, getter, Type, create) \
    if (type == *@encode(Type)) { \
        Type value = [number getter]; \
        return create; \
    }
    DISTINCT_TYPES(FROM_GETTER)
    uint64_t bytes[2] = {0};
    [number getValue:bytes];
    return create_from_bytes(bytes, type);
}

number_t number_get_untagged(NSNumber *number)
{
    if (!number)
        return (number_t){.kind = NUMBER_INTEGER};
    if (heap_class(number) == KNOWN_CLASS(__NSCFNumber))
        return heap_number_get(number);
    if (number == number_boolean(false) || number == number_boolean(true))
        return (number_t){NUMBER_BOOLEAN, .integer = number == number_boolean(true)};
    NSNumber *plain = create_from_subclass(number);
    number_t value = number_get(plain);
    [plain release];
    return value;
}

// A real beyond 64 bits stops at the limit, and NaN is 0. Narrower types then keep the low bits.
static uint64_t real_to_bits(double real, bool is_signed)
{
    if (real >= 0x1p63)
        return is_signed ? LLONG_MAX : real < 0x1p64 ? (uint64_t)real : ULLONG_MAX;
    return real >= -0x1p63 ? (long long)real : isnan(real) ? 0 : LLONG_MIN;
}

#define CONVERT(Type, number) \
    (number.kind <= NUMBER_INTEGER    ? (Type)number.integer \
     : number.kind == NUMBER_UNSIGNED ? (Type)number.natural \
     : (Type)0.5 != 0                 ? (Type)number.real \
                                      : (Type)real_to_bits(number.real, (Type) - 1 < 1))

// MARK: Order

// A long double holds every 64-bit integer and every double exactly.
static long double exactly(number_t number) { return CONVERT(long double, number); }

NSComparisonResult number_compare(number_t a, number_t b)
{
    if (a.kind <= NUMBER_INTEGER && b.kind <= NUMBER_INTEGER)
        return ORDER(a.integer, b.integer);
    if (a.kind >= NUMBER_FLOAT && b.kind >= NUMBER_FLOAT && !isunordered(a.real, b.real))
        return ORDER(a.real, b.real);
    long double first = exactly(a), second = exactly(b);
    return isunordered(first, second) ? ORDER(!isnan(first), !isnan(second)) : ORDER(first, second);
}

// MARK: Classes

// What +[NSNumber alloc] returns.
@interface NSPlaceholderNumber : NSNumber
@end

@implementation NSPlaceholderNumber
IMMORTAL_METHODS
@end

DECLARE_KNOWN_CLASS(NSPlaceholderNumber);
static Class placeholder = KNOWN_CLASS(NSPlaceholderNumber);

@implementation NSNumber (Initializing)

- (instancetype)initWithPlainNumber:(NSNumber *)number
{
    [self release];
    return number;
}

@end

@implementation NSNumber

+ (instancetype)allocWithZone:(NSZone *)zone
{
    return self == KNOWN_CLASS(NSNumber) ? (id)&placeholder : [super allocWithZone:zone];
}

- (instancetype)init
{
    return self == (id)&placeholder ? nil : [super init];
}

#define METHODS_OF_TYPE(Name, getter, Type, create) \
    +(NSNumber *)numberWith##Name : (Type)value \
    { \
        return autoreleased( \
            LIKELY(self == KNOWN_CLASS(NSNumber)) ? create : [[self alloc] initWith##Name:value]); \
    } \
    -(instancetype)initWith##Name : (Type)value { return [self initWithPlainNumber:create]; } \
    -(Type)getter \
    { \
        Type value; \
        if (*[self objCType] == *@encode(Type) && is_distinct(_cmd)) { \
            [self getValue:&value]; \
            return value; \
        } \
        number_t number = number_get(self); \
        return CONVERT(Type, number); \
    }

// The getters that share an encoding leave it to the one of `long long`.
static bool is_distinct(SEL getter)
{
#define IS_GETTER(Name, name, Type, create) || getter == @selector(name)
    return false DISTINCT_TYPES(IS_GETTER);
}

ALL_TYPES(METHODS_OF_TYPE)

+ (NSNumber *)numberWithBool:(BOOL)value
{
    return self == KNOWN_CLASS(NSNumber) ? number_boolean(value)
                                         : autoreleased([[self alloc] initWithBool:value]);
}

- (instancetype)initWithBool:(BOOL)value
{
    return [self initWithPlainNumber:number_boolean(value)];
}

- (BOOL)boolValue
{
    number_t number = number_get(self);
    return number.kind < NUMBER_FLOAT ? number.integer != 0 : number.real != 0;
}

- (instancetype)initWithBytes:(const void *)bytes objCType:(const char *)type
{
    REQUIRE_ARGUMENT(bytes && type);
    NSNumber *number = create_from_bytes(bytes, *type);
    if (!number)
        raise_in_method(NSInvalidArgumentException, self, _cmd, @"%s is not the type of a number",
                        type);
    return [self initWithPlainNumber:number];
}

- (NSComparisonResult)compare:(NSNumber *)other
{
    if (!number_is_ours(other)) {
        REQUIRE_ARGUMENT(other);
        if ([other isKindOfClass:KNOWN_CLASS(NSDecimalNumber)])
            return -[other compare:self];
    }
    return number_compare(number_get(self), number_get(other));
}

- (BOOL)isEqualToNumber:(NSNumber *)other
{
    return other && [self compare:other] == NSOrderedSame;
}

- (BOOL)isEqual:(id)object
{
    return self == object ||
           ((number_is_ours(object) || [object isKindOfClass:KNOWN_CLASS(NSNumber)]) &&
            [self compare:object] == NSOrderedSame);
}

- (BOOL)isEqualToValue:(NSValue *)other
{
    return [self isEqual:other];
}

- (NSUInteger)hash
{
    return number_hash(number_get(self));
}

- (NSString *)stringValue
{
    return [self descriptionWithLocale:nil];
}

- (NSString *)description
{
    return [self descriptionWithLocale:nil];
}

- (NSString *)descriptionWithLocale:(id)locale
{
    number_t number = number_get(self);
    if (!locale && number.kind <= NUMBER_INTEGER) {
        char digits[24], *end = digits + sizeof digits;
        char *start = format_digits(end, number.integer < 0 ? -number.natural : number.natural);
        if (number.integer < 0)
            *--start = '-';
        return autoreleased(string_create_ascii(start, end - start));
    }
    NSString *text = [NSString alloc];
    if (number.kind >= NUMBER_FLOAT)
        text = [text initWithFormat:@"%.*g"
                             locale:locale, number.kind == NUMBER_FLOAT ? 7 : 16, number.real];
    else if (number.kind == NUMBER_UNSIGNED)
        text = [text initWithFormat:@"%llu" locale:locale, number.natural];
    else
        text = [text initWithFormat:@"%lld" locale:locale, number.integer];
    return autoreleased(text);
}

- (Class)classForCoder
{
    return [NSNumber class];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    number_t number = number_get(self);
    if (![coder allowsKeyedCoding]) {
        uint64_t bytes[2] = {0};
        [self getValue:bytes];
        [coder encodeValueOfObjCType:@encode(char) at:[self objCType]];
        [coder encodeValueOfObjCType:[self objCType] at:bytes];
    } else if (number.kind == NUMBER_BOOLEAN) {
        [coder encodeBool:number.integer forKey:@"NS.boolval"];
    } else if (number.kind >= NUMBER_FLOAT) {
        [coder encodeDouble:number.real forKey:@"NS.dblval"];
    } else {
        [coder encodeInt64:number.integer
                    forKey:number.kind == NUMBER_UNSIGNED ? @"NS.uintval" : @"NS.intval"];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding]) {
        if ([coder containsValueForKey:@"NS.boolval"])
            return [self initWithBool:[coder decodeBoolForKey:@"NS.boolval"]];
        if ([coder containsValueForKey:@"NS.dblval"])
            return [self initWithDouble:[coder decodeDoubleForKey:@"NS.dblval"]];
        if ([coder containsValueForKey:@"NS.intval"])
            return [self initWithLongLong:[coder decodeInt64ForKey:@"NS.intval"]];
        if ([coder containsValueForKey:@"NS.uintval"])
            return [self initWithUnsignedLongLong:[coder decodeInt64ForKey:@"NS.uintval"]];
    }
    char type[2] = {0};
    uint64_t bytes = 0;
    [coder decodeValueOfObjCType:@encode(char) at:type];
    if (*type && strchr("cCsSiIlLqQfdB", *type))
        [coder decodeValueOfObjCType:type at:&bytes];
    return [self initWithBytes:&bytes objCType:type];
}

@end

// The second lets [[number class] numberWith...] work.
#define CONCRETE_METHODS \
    -(id)copyWithZone : (NSZone *)zone { return objc_retain(self); } \
    +(instancetype)allocWithZone : (NSZone *)zone { return (id) & placeholder; }

#define CONCRETE_GETTER(Name, getter, Type, create) \
    -(Type)getter \
    { \
        number_t number = \
            LIKELY(_objc_isTaggedPointer(self)) ? number_untag(self) : heap_number_get(self); \
        return CONVERT(Type, number); \
    }

@interface __NSCFNumber : NSNumber
@end

@implementation __NSCFNumber

CONCRETE_METHODS
ALL_TYPES(CONCRETE_GETTER)

- (const char *)objCType
{
    static const char encodings[][2] = {"c", "s", "i", "q", "f", "d", "Q"};
    if (!_objc_isTaggedPointer(self))
        return encodings[((heap_number_t *)self)->type];
    uint8_t low = tagged_payload(self, number_tag);
    return encodings[low & TAGGED_WHOLE_DOUBLE ? NUMBER_TYPE_DOUBLE : low >> TAGGED_TYPE_SHIFT];
}

- (void)getValue:(void *)bytes
{
    char type = *[self objCType];
#define TO_BYTES(Name, getter, Type, create) \
    if (type == *@encode(Type)) \
        memcpy(bytes, &(Type){[self getter]}, sizeof(Type));
    DISTINCT_TYPES(TO_BYTES)
}

@end

@interface __NSCFBoolean : NSNumber
@end

@implementation __NSCFBoolean

CONCRETE_METHODS
IMMORTAL_METHODS

- (const char *)objCType
{
    return @encode(signed char);
}

- (void)getValue:(void *)bytes
{
    *(char *)bytes = [self boolValue];
}

- (BOOL)boolValue
{
    return self == number_boolean(true);
}

@end

DECLARE_KNOWN_CLASS(__NSCFBoolean);
Class number_booleans[] = {KNOWN_CLASS(__NSCFBoolean), KNOWN_CLASS(__NSCFBoolean)};

NAME_METHOD(number_hash_method, "-[NSNumber hash]");
NAME_METHOD(number_equal_method, "-[NSNumber isEqual:]");
NAME_METHOD(number_compare_method, "-[NSNumber compare:]");
NAME_METHOD(number_copy_method, "-[__NSCFNumber copyWithZone:]");
