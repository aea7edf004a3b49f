// Each thread's stack of caught exceptions, which @catch and @finally push and pop.
#ifndef GRAFT_EXCEPTION_CATCH_H
#define GRAFT_EXCEPTION_CATCH_H

#include "exception/exception.h"

// NULL outside any handler.
caught_t *catch_innermost(void);

// Says that this thread is being unwound by force, which only a personality routine is told.
void catch_note_forced_unwind(struct _Unwind_Exception *exception);

#endif
