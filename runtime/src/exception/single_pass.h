// Throwing with one pass of the unwinder instead of two.
//
// The unwinder searches first so that nothing is destroyed if there is no handler. But until a
// cleanup runs, the second pass destroys nothing either. So a throw begins with that pass alone,
// as a forced unwind, which lands in the handler if no cleanup comes before it. At a cleanup, at a
// frame that may belong to another language, or at the end of the stack, the unwinder is told to
// return. Nothing has changed then, and the throw starts over in the usual way.
#ifndef GRAFT_EXCEPTION_SINGLE_PASS_H
#define GRAFT_EXCEPTION_SINGLE_PASS_H

#include <unwind.h>

#include "base/compiler.h"

// Whether to try. Mostly false while this thread's tries have been failing, since each costs time.
bool single_pass_begin(void);
void single_pass_note_failure(void);

// The stop function for _Unwind_ForcedUnwind.
_Unwind_Reason_Code single_pass_check_frame(int version, _Unwind_Action actions,
                                            uint64_t exception_class,
                                            struct _Unwind_Exception *exception,
                                            struct _Unwind_Context *context, void *argument);

// Returns if the exception needs both passes. It adds no frame for the unwinder to decode.
ALWAYS_INLINE void single_pass_try(struct _Unwind_Exception *exception)
{
    if (single_pass_begin()) {
        _Unwind_ForcedUnwind(exception, single_pass_check_frame, NULL);
        single_pass_note_failure();
    }
}

// During a forced unwind, whether it is such a pass. The unwinder keeps the stop function here.
static inline bool single_pass_is_running(const struct _Unwind_Exception *exception)
{
    return exception->private_1 == (uintptr_t)single_pass_check_frame;
}

// Before landing. Otherwise a rethrow would go on with the forced unwind.
static inline void single_pass_end(struct _Unwind_Exception *exception)
{
    exception->private_1 = 0;
}

// Says that the function with this exception table has our personality routine. The unwinder does
// not tell, so a single pass goes only through functions that an earlier exception has met.
void single_pass_note_table(uintptr_t table);

#endif
