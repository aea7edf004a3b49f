// Which protocols a class adopts, and which a protocol inherits.
#ifndef GRAFT_CLASS_CONFORMANCE_H
#define GRAFT_CLASS_CONFORMANCE_H

#include "abi/metadata.h"
#include "base/compiler.h"

// Follows the protocols' inheritance, but not the class's. Realizes nothing.
bool class_conforms_locked(Class cls, protocol_t *protocol);

#endif
