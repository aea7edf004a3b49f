// The methods of a class: its compiled list, and the lists that were added in front of it.
//
// Once a list is prepared, its methods never move: caches and programs hold their addresses. A
// method whose IMP is NULL hides the inherited one, and is never cached.
#ifndef GRAFT_CLASS_METHODS_H
#define GRAFT_CLASS_METHODS_H

#include "class/class.h"

// Gives the methods their selectors, and sorts a long list by them. NULL is an empty list.
void method_list_prepare(method_list_t *list);

// The list is prepared, or NULL. NULL when nothing matches.
method_t *method_list_find(method_list_t *list, SEL sel);

// These take a realized class.

// Searches `cls` alone, newest category first. NULL when nothing matches.
method_t *class_find_own_method_locked(Class cls, SEL sel);

// Searches the superclasses too.
method_t *class_find_method_locked(Class cls, SEL sel);

// Puts a prepared list in front of the others. The caller sees to the caches.
void class_attach_methods_locked(Class cls, method_list_t *list);

// Adds one method, in a list that is one block to free. It takes effect at once.
void class_add_method_locked(Class cls, SEL sel, IMP imp, const char *types);

#endif
