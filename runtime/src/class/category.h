// Categories. One attaches when it loads if its class is realized, and otherwise waits for that.
// Attaching puts its lists in front of the class's; nothing is replaced.
#ifndef GRAFT_CLASS_CATEGORY_H
#define GRAFT_CLASS_CATEGORY_H

#include "class/class.h"
#include "image/image.h"

// From an unrealized class to a vector_t of its categories, oldest first.
extern INTERNAL table_t waiting_categories;

void categories_load_locked(const image_t *image);

// For a class that has just been realized.
void categories_attach_waiting_locked(Class cls);

// The categories that wait for this class, or for the class of this metaclass, newest first.
class_lists_t categories_waiting_locked(Class cls);

// The category's properties for one side of its class; NULL if it has none.
property_list_t *category_properties_locked(const category_t *category, Class side);

#endif
