// How a messenger asks C where a message should go, with its arguments saved meanwhile.
#ifndef GRAFT_DISPATCH_DETOUR_H
#define GRAFT_DISPATCH_DETOUR_H

#include <objc/objc.h>

#include "base/compiler.h"

// The saved registers, from the receiver on. A change to them reaches the method.
typedef struct {
    id receiver;
    SEL selector;
} message_t;

typedef struct {
    void *result;
    message_t message;
} stret_message_t;

// The four detours. `cls` is where a send to super starts, and Nil for any other send.
IMP lookup_after_miss(message_t *message, Class cls);
IMP forward_by_default(message_t *message);
IMP lookup_after_stret_miss(stret_message_t *saved, Class cls);
IMP forward_stret_by_default(stret_message_t *saved);

// Finds out which registers a detour must save.
void detour_initialize(void);

#endif
