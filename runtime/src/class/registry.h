// Which addresses are classes, and which names they have.
#ifndef GRAFT_CLASS_REGISTRY_H
#define GRAFT_CLASS_REGISTRY_H

#include "base/lock.h"
#include "class/class.h"
#include "class/name_table.h"

// A value is a class. One that was realized when it got its name has NAMED_REALIZED added, so that
// a lookup need not touch it: another thread may be disposing of it.
extern INTERNAL name_table_t class_names;

enum { NAMED_REALIZED = 1 };

static inline Class named_class(const void *value)
{
    return (Class)((uintptr_t)value & ~(uintptr_t)NAMED_REALIZED);
}

// The classes that no image lists: builtin, or made at run time. Each one's value is the metaclass
// that it began with, which object_setClass may since have taken out of its isa.
extern INTERNAL table_t unlisted_classes;

void registry_add_unlisted_locked(Class cls);
void registry_remove_unlisted_locked(Class cls);

// Nil unless the class is unlisted.
static inline Class registry_first_metaclass_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    return table_get(&unlisted_classes, cls);
}

// The unlisted class that has this metaclass, or Nil. It reads nothing of `meta`.
Class registry_search_unlisted(Class meta);

// Whether `cls` lies in an image or is in unlisted_classes. It reads nothing of `cls`.
bool registry_knows_locked(Class cls);

// Fatal unless it is such a class, or the metaclass of one.
void registry_check_locked(Class cls);

// Makes the class findable by its name, if it has one. A name that is taken is logged, and stays
// with the class that has it; that class is returned.
Class registry_name_locked(Class cls);

// These two take the class's own name. The second is for a class made at run time.
Class registry_name_as_locked(Class cls, name_t name);
void registry_unname_locked(Class cls, name_t name);

// Asks the getClass hook about an unknown name. Realizes nothing.
bool registry_is_taken(name_t name);

// `cls` itself, or the class whose metaclass it is. Realizes nothing.
Class registry_instance_class_locked(Class cls);

// The path of the image that defines the class; NULL for one made at run time.
const char *registry_image_name_locked(Class cls);

#endif
