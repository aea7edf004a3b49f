// Keeps a resolver or a hook from being asked the very question that it is answering.
//
// Such code need not come back: a script bridge leaves by longjmp, or yields as a coroutine. So
// nothing points into its frames from a list. A table notes where each open question was asked, and
// if the question comes again, the unwinder says whether that frame is still among our callers.
#ifndef GRAFT_BASE_REENTRY_H
#define GRAFT_BASE_REENTRY_H

#include "base/compiler.h"

// Calls the function, unless the caller is inside such a call for the same `question`, which is a
// hash. False in that case.
bool reentry_call_unless_inside(uint64_t question, void (*function)(void *context), void *context);

#endif
