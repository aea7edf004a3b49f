#include "exception/uncaught.h"

#include <objc/objc-exception.h>
#include <objc/runtime.h>

#include "base/log.h"

static void do_nothing(id exception) { (void)exception; }

static objc_uncaught_exception_handler handler = do_nothing;

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler fn)
{
    return __atomic_exchange_n(&handler, fn ? fn : do_nothing, __ATOMIC_ACQ_REL);
}

void uncaught_report(id object)
{
    // What the handler itself throws ends here too, and must not run it again.
    static THREAD_LOCAL bool in_handler;
    if (!in_handler) {
        in_handler = true;
        load_acquire (&handler)(object);
    }
    log_message("uncaught exception of class %s (%p)", object_getClassName(object), (void *)object);
}
