// Realization: what a class needs done before its first use. It never sends a message.
//
// A class and its metaclass are realized together, after their superclasses: each gets its
// class_rw_t, the ivars slide, the methods get their selectors, both join the tree, and waiting
// categories attach.
#ifndef GRAFT_CLASS_REALIZE_H
#define GRAFT_CLASS_REALIZE_H

#include "class/class.h"

// Takes a class or a metaclass. Fatal if it is not a known one.
void class_realize_locked(Class cls);

COLD void class_realize_slowly(Class cls);

ALWAYS_INLINE void class_realize(Class cls)
{
    if (unlikely(!class_data(cls) || !class_is_realized(cls)))
        class_realize_slowly(cls);
}

// Both sides of a class, in one allocation.
typedef struct {
    class_rw_t instance;
    class_rw_t meta;
} rw_pair_t;

// Realizes a class, whose superclass is realized, into zeroed storage.
void class_realize_into_locked(Class cls, rw_pair_t *pair);

#endif
