// +initialize: sent once to each class before its first message, superclass first.
//
// Other threads wait for a class that is initializing, while the thread that initializes it goes
// on. Nothing is cached for a class until then, so every message to it comes through here.
#ifndef GRAFT_DISPATCH_INITIALIZE_H
#define GRAFT_DISPATCH_INITIALIZE_H

#include "class/class.h"

void class_initialize_slowly(Class cls);

// Takes a class or a metaclass, and realizes it if need be. It returns when the class is
// initialized, or at once if this thread is initializing it. It can throw.
ALWAYS_INLINE void class_initialize(Class cls)
{
    if (unlikely(!class_data(cls) || !class_is_initialized(cls)))
        class_initialize_slowly(cls);
}

// In the child of a fork, while it has one thread.
void initialize_reset_after_fork(bool parent_had_threads);

#endif
