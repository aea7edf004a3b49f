// An exception takes one of two forms.
//
// Where a C++ runtime is present it is a real C++ exception (cxx_exception.h), since C++ handlers
// accept no other kind, and C++ must count it. Otherwise it is a native one, which needs the
// unwinder alone. Everything else, such as a thread's cancellation, is foreign.
#ifndef GRAFT_EXCEPTION_EXCEPTION_H
#define GRAFT_EXCEPTION_EXCEPTION_H

#include <objc/objc.h>
#include <unwind.h>

#include "base/compiler.h"

#define NATIVE_EXCEPTION_CLASS 0x475246544f424a43U // "GRFTOBJC": the vendor, then the language

// An entry in a thread's stack of exceptions whose handlers have begun and not ended.
typedef struct caught {
    struct caught *outer;
    struct _Unwind_Exception *exception;
    const struct cxx_library *cxx; // its owner, if it is a C++ exception
    unsigned handlers;             // more than one if it was rethrown and caught inside a handler
    bool in_flight;
    bool forced; // the thread is exiting
} caught_t;

// Where a frame resumes. The selector tells the landing pad which clause was chosen.
typedef struct {
    uintptr_t pad;
    int64_t selector;
} landing_t;

// It lives while it is in flight or has a handler.
typedef struct {
    struct _Unwind_Exception header;
    id object;
    id retained; // nil if the object has no reference count
    caught_t caught;
    landing_t handler; // what the search found, if that was in a frame of ours
    bool any_handler_will_do;
} native_exception_t;

// NULL for any other kind.
static inline native_exception_t *exception_as_native(struct _Unwind_Exception *exception)
{
    return exception->exception_class == NATIVE_EXCEPTION_CLASS ? (native_exception_t *)exception
                                                                : NULL;
}

// Sends `retain`, and gives what exception_release must be given at the end.
id exception_retain(id object);
void exception_release(id retained);

// Retains the object.
native_exception_t *exception_create_native(id object);

#endif
