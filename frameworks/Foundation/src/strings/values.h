// Strings and numbers for the rest of Foundation, with no message where the object is one of ours.
// Any other object, a user's subclass too, gets the message that the function is named for.
#ifndef GRAFT_STRINGS_VALUES_H
#define GRAFT_STRINGS_VALUES_H

#import <Foundation/NSData.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>
#include <objc/slot.h>

#import "strings/storage.h"

#pragma GCC visibility push(hidden)

// MARK: Strings

// Whether the object is a string of one of our own concrete classes.
static inline bool string_is_ours(id object)
{
    if (!object || _objc_isTaggedPointer(object))
        return has_tag(object, string_tag);
    Class cls = untagged_class(object);
    return cls == KNOWN_CLASS(GSString) || cls == KNOWN_CLASS(NSConstantString) ||
           cls == KNOWN_CLASS(GraftUnicodeString) || cls == KNOWN_CLASS(GSMutableString);
}

// These return an immutable string that the caller owns. Nil if the bytes are not UTF-8. A leading
// U+FEFF is a character like any other.
NSString *string_create_utf8(const char *bytes, size_t size);
NSString *string_create_utf16(const unichar *units, size_t length);

// The same, for bytes that the caller knows to be UTF-8.
NSString *string_create_valid_utf8(const char *bytes, size_t size);

// The same, for bytes that the caller knows to be ASCII.
NSString *string_create_ascii(const char *bytes, size_t length);

// A string's UTF-8, which need not end in a zero. It is good while this struct and the current pool
// last, and the string lives unchanged.
typedef struct {
    const char *bytes;
    size_t size;
    char small[8];
} utf8_t;

// False unless the object, which is not nil, is a string of ours that is kept as UTF-8.
static inline bool string_peek_utf8(id object, utf8_t *utf8)
{
    if (_objc_isTaggedPointer(object)) {
        uint64_t word = tagged_string_word(object);
        utf8->bytes = memcpy(utf8->small, &word, sizeof word);
        utf8->size = tagged_string_length(object);
        return has_tag(object, string_tag);
    }
    Class cls = untagged_class(object);
    if (cls == KNOWN_CLASS(GSString)) {
        utf8->bytes = ((ascii_string_t *)object)->bytes;
        utf8->size = ((ascii_string_t *)object)->length;
        return true;
    }
    if (cls == KNOWN_CLASS(NSConstantString)) {
        utf8->bytes = ((literal_t *)object)->bytes;
        utf8->size = ((literal_t *)object)->size;
        return true;
    }
    if (cls == KNOWN_CLASS(GraftUnicodeString)) {
        utf8->bytes = ((unicode_string_t *)object)->bytes;
        utf8->size = ((unicode_string_t *)object)->size;
        return utf8->size;
    }
    if (cls != KNOWN_CLASS(GSMutableString))
        return false;
    const buffer_t *buffer = &((mutable_string_t *)object)->buffer;
    utf8->bytes = buffer->units ? buffer->units : "";
    utf8->size = buffer->length;
    return !buffer->is_wide;
}

// Always converts, and ends the bytes with a zero.
bool string_convert_to_utf8(NSString *string, utf8_t *utf8);

// False if the string has half of a surrogate pair, which UTF-8 cannot hold.
static inline bool string_get_utf8(NSString *string, utf8_t *utf8)
{
    return (string && string_peek_utf8(string, utf8)) || string_convert_to_utf8(string, utf8);
}

// These take any NSString, and read a subclass through its primitive methods.
NSUInteger string_hash(NSString *string);
bool string_equal(NSString *a, NSString *b);
NSComparisonResult string_compare(NSString *a, NSString *b);

// The same as that of a string with this UTF-8.
NSUInteger hash_of_bytes(const char *bytes, size_t size);

// The hash of a string of up to TAGGED_STRING_MAX bytes, from those bytes padded with zeros.
static inline uint32_t string_hash_word(uint64_t word, size_t size)
{
    __uint128_t product = (__uint128_t)(word ^ 0xff51afd7ed558ccd) * (0x9e3779b97f4a7c15 + size);
    uint32_t hash = (uint32_t)(product >> 64) ^ (uint32_t)(product >> 32);
    return hash ? hash : 1;
}

// MARK: Numbers

// @YES or @NO, which never die.
static inline NSNumber *number_boolean(bool value) { return (NSNumber *)&number_booleans[value]; }

// Whether the object is a number of one of our own concrete classes. An NSDecimalNumber is not.
static inline bool number_is_ours(id object)
{
    if (!object || _objc_isTaggedPointer(object))
        return has_tag(object, number_tag);
    return untagged_class(object) == KNOWN_CLASS(__NSCFNumber) || object == number_boolean(false) ||
           object == number_boolean(true);
}

// The caller owns what all of these return.
NSNumber *number_create_on_heap(number_type_t type, uint64_t bits);

static inline NSNumber *number_create_typed_integer(number_type_t type, long long value)
{
    uint64_t payload = (uint64_t)value << TAGGED_VALUE_SHIFT;
    if (__builtin_expect((int64_t)payload >> TAGGED_VALUE_SHIFT != value || !number_tag, 0))
        return number_create_on_heap(type, value);
    return tagged_object(payload | type << TAGGED_TYPE_SHIFT, number_tag);
}

static inline NSNumber *number_create_typed_real(number_type_t type, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    uint64_t whole = __builtin_rotateleft64(bits, 1) - TAGGED_EXPONENT_BIAS;
    if (LIKELY(number_tag && type == NUMBER_TYPE_DOUBLE && !(whole >> (64 - TAGGED_TYPE_SHIFT))))
        return tagged_object(whole << TAGGED_TYPE_SHIFT | TAGGED_WHOLE_DOUBLE, number_tag);
    if (number_tag && !(uint8_t)bits)
        return tagged_object(bits | type << TAGGED_TYPE_SHIFT, number_tag);
    return number_create_on_heap(type, bits);
}

static inline NSNumber *number_create_integer(long long value)
{
    return number_create_typed_integer(NUMBER_TYPE_LONG, value);
}

static inline NSNumber *number_create_unsigned(unsigned long long value)
{
    return value > LLONG_MAX ? number_create_on_heap(NUMBER_TYPE_UNSIGNED, value)
                             : number_create_integer(value);
}

static inline NSNumber *number_create_double(double value)
{
    return number_create_typed_real(NUMBER_TYPE_DOUBLE, value);
}

static inline number_t number_untag(NSNumber *number)
{
    uint64_t payload = tagged_payload(number, number_tag);
    if ((uint8_t)payload <= NUMBER_TYPE_LONG << TAGGED_TYPE_SHIFT &&
        !(payload & TAGGED_WHOLE_DOUBLE))
        return (number_t){NUMBER_INTEGER, .integer = (int64_t)payload >> TAGGED_VALUE_SHIFT};
    if (payload & TAGGED_WHOLE_DOUBLE) {
        uint64_t whole = (payload >> TAGGED_TYPE_SHIFT) + TAGGED_EXPONENT_BIAS;
        return (number_t){NUMBER_DOUBLE, .natural = __builtin_rotateright64(whole, 1)};
    }
    bool is_float = (uint8_t)payload == NUMBER_TYPE_FLOAT << TAGGED_TYPE_SHIFT;
    return (number_t){is_float ? NUMBER_FLOAT : NUMBER_DOUBLE, .natural = payload & ~0xffULL};
}

number_t number_get_untagged(NSNumber *number);

// Takes any NSNumber. An NSDecimalNumber comes as a double.
static inline number_t number_get(NSNumber *number)
{
    return has_tag(number, number_tag) ? number_untag(number) : number_get_untagged(number);
}

// Exact, whatever the two kinds. NaN equals itself, and is less than any other value.
NSComparisonResult number_compare(number_t a, number_t b);

// Equal numbers have one hash, whatever their kinds.
static inline NSUInteger number_hash(number_t number)
{
    if (number.kind < NUMBER_FLOAT)
        return number.natural * 2654435761U;
    if (number.real >= -0x1p63 && number.real < 0x1p63 && number.real == (long long)number.real)
        return (uint64_t)(long long)number.real * 2654435761U;
    if (number.real >= 0x1p63 && number.real < 0x1p64)
        return (uint64_t)number.real * 2654435761U;
    return number.real == number.real ? __builtin_bswap64(number.natural * 0x9e3779b97f4a7c15) : 0;
}

// MARK: Either, or any other object

// The classes whose -hash, -isEqual:, -compare: and -copyWithZone: need no message, for as long as
// nobody has replaced one of those.
typedef enum {
    VALUE_OTHER,
    VALUE_TAGGED_STRING,
    VALUE_ASCII,
    VALUE_LITERAL,
    VALUE_UNICODE,
    VALUE_NUMBER,
    VALUE_KINDS
} value_kind_t;

// For each kind, the objc_method_cache_version at which its methods were last seen to be ours.
extern uint64_t value_plain_versions[VALUE_KINDS];
bool value_check_methods(value_kind_t kind);

static inline value_kind_t value_kind_if_plain(value_kind_t kind)
{
    bool is_known = __atomic_load_n(&value_plain_versions[kind], __ATOMIC_RELAXED) ==
                    __atomic_load_n(&objc_method_cache_version, __ATOMIC_RELAXED);
    return LIKELY(is_known) || value_check_methods(kind) ? kind : VALUE_OTHER;
}

static inline __attribute__((always_inline)) value_kind_t value_kind(id object)
{
    if (_objc_isTaggedPointer(object)) {
        if (has_tag(object, string_tag))
            return value_kind_if_plain(VALUE_TAGGED_STRING);
        return has_tag(object, number_tag) ? value_kind_if_plain(VALUE_NUMBER) : VALUE_OTHER;
    }
    Class cls = heap_class(object);
    if (cls == KNOWN_CLASS(NSConstantString))
        return value_kind_if_plain(VALUE_LITERAL);
    if (cls == KNOWN_CLASS(GSString))
        return value_kind_if_plain(VALUE_ASCII);
    if (cls == KNOWN_CLASS(GraftUnicodeString))
        return value_kind_if_plain(VALUE_UNICODE);
    return cls == KNOWN_CLASS(__NSCFNumber) ? value_kind_if_plain(VALUE_NUMBER) : VALUE_OTHER;
}

// Names the address of a method that this file defines, whatever later takes its place.
#define NAME_METHOD(name, method) \
    __asm__(".globl " #name "\n.hidden " #name "\n.set " #name ", \"" method "\"")

bool value_equal_slowly(id a, id b);

// [object hash]
static inline __attribute__((always_inline)) NSUInteger value_hash(id object)
{
    switch (value_kind(object)) {
    case VALUE_TAGGED_STRING:
        return string_hash_word(tagged_string_word(object), tagged_string_length(object));
    case VALUE_ASCII:
        return __atomic_load_n(&((ascii_string_t *)object)->hash, __ATOMIC_RELAXED)
                   ?: string_hash(object);
    case VALUE_LITERAL:
        return hash_of_bytes(((literal_t *)object)->bytes, ((literal_t *)object)->size);
    case VALUE_UNICODE:
        return string_hash(object);
    case VALUE_NUMBER:
        return number_hash(number_get(object));
    default:
        return [object hash];
    }
}

// [a isEqual:b], and true at once if they are the same.
static inline bool value_equal(id a, id b) { return a == b || value_equal_slowly(a, b); }

// [object copy]
static inline __attribute__((always_inline)) id value_copy(id object)
{
    value_kind_t kind = value_kind(object);
    if (kind == VALUE_OTHER)
        return [object copyWithZone:NULL];
    return kind == VALUE_LITERAL || _objc_isTaggedPointer(object) ? object : objc_retain(object);
}

#pragma GCC visibility pop

#endif
