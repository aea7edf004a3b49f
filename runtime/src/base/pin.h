// Keeping a shared library loaded, whatever dlclose is told.
#ifndef GRAFT_BASE_PIN_H
#define GRAFT_BASE_PIN_H

#include <dlfcn.h>
#include <stddef.h>

// Returns a handle, or NULL if no such library is loaded. It takes the dynamic loader's lock.
static inline void *pin_library(const char *path)
{
    // Naming dlopen itself would make glibc warn in every static link.
    void *(*open)(const char *, int) = dlsym(RTLD_DEFAULT, "dlopen");
    return open ? open(path, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE) : NULL;
}

#endif
