// Objects thrown as C++ exceptions.
#ifndef GRAFT_EXCEPTION_CXX_EXCEPTION_H
#define GRAFT_EXCEPTION_CXX_EXCEPTION_H

#include "exception/cxx_runtime.h"
#include "exception/single_pass.h"

// Retains the object. The thrown value follows the header.
struct _Unwind_Exception *cxx_create_exception(id object);

// False if the library is not one that a single pass can stand in for.
bool cxx_begin_single_pass(struct _Unwind_Exception *header);
void cxx_undo_single_pass(void);

// Not declared _Noreturn, so that it can leave by a tail call and give the unwinder one frame less.
void cxx_raise(struct _Unwind_Exception *header);

// Throws through the first C++ library, which must exist. This adds no frame either.
ALWAYS_INLINE void cxx_throw(id object)
{
    struct _Unwind_Exception *header = cxx_create_exception(object);
    if (cxx_begin_single_pass(header)) {
        single_pass_try(header);
        cxx_undo_single_pass();
    }
    cxx_raise(header);
}

#endif
