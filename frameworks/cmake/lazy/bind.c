// Binds one stub of stubs.h. Threads that race here find the same function.

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    void *_Atomic function;
    const char *library, *name;
    long is_pointer;
} record_t;

__attribute__((visibility("hidden"))) void *lazy_bind(record_t *record)
{
    int caller_errno = errno;
    void *library = dlopen(record->library, RTLD_LAZY);
    void *symbol = library ? dlsym(library, record->name) : NULL;
    if (!symbol) {
        fprintf(stderr, "graft: cannot call %s: %s\n", record->name, dlerror());
        abort();
    }
    errno = caller_errno;
    void *function = record->is_pointer ? *(void **)symbol : symbol;
    record->function = function;
    return function;
}
