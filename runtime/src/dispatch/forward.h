// Where a message goes when no method answers it and the program has set no handler.
#ifndef GRAFT_DISPATCH_FORWARD_H
#define GRAFT_DISPATCH_FORWARD_H

#include <objc/objc.h>

#include "base/compiler.h"

// What GNUstep's forwarding hooks would run for this message; NULL if they are unset or decline.
IMP forward_ask_hooks(id receiver, SEL sel);

// Reports the message and aborts. `note` follows the text.
EXPORTED _Noreturn void _graft_unrecognizedSelector(id receiver, SEL sel, const char *note);

#endif
