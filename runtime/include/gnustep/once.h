// The slow path of the dispatch_once in <dispatch/dispatch.h>.
#ifndef GRAFT_GNUSTEP_ONCE_H
#define GRAFT_GNUSTEP_ONCE_H

#include <objc/objc-api.h>
#include <stdint.h>

#define GRAFT_ONCE_DONE (-1L)

// A call from inside its own `function` is fatal. If `function` throws, the next call runs it.
OBJC_EXPORT void graft_once(intptr_t *predicate, void *context, void (*function)(void *context));

#endif
