// Type encodings as trees. The runtime only needs to know where a type ends; to show one as C, the
// inspector needs all that is in it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "support/arena.h"

typedef enum {
    TYPE_UNKNOWN, // not encoded (a vector, a Swift type), malformed, or nested too deeply
    TYPE_VOID,
    TYPE_NUMBER,           // name
    TYPE_BUILTIN,          // name: Class or SEL
    TYPE_OBJECT,           // name, or NULL for id; protocols
    TYPE_BLOCK,            // if its signature is known, target is the result; fields, the arguments
    TYPE_FUNCTION_POINTER, // whose signature is never encoded
    TYPE_POINTER,          // target
    TYPE_ARRAY,            // count, target
    TYPE_ATOMIC,           // target
    TYPE_BIT_FIELD,        // count
    TYPE_STRUCT,           // name, or NULL if anonymous; fields, if they are known
    TYPE_UNION,            // the same
} type_kind_t;

typedef struct type_t type_t;

typedef struct {
    const char *name; // NULL if not encoded
    const type_t *type;
} field_t;

typedef LIST(field_t) fields_t;

struct type_t {
    type_kind_t kind;
    const char *qualifiers; // such as "const "; "" for none
    const char *passing;    // a method's own, such as "oneway "; NULL for none
    const char *name;
    uint64_t count;
    const type_t *target;
    strings_t protocols;
    fields_t fields;
};

typedef struct {
    const type_t *result;
    fields_t arguments; // those after self and _cmd
} signature_t;

extern const type_t unknown_type;

// Never NULL: what cannot be decoded is of TYPE_UNKNOWN.
const type_t *type_decode(const char *encoding);

signature_t type_decode_signature(const char *encoding);
