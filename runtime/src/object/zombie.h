// With NSZombieEnabled a dead object keeps its memory, and becomes an instance of a root class that
// has no methods and is named for its old one. No cache ever answers for such a class, so the
// lookup sees every message, and reports it.
#ifndef GRAFT_OBJECT_ZOMBIE_H
#define GRAFT_OBJECT_ZOMBIE_H

#include <objc/objc.h>

#include "base/compiler.h"

// Destructs an object that has an isa, and leaves it a zombie. Foundation calls this too.
EXPORTED void _graft_makeZombie(id object);

#endif
