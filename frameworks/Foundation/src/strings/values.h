// Strings and numbers for the rest of Foundation, with no message where the object is one of ours.
// Any other object, a user's subclass too, gets the message that the function is named for.
#ifndef GRAFT_STRINGS_VALUES_H
#define GRAFT_STRINGS_VALUES_H

#import <Foundation/NSData.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>
#include <stdbool.h>
#include <string.h>

// [object hash], [a isEqual:b] (true at once if they are the same), and [object copy].
static inline NSUInteger value_hash(id object) { return [object hash]; }
static inline bool value_equal(id a, id b) { return a == b || [a isEqual:b]; }
static inline id value_copy(id object) { return [object copyWithZone:NULL]; }

// [a compare:b], for sorting.
static inline NSComparisonResult value_compare(id a, id b) { return [(NSString *)a compare:b]; }

// Whether the object is a string, or a number, of one of our own concrete classes.
static inline bool string_is_ours(id object) { return [object isKindOfClass:[NSString class]]; }
static inline bool number_is_ours(id object) { return [object isKindOfClass:[NSNumber class]]; }

// These return an immutable string that the caller owns. Nil if the bytes are not UTF-8. A leading
// U+FEFF is a character like any other.
static inline NSString *string_create_utf8(const char *bytes, size_t size)
{
    return [[NSString alloc] initWithBytes:bytes length:size encoding:NSUTF8StringEncoding];
}

static inline NSString *string_create_utf16(const unichar *units, size_t length)
{
    return [[NSString alloc] initWithCharacters:units length:length];
}

// A string's UTF-8, which need not end in a zero. It is good while this struct and the current pool
// last, and the string lives unchanged.
typedef struct {
    const char *bytes;
    size_t size;
    char small[8];
} utf8_t;

// False if the string has half of a surrogate pair, which UTF-8 cannot hold.
static inline bool string_get_utf8(NSString *string, utf8_t *utf8)
{
    NSData *data = [string dataUsingEncoding:NSUTF8StringEncoding];
    utf8->bytes = [data length] ? [data bytes] : "";
    utf8->size = [data length];
    return data != nil;
}

// The caller owns these too.
static inline NSNumber *number_create_integer(long long value) { return [@(value) retain]; }
static inline NSNumber *number_create_unsigned(unsigned long long value)
{
    return [@(value) retain];
}
static inline NSNumber *number_create_double(double value) { return [@(value) retain]; }

// @YES or @NO, which never die.
static inline NSNumber *number_boolean(bool value) { return [NSNumber numberWithBool:value]; }

// NUMBER_UNSIGNED is only for what exceeds LLONG_MAX. A float is held in `real`.
typedef enum {
    NUMBER_BOOLEAN,
    NUMBER_INTEGER,
    NUMBER_UNSIGNED,
    NUMBER_FLOAT,
    NUMBER_DOUBLE,
} number_kind_t;

typedef struct {
    number_kind_t kind;
    union {
        long long integer;
        unsigned long long natural;
        double real;
    };
} number_t;

// Takes any NSNumber. An NSDecimalNumber comes as a double.
static inline number_t number_get(NSNumber *number)
{
    char type = *[number objCType];
    if (number == number_boolean(true) || number == number_boolean(false))
        return (number_t){NUMBER_BOOLEAN, .integer = [number boolValue]};
    if (type == 'f' || type == 'd')
        return (number_t){type == 'f' ? NUMBER_FLOAT : NUMBER_DOUBLE, .real = [number doubleValue]};
    if ((type == 'Q' || type == 'L') && [number longLongValue] < 0)
        return (number_t){NUMBER_UNSIGNED, .natural = [number unsignedLongLongValue]};
    return (number_t){NUMBER_INTEGER, .integer = [number longLongValue]};
}

#endif
