// The calls for associated objects. They retain, copy and release with no lock held.
#ifndef GRAFT_OBJECT_ASSOCIATED_H
#define GRAFT_OBJECT_ASSOCIATED_H

#include <objc/objc.h>

// For an owner that is dying. What a value's dealloc attaches to it meanwhile is released too.
void associated_release_all(id owner);

#endif
