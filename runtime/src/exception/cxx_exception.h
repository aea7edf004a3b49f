// Objects thrown as C++ exceptions.
#ifndef GRAFT_EXCEPTION_CXX_EXCEPTION_H
#define GRAFT_EXCEPTION_CXX_EXCEPTION_H

#include "exception/cxx_runtime.h"

// Retains the object and throws it through the first C++ library, which must exist. Not declared
// _Noreturn, so that it can leave by a tail call and give the unwinder one frame less.
void cxx_throw(id object);

#endif
