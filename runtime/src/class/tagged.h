// The classes of tagged pointers. Both tables are indexed by the pointer's bits as they are,
// obfuscated, so that a send decodes nothing.
#ifndef GRAFT_CLASS_TAGGED_H
#define GRAFT_CLASS_TAGGED_H

#include <objc/objc-tagged.h>

#include "base/compiler.h"

// The slot of the basic table, always Nil there, that every extended pointer falls in.
extern INTERNAL uintptr_t tagged_extended_slot;

void tagged_initialize(void);

// Nil if the pointer's tag has no class.
Class tagged_class(const void *pointer);

#endif
