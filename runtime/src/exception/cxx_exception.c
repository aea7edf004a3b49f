#include "exception/cxx_exception.h"

#include <objc/runtime.h>
#include <pthread.h>
#include <string.h>

#include "exception/exception.h"
#include "exception/uncaught.h"

// The C++ runtime allocates this, and takes it for the thrown value.
typedef struct {
    thrown_type_t thrown;
    id retained;
    // C++ compares types by name, and prints the name when it terminates. "MyError *" reads well,
    // and cannot equal a mangled name.
    char type_name[];
} cxx_exception_t;

static const char type_name_suffix[] = " *";

static cxx_terminate_handler_t previous_terminate_handler;

static void terminate_handler(void)
{
    const exception_type_t *type = cxx_first_library()->calls.current_exception_type();
    if (type && exception_type_is_ours(type))
        uncaught_report(((const thrown_type_t *)type)->object);
    cxx_terminate_handler_t previous = load_acquire(&previous_terminate_handler);
    if (previous)
        previous();
}

// At the first throw rather than at start-up, so that a handler which the program has set by then
// runs after ours instead of replacing it.
static void install_terminate_handler(void)
{
    store_release(&previous_terminate_handler,
                  cxx_first_library()->calls.set_terminate(terminate_handler));
}

static void destroy(void *exception)
{
    exception_release(((cxx_exception_t *)exception)->retained);
}

void cxx_throw(id object)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_terminate_handler);

    const cxx_library_t *library = cxx_first_library();
    id retained = exception_retain(object);
    const char *name = object_getClassName(object);
    cxx_exception_t *exception = library->calls.allocate_exception(
        sizeof *exception + strlen(name) + sizeof type_name_suffix);
    exception->thrown = (thrown_type_t){
        {&library->thrown_vtable.virtuals, exception->type_name, object_getClass(object)}, object};
    exception->retained = retained;
    memcpy(stpcpy(exception->type_name, name), type_name_suffix, sizeof type_name_suffix);
    library->calls.throw_exception(exception, &exception->thrown.type, destroy);
}
