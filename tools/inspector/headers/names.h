// Turning a file's names into Objective-C's. A name may be anything in the file, but in a header it
// must be an identifier that neither the language nor <objc/NSObject.h> has taken.
#pragma once

#include <stdbool.h>

#include "support/map.h"

// Each kind must avoid all that the kinds before it must.
typedef enum {
    NAME_SELECTOR_PIECE, // macros, and the keywords that extend C
    NAME_MEMBER,         // C's keywords too
    NAME_GLOBAL,         // types and functions too
} name_kind_t;

bool name_is_usable(const char *name, name_kind_t kind);

// Whether each piece is usable, and the selector has the form for that many arguments.
bool name_is_selector(const char *selector, size_t argument_count);

// `name` if it is usable and not in `taken`, or else a name like it that is. Adds it to `taken`.
const char *name_claim(map_t *taken, const char *name, name_kind_t kind);

// A C string literal.
const char *name_quote(const char *name);
