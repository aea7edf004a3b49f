// The C++ runtimes in the process. There is usually none or one, but a plug-in can bring its own.
//
// Most are reported by an image's stub. One that came with an image that has no stub is looked for
// when an exception first meets it. None is ever forgotten, or unloaded.
#ifndef GRAFT_EXCEPTION_CXX_RUNTIME_H
#define GRAFT_EXCEPTION_CXX_RUNTIME_H

#include "abi/cxx_runtime.h"
#include "exception/type.h"

typedef struct cxx_library {
    struct cxx_library *next;
    cxx_runtime_t calls;
    cxx_extras_t extras; // each may be NULL, or belong to another library
    exception_vtable_t thrown_vtable;
    const void *known_cleanup; // the last exception_cleanup that was found to be this library's
} cxx_library_t;

// In the order of their arrival. Objects are thrown through the first.
extern INTERNAL cxx_library_t *cxx_libraries;

static inline cxx_library_t *cxx_first_library(void) { return load_acquire(&cxx_libraries); }

// Takes what an image's stub recorded, which may be nothing. Calls no other code.
void exception_note_cxx_runtime(const cxx_runtime_t *runtime, cxx_extras_t extras);

// Whether a function lies in the library's own code.
bool cxx_library_has(const cxx_library_t *library, const void *function);

// The first library, after asking the dynamic loader if none is known. NULL if there is none.
const cxx_library_t *cxx_search_for_library(void);

// The library that threw `exception`. The first one stands in for a library that hides its symbols.
// NULL if the exception is not C++'s, or no library is known.
const cxx_library_t *cxx_owner_of(const struct _Unwind_Exception *exception);

#endif
