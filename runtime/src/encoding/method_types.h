// The parts of a method's type encoding, such as "v24@0:8^i16": the return type, then each
// argument's, beginning with self and _cmd. A part keeps its prefixes and loses its frame offset.
#ifndef GRAFT_ENCODING_METHOD_TYPES_H
#define GRAFT_ENCODING_METHOD_TYPES_H

#include <stddef.h>

// A piece of an encoding. It is not terminated.
typedef struct {
    const char *start;
    size_t length;
} encoding_span_t;

// Counts self and _cmd too. 0 when `types` is NULL.
unsigned encoding_argument_count(const char *types);

// `start` is NULL when `types` is.
encoding_span_t encoding_return_type(const char *types);

// `start` is NULL when `types` is, or when there is no such argument.
encoding_span_t encoding_argument_type(const char *types, unsigned index);

// Takes the part at `*cursor`, and moves the cursor to the next. It always moves, unless it is at
// the terminator.
encoding_span_t encoding_next_type(const char **cursor);

#endif
