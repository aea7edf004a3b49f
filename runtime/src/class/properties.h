// Declared properties. They are descriptions only: accessors are methods like any other.
#ifndef GRAFT_CLASS_PROPERTIES_H
#define GRAFT_CLASS_PROPERTIES_H

#include "class/class.h"

// `list` may be NULL, which is empty.
property_t *property_list_find(property_list_t *list, const char *name);
void property_list_collect(property_list_t *list, vector_t *properties);

// Frees the properties of a class made at run time.
void properties_destroy_locked(class_rw_ext_t *ext);

#endif
