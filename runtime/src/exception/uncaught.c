#include "exception/uncaught.h"

#include <objc/objc-exception.h>
#include <objc/runtime.h>

#include "base/log.h"
#include "base/reentry.h"

static void do_nothing(id exception) { (void)exception; }

static objc_uncaught_exception_handler handler = do_nothing;

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler fn)
{
    return __atomic_exchange_n(&handler, fn ? fn : do_nothing, __ATOMIC_ACQ_REL);
}

static void log_class(id *object)
{
    log_message("uncaught exception of class %s (%p)", object_getClassName(*object),
                (void *)*object);
}

static void call_handler(void *object) { load_acquire (&handler)(object); }

// What the handler itself throws either comes here again, or unwinds into C++'s silent abort.
void uncaught_report(id object)
{
    __attribute__((cleanup(log_class))) id uncaught = object;
    reentry_call_unless_inside((uintptr_t)&handler, call_handler, uncaught);
}
