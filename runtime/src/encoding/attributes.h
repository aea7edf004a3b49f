// A property's attribute string, such as `Ti,N,V_count`, and the list of names and values that it
// stands for. Every result is one block, which the caller frees.
#ifndef GRAFT_ENCODING_ATTRIBUTES_H
#define GRAFT_ENCODING_ATTRIBUTES_H

#include <objc/runtime.h>

// The list ends with a NULL name, and a flag's value is "". NULL, with a count of 0, when
// `attributes` is NULL or has no items. `count` may be NULL.
objc_property_attribute_t *attributes_copy_list(const char *attributes, unsigned *count);

// The value of the first attribute called `name`: "" for a flag, and NULL when there is none or
// either argument is NULL.
char *attributes_copy_value(const char *attributes, const char *name);

// The string for `list`, without the attributes whose name or value is NULL. Never NULL.
char *attributes_copy_string(const objc_property_attribute_t *list, unsigned count);

#endif
