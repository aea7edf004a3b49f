// What a calling convention needs to know of a type, read from its encoding.
#ifndef GRAFT_INVOCATION_TYPE_SHAPE_H
#define GRAFT_INVOCATION_TYPE_SHAPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TYPE_QUALIFIERS "rnNoORV"

enum { NOT_ALL_ONE_FLOAT = 0xff };

typedef struct {
    size_t size;
    size_t alignment;
    // A bit for each of the first 16 bytes. A long double is in neither.
    uint16_t integer_bytes;
    uint16_t float_bytes;
    bool has_long_double;
    // The size of the floating type that every member has. 0 if there is no member.
    uint8_t float_size;
} type_shape_t;

// Reads one type with its qualifiers, and returns what follows it. NULL if the text is no type, if
// that is larger than a gigabyte, or if it nests more than 64 deep.
__attribute__((visibility("hidden"))) const char *type_shape_read(const char *type,
                                                                  type_shape_t *shape);

#endif
