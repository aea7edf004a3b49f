// What the patches to GNUstep Base call. This folder is compiled into Base's library.

#include <objc/objc.h>
#include <stddef.h>

#pragma GCC visibility push(hidden)

// Pushes a pool, and keeps its token in `*token` until it is popped, by whomever.
void GraftPoolOpen(void **token);

// Pops that pool. NO if it was gone already.
BOOL GraftPoolClose(void **token);

// Adds to the current pool without sending -autorelease.
void GraftPoolAdd(id object);

// Moves `count` weak references to a larger, zeroed array, and frees the old one.
void **GraftGrowWeakSlots(void **slots, size_t count, size_t capacity);

#pragma GCC visibility pop
