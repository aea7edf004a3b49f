// Has AddressSanitizer report a message to a freed object as what it is.
//
// The messengers and the runtime are not instrumented. The sanitizer keeps a small number in the
// first word of a freed block, so they take that for the isa, and fault. Our handler of the fault
// looks in the registers for the object, and asks for the usual report on it. A program without the
// sanitizer gets no handler, and no path that works is any longer.
#ifndef GRAFT_OBJECT_SANITIZER_H
#define GRAFT_OBJECT_SANITIZER_H

void sanitizer_initialize(void);

#endif
