// Classes made at run time. They are realized from the start, and own all their lists.
#ifndef GRAFT_CLASS_PAIR_H
#define GRAFT_CLASS_PAIR_H

#include "class/class.h"

// Whether objc_allocateClassPair or objc_initializeClassPair made this class. Logs if not.
bool pair_is_disposable(Class cls);

// Frees the name, and the memory too unless something of the runtime's still points there.
void pair_dispose(Class cls);

#endif
