#include "exception/exception.h"

#include <objc/runtime.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "dispatch/send.h"
#include "selector/known.h"

// Any object can be thrown, and a root class need not count references.
id exception_retain(id object)
{
    if (!class_respondsToSelector(object_getClass(object), KNOWN_SEL(retain)))
        return nil;
    send_object(object, KNOWN_SEL(retain));
    return object;
}

void exception_release(id retained)
{
    log_if(print_exceptions, "EXCEPTIONS: releasing %p", (void *)retained);
    send_void(retained, KNOWN_SEL(release));
}

// _Unwind_DeleteException calls this. Another language may do so while a handler of ours that
// rethrew the exception has yet to end.
static void end_flight(_Unwind_Reason_Code reason, struct _Unwind_Exception *exception)
{
    (void)reason;
    native_exception_t *native = (native_exception_t *)exception;
    native->caught.in_flight = false;
    if (native->caught.handlers)
        return;
    id retained = native->retained;
    free(native);
    exception_release(retained);
}

native_exception_t *exception_create_native(id object)
{
    id retained = exception_retain(object);
    native_exception_t *native = memory_allocate(sizeof *native);
    *native = (native_exception_t){
        .header = {.exception_class = NATIVE_EXCEPTION_CLASS, .exception_cleanup = end_flight},
        .object = object,
        .retained = retained,
        .caught = {.in_flight = true},
    };
    return native;
}
