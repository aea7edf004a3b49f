// Writing decoded types as C.
#pragma once

#include "types/tree.h"

// A declaration of `name`, such as "int (*name)[3]". With "" for the name, the type alone.
const char *spell_type(const type_t *type, const char *name);

// " <A, B>", or "" for no protocols.
const char *spell_protocols(const strings_t *protocols);
