#include "exception/catch.h"

#include <objc/objc-exception.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "exception/cxx_runtime.h"

static THREAD_LOCAL caught_t *innermost;
static THREAD_LOCAL struct _Unwind_Exception *forced_unwind;

caught_t *catch_innermost(void) { return innermost; }

void catch_note_forced_unwind(struct _Unwind_Exception *exception) { forced_unwind = exception; }

static void push(struct _Unwind_Exception *exception)
{
    native_exception_t *native = exception_as_native(exception);
    caught_t *caught = native ? &native->caught : memory_allocate(sizeof *caught);
    *caught = (caught_t){
        .outer = innermost,
        .exception = exception,
        .cxx = native ? NULL : cxx_owner_of(exception),
        .forced = exception == forced_unwind,
    };
    innermost = caught;
    forced_unwind = NULL;
}

id objc_begin_catch(void *exc_buf)
{
    struct _Unwind_Exception *exception = exc_buf;
    log_if(print_exceptions, "EXCEPTIONS: beginning a handler of exception %p", exc_buf);
    if (!innermost || innermost->exception != exception)
        push(exception);
    innermost->handlers++;
    innermost->in_flight = false;
    if (innermost->cxx)
        return innermost->cxx->calls.begin_catch(exception);
    native_exception_t *native = exception_as_native(exception);
    return native ? native->object : nil; // NOLINT(*NullReturnedFromNonnull): a foreign one
}

// The exception's destructor may throw, so the stack is put right first.
void objc_end_catch(void)
{
    caught_t *caught = innermost;
    if (!caught)
        log_fatal("objc_end_catch was called outside any exception handler");
    log_if(print_exceptions, "EXCEPTIONS: ending a handler of exception %p",
           (void *)caught->exception);
    caught->handlers--;
    const caught_t ended = *caught;
    if (!ended.handlers) {
        innermost = ended.outer;
        if (!exception_as_native(ended.exception))
            free(caught);
    }

    if (ended.cxx) {
        ended.cxx->calls.end_catch();
    } else if (!ended.handlers && !ended.in_flight) {
        // A thread cannot take back its exit: glibc would abort if @catch (...) swallowed it.
        if (ended.forced)
            _Unwind_Resume_or_Rethrow(ended.exception);
        _Unwind_DeleteException(ended.exception);
    }
}
