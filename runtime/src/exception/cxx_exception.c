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

static bool has_own_extras;

// At the first throw rather than at start-up, so that a handler which the program has set by then
// runs after ours instead of replacing it.
static void prepare_library(void)
{
    const cxx_library_t *library = cxx_first_library();
    store_release(&previous_terminate_handler, library->calls.set_terminate(terminate_handler));
    has_own_extras = cxx_library_has(library, (void *)library->extras.init_exception) &&
                     cxx_library_has(library, (void *)library->extras.get_globals);
}

static void destroy(void *exception)
{
    exception_release(((cxx_exception_t *)exception)->retained);
}

struct _Unwind_Exception *cxx_create_exception(id object)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, prepare_library);

    const cxx_library_t *library = cxx_first_library();
    id retained = exception_retain(object);
    const char *name = object_getClassName(object);
    cxx_exception_t *exception = library->calls.allocate_exception(
        sizeof *exception + strlen(name) + sizeof type_name_suffix);
    exception->thrown = (thrown_type_t){
        {&library->thrown_vtable.virtuals, exception->type_name, object_getClass(object)}, object};
    exception->retained = retained;
    memcpy(stpcpy(exception->type_name, name), type_name_suffix, sizeof type_name_suffix);
    return (struct _Unwind_Exception *)exception - 1;
}

// Does what libstdc++'s __cxa_throw does before it unwinds.
bool cxx_begin_single_pass(struct _Unwind_Exception *header)
{
    const uint64_t libstdcxx_class = 0x474e5543432b2b00; // "GNUCC++"
    if (!has_own_extras)
        return false;
    const cxx_extras_t *cxx = &cxx_first_library()->extras;
    cxx_exception_t *exception = (cxx_exception_t *)(header + 1);
    int *reference_count = cxx->init_exception(exception, &exception->thrown.type, destroy);
    if (header->exception_class != libstdcxx_class)
        return false;
    *reference_count = 1;
    cxx->get_globals()->uncaught_count++;
    return true;
}

void cxx_undo_single_pass(void) { cxx_first_library()->extras.get_globals()->uncaught_count--; }

void cxx_raise(struct _Unwind_Exception *header)
{
    cxx_exception_t *exception = (cxx_exception_t *)(header + 1);
    cxx_first_library()->calls.throw_exception(exception, &exception->thrown.type, destroy);
}
