// How our own strings and numbers lie in memory. Each value has several spellings:
//
//     NSTaggedPointerString   up to seven ASCII characters, in the pointer
//     GSString                ASCII, after the object's header
//     GraftUnicodeString      UTF-8 or UTF-16, whichever it was made from, after the header
//     NSConstantString        a literal: UTF-8, as the compiler laid it out
//     GSMutableString         a buffer of ASCII, which widens to UTF-16 when it must
//     __NSCFNumber            in the pointer if it fits, and otherwise after the header
//
// No spelling is canonical, because tagged pointers can be turned off.
#ifndef GRAFT_STRINGS_STORAGE_H
#define GRAFT_STRINGS_STORAGE_H

#import <Foundation/NSString.h>
#include <stdbool.h>
#include <string.h>

#import "support/known_classes.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)

DECLARE_KNOWN_CLASS(GSString);
DECLARE_KNOWN_CLASS(GraftUnicodeString);
DECLARE_KNOWN_CLASS(NSConstantString);
DECLARE_KNOWN_CLASS(GSMutableString);
DECLARE_KNOWN_CLASS(__NSCFNumber);

#pragma GCC visibility push(hidden)

// MARK: Tagged pointers

// A tag is the pointer that has it and a payload of 0, or 0 where there are no tagged pointers.
extern uintptr_t string_tag, number_tag;

// Registers the class, and returns its tag.
uintptr_t tag_register(objc_tag_index_t index, Class cls);

static inline bool has_tag(id object, uintptr_t tag)
{
    return _objc_isTaggedPointer(object) && !(((uintptr_t)object ^ tag) & _OBJC_TAG_EXT_MASK);
}

// A payload here is a word whose low four bits are 0.
static inline uintptr_t tagged_payload(id object, uintptr_t tag)
{
    return ((uintptr_t)object ^ tag) << _OBJC_TAG_PAYLOAD_LSHIFT;
}

static inline id tagged_object(uintptr_t payload, uintptr_t tag)
{
    uintptr_t word = payload >> _OBJC_TAG_PAYLOAD_LSHIFT ^ tag;
    __builtin_assume(word & _OBJC_TAG_MASK);
    return (id)word;
}

// MARK: Strings

// A tagged string has its length in bits 4 to 7, and its characters above them, padded with zeros.
enum { TAGGED_STRING_MAX = 7 };

static inline size_t tagged_string_length(id string)
{
    return tagged_payload(string, string_tag) >> 4 & 0xf;
}

static inline uint64_t tagged_string_word(id string)
{
    return tagged_payload(string, string_tag) >> 8;
}

// `hash` is 0 until it is first asked for. Bytes end in a zero.
typedef struct {
    uintptr_t isa;
    uint32_t length, hash;
    char bytes[];
} ascii_string_t;

// Has at least one character that is not ASCII. If `size` is 0, `bytes` are UTF-16 and `units`
// points to them. Otherwise they are UTF-8, and `units` is NULL until someone needs it.
typedef struct {
    uintptr_t isa;
    uint32_t length, hash;
    unichar *units;
    uint32_t size;
    char bytes[];
} unicode_string_t;

typedef struct {
    Class isa;
    const char *bytes;
    unsigned size;
} literal_t;

// Growing text. Unless it is wide, every character is ASCII and takes a byte.
typedef struct {
    void *units;
    size_t length;
    size_t capacity; // in bytes
    bool is_wide;
    bool is_on_heap;
} buffer_t;

typedef struct {
    uintptr_t isa;
    buffer_t buffer;
} mutable_string_t;

// MARK: Numbers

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

// What -objCType says of a number.
typedef enum {
    NUMBER_TYPE_CHAR,
    NUMBER_TYPE_SHORT,
    NUMBER_TYPE_INT,
    NUMBER_TYPE_LONG,
    NUMBER_TYPE_FLOAT,
    NUMBER_TYPE_DOUBLE,
    NUMBER_TYPE_UNSIGNED,
} number_type_t;

// A tagged number has its type in bits 5 to 7, and above them an integer or the high 56 bits of a
// double. Or it has bit 4, and above that all of a double between 2^-31 and 2^33: the exponent less
// TAGGED_EXPONENT_BIAS, the mantissa, and the sign.
enum { TAGGED_WHOLE_DOUBLE = 1 << 4, TAGGED_TYPE_SHIFT = 5, TAGGED_VALUE_SHIFT = 8 };
#define TAGGED_EXPONENT_BIAS ((uint64_t)(1023 - 31) << 53)

typedef struct {
    uintptr_t isa;
    number_type_t type;
    uint64_t bits;
} heap_number_t;

// @NO and @YES.
extern Class number_booleans[2];

#pragma GCC visibility pop

#endif
