// @throw, with and without an operand.
//
// Nearly all of a throw's time goes to the unwinder, which decodes every frame. So there is just
// one frame of ours between the thrower and the unwinder, and it saves few registers.

#include <objc/objc-exception.h>

#include "base/log.h"
#include "exception/catch.h"
#include "exception/cxx_exception.h"
#include "exception/exception.h"
#include "exception/single_pass.h"
#include "exception/uncaught.h"
#include "stack/stack.h"

// ThreadSanitizer would give the function a personality routine of its own; see raise_native.
#define THROWING_FRAME __attribute__((noinline, disable_sanitizer_instrumentation))

static id keep_object(id exception) { return exception; }

static objc_exception_preprocessor preprocessor = keep_object;

objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor fn)
{
    return __atomic_exchange_n(&preprocessor, fn ? fn : keep_object, __ATOMIC_ACQ_REL);
}

COLD static void log_throw(id object, const void *return_address)
{
    log_message("EXCEPTIONS: throwing %p, of class %s", (void *)object,
                object_getClassName(object));
    if (options.print_exception_throw)
        stack_log(return_address);
}

NOINLINE static id preprocess(id object)
{
    object = load_acquire(&preprocessor)(object);
    if (unlikely(options.print_exceptions || options.print_exception_throw))
        log_throw(object, __builtin_return_address(0));
    return object;
}

void objc_terminate(void)
{
    const cxx_library_t *cxx = cxx_search_for_library();
    if (cxx)
        cxx->calls.terminate();
    const caught_t *caught = catch_innermost();
    const native_exception_t *native = caught ? exception_as_native(caught->exception) : NULL;
    if (!native)
        log_fatal("terminating");
    uncaught_report(native->object);
    log_halt();
}

// The throwing frame's personality routine, and so the first to be called once the search is over.
// If the handler is not in a frame of ours, this makes the unwinder return with nothing unwound.
__attribute__((used)) _Unwind_Reason_Code
exception_check_handler(int version, _Unwind_Action actions, uint64_t exception_class,
                        struct _Unwind_Exception *exception, struct _Unwind_Context *context)
{
    (void)version, (void)exception_class, (void)context;
    const native_exception_t *native = exception_as_native(exception);
    bool has_searched = actions == _UA_CLEANUP_PHASE;
    bool refuse = has_searched && native && !native->handler.pad && !native->any_handler_will_do;
    return refuse ? _URC_FATAL_PHASE2_ERROR : _URC_CONTINUE_UNWIND;
}

static void delete_native(native_exception_t **native)
{
    _Unwind_DeleteException(&(*native)->header);
}

// A C++ exception takes over from a native one, with a reference of its own.
static void throw_again_as_cxx(native_exception_t *native)
{
    __attribute__((cleanup(delete_native))) native_exception_t *replaced = native;
    cxx_throw(replaced->object);
}

// No Objective-C frame wants the exception. If some other frame does, that is likely C++ which no
// stub has told us of, and C++ should get an exception of its own kind.
COLD _Noreturn static void raise_to_strangers(native_exception_t *native)
{
    if (cxx_search_for_library())
        throw_again_as_cxx(native);
    native->any_handler_will_do = true;
    _Unwind_RaiseException(&native->header);
    objc_begin_catch(&native->header);
    objc_terminate();
}

ALWAYS_INLINE _Noreturn void raise_native(native_exception_t *native)
{
    __asm__(".cfi_personality 0x1b, exception_check_handler"); // 0x1b: 32 bits, relative
    single_pass_try(&native->header);
    _Unwind_RaiseException(&native->header);
    raise_to_strangers(native);
}

THROWING_FRAME void objc_exception_throw(id exception)
{
    id object = preprocess(exception);
    if (!load_relaxed(&cxx_libraries))
        raise_native(exception_create_native(object));
    cxx_throw(object);
    __builtin_unreachable();
}

// Rethrows anything but a native exception, which it makes ready and returns.
NOINLINE static native_exception_t *begin_rethrow(void)
{
    caught_t *caught = catch_innermost();
    const cxx_library_t *cxx = caught ? caught->cxx : cxx_first_library();
    log_if(print_exceptions, "EXCEPTIONS: rethrowing the current exception");
    if (cxx)
        cxx->calls.rethrow();
    if (!caught)
        log_fatal("there is no exception to rethrow outside an exception handler");

    native_exception_t *native = exception_as_native(caught->exception);
    if (native && cxx_first_library()) // C++ has arrived since the throw
        cxx_throw(native->object);
    caught->in_flight = true;
    if (!native) {
        _Unwind_Resume_or_Rethrow(caught->exception);
        log_fatal("terminating on an uncaught exception from another language");
    }
    native->handler = (landing_t){0};
    native->any_handler_will_do = false;
    return native;
}

THROWING_FRAME void objc_exception_rethrow(void) { raise_native(begin_rethrow()); }
