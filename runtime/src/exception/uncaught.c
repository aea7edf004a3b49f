#include "exception/uncaught.h"

#include <objc/objc-exception.h>
#include <objc/runtime.h>

#include "base/log.h"
#include "base/reentry.h"
#include "stack/stack.h"

static void do_nothing(id exception) { (void)exception; }

static objc_uncaught_exception_handler handler = do_nothing;

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler fn)
{
    return __atomic_exchange_n(&handler, fn ? fn : do_nothing, __ATOMIC_ACQ_REL);
}

// An object that knows where it was first thrown is Foundation's, whose handler has said so.
static bool has_shown_its_stack(id object)
{
    return load_relaxed(&handler) != do_nothing &&
           class_respondsToSelector(object_getClass(object), sel_registerName("callStackSymbols"));
}

NOINLINE static void log_exception(id *object)
{
    log_message("terminating on an uncaught exception of class %s (%p)",
                object_getClassName(*object), (void *)*object);
    if (!has_shown_its_stack(*object))
        stack_log_before_dying(__builtin_return_address(0));
}

static void call_handler(void *object) { load_acquire (&handler)(object); }

// What the handler itself throws either comes here again, or unwinds into C++'s silent abort.
void uncaught_report(id object)
{
    __attribute__((cleanup(log_exception))) id uncaught = object;
    reentry_call_unless_inside((uintptr_t)&handler, call_handler, uncaught);
}
