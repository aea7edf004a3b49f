// The tree of realized classes, by which a change to one class reaches all that inherit from it.
// A root's metaclass is a child of the root, as its superclass pointer says.
#ifndef GRAFT_CLASS_TREE_H
#define GRAFT_CLASS_TREE_H

#include "base/lock.h"
#include "class/class.h"

// The other roots are its siblings.
extern INTERNAL Class first_root_class;

void tree_insert_locked(Class cls);
void tree_remove_locked(Class cls);

// Parents come before children. Nil after the last class under `top`.
static inline Class tree_next_locked(Class cls, Class top)
{
    lock_assert_held(&runtime_lock);
    if (class_rw(cls)->first_subclass)
        return class_rw(cls)->first_subclass;
    for (; cls != top; cls = cls->superclass)
        if (class_rw(cls)->next_sibling)
            return class_rw(cls)->next_sibling;
    return Nil;
}

// `top` and its descendants; for Nil, every realized class and metaclass.
#define FOR_EACH_IN_TREE(cls, top) \
    for (Class cls = (top) ? (top) : first_root_class; cls; cls = tree_next_locked(cls, top))

// Drop every cached method, or those of one name, from the same classes.
void tree_flush_caches_locked(Class top);
void tree_forget_locked(Class top, SEL sel);

// Moves a class, and its metaclass with it. Both classes are realized; `superclass` may be Nil.
void tree_set_superclass_locked(Class cls, Class superclass);

#endif
