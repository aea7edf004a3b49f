// The runtime's half of view_fields.h.

#include "class/class.h"
#include "inspect/view_fields.h"

#define ASSERT_OURS(type, field, view, view_field, ...) VIEW_ASSERT_FIELD(type, field, __VA_ARGS__)
VIEW_FIELDS(ASSERT_OURS)
VIEW_SIZES(VIEW_ASSERT_SIZE)

_Static_assert(VIEW_DATA_MASK == CLASS_DATA_MASK, "see view_fields.h");
_Static_assert((VIEW_REALIZED | VIEW_META) == (RW_REALIZED | RW_META), "see view_fields.h");
_Static_assert(INITIALIZING == 1 && INITIALIZED == 2, "see class_rw_t in views.cpp");
