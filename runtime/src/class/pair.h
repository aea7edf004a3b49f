// Classes made at run time. They are realized from the start, and own all their lists.
#ifndef GRAFT_CLASS_PAIR_H
#define GRAFT_CLASS_PAIR_H

#include "class/class.h"

// Gives the class its own metaclass back. False, with a message, unless objc_allocateClassPair or
// objc_initializeClassPair made it.
bool pair_begin_disposal(Class cls);

// Frees the name, and the memory too unless something of the runtime's still points there.
void pair_dispose(Class cls);

#endif
