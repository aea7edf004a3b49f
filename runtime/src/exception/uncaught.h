// The end of a program whose exception has no handler.
#ifndef GRAFT_EXCEPTION_UNCAUGHT_H
#define GRAFT_EXCEPTION_UNCAUGHT_H

#include <objc/objc.h>

// Runs the uncaught-exception handler and, unless that exits, logs the class of the object.
void uncaught_report(id object);

#endif
