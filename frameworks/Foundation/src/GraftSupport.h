// What the patches to GNUstep Base call. This folder is compiled into Base's library.

#include <objc/objc.h>
#include <stddef.h>

#pragma GCC visibility push(hidden)

// Moves `count` weak references to a larger, zeroed array, and frees the old one.
void **GraftGrowWeakSlots(void **slots, size_t count, size_t capacity);

#pragma GCC visibility pop
