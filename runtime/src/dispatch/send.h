// Messages that the runtime itself sends.
#ifndef GRAFT_DISPATCH_SEND_H
#define GRAFT_DISPATCH_SEND_H

#include <objc/objc.h>

#include "base/compiler.h"
#include "selector/known.h"

// objc_msgSend under a name that no stub takes over.
EXPORTED void _graft_msgSend(void);

// A function or an IMP, as a method with this result and these arguments after the selector.
#define AS_METHOD(result, imp, ...) ((result(*)(id, SEL, ##__VA_ARGS__))(imp))

static inline id send_object(id receiver, SEL sel)
{
    return AS_METHOD(id, _graft_msgSend)(receiver, sel);
}

static inline void send_void(id receiver, SEL sel)
{
    AS_METHOD(void, _graft_msgSend)(receiver, sel);
}

static inline BOOL send_bool(id receiver, SEL sel)
{
    return AS_METHOD(BOOL, _graft_msgSend)(receiver, sel);
}

// For allocWithZone: and the copying methods. The zone is always NULL.
static inline id send_with_zone(id receiver, SEL sel)
{
    return AS_METHOD(id, _graft_msgSend, void *)(receiver, sel, NULL);
}

#endif
