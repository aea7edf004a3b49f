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

static void log_class(id *object)
{
    log_message("uncaught exception of class %s (%p)", object_getClassName(*object),
                (void *)*object);
}

// What the handler itself throws either comes here again, or unwinds into C++'s silent abort.
void uncaught_report(id object)
{
    static THREAD_LOCAL bool in_handler;
    __attribute__((cleanup(log_class))) id uncaught = object;
    if (!in_handler) {
        in_handler = true;
        objc_uncaught_exception_handler report = load_acquire(&handler);
        report(uncaught);
    }
}
