// Lookups for code that calls a method's function itself, as GNUstep's own ABI does.

#include <gnustep/objc/encoding.h>
#include <gnustep/objc/extensions.h>
#include <gnustep/objc/hooks.h>
#include <stddef.h>

#include "class/isa.h"
#include "dispatch/forward.h"
#include "dispatch/send.h"

_Static_assert(offsetof(struct objc_slot, selector) == offsetof(method_t, name) &&
                   offsetof(struct objc_slot, types) == offsetof(method_t, types) &&
                   offsetof(struct objc_slot, method) == offsetof(method_t, imp),
               "a slot is a method");

// Only a forwarding entry point can hand a message to another receiver. On x86-64 the receiver's
// register depends on whether the result comes back through memory.
static IMP redirecting_imp(id target, SEL selector)
{
#ifdef __x86_64__
    Method method = class_getInstanceMethod(object_class(target), selector);
    const char *types = method ? method_getTypeEncoding(method) : sel_getType_np(selector);
    const char *result = objc_skip_type_qualifiers(types ? types : "");
    if ((*result == _C_STRUCT_B || *result == _C_UNION_B) && objc_sizeof_type(result) > 16)
        return (IMP)_objc_msgForward_stret;
#else
    (void)target;
    (void)selector;
#endif
    return (IMP)_objc_msgForward;
}

static IMP lookup(id receiver, Class cls, SEL selector)
{
    if (!receiver)
        return (IMP)_graft_msgSend;
    IMP imp = class_getMethodImplementation(cls, selector);
    if (likely(imp != (IMP)_objc_msgForward))
        return imp;
    id target = objc_proxy_lookup ? objc_proxy_lookup(receiver, selector) : nil;
    if (target)
        return redirecting_imp(target, selector);
    IMP hooked = forward_ask_hooks(receiver, selector);
    return hooked ? hooked : imp;
}

IMP objc_msg_lookup(id receiver, SEL selector)
{
    return lookup(receiver, object_class(receiver), selector);
}

IMP objc_msg_lookup_super(struct objc_super *super, SEL selector)
{
    return lookup(super->receiver, super->super_class, selector);
}

struct objc_slot *objc_get_slot(Class cls, SEL selector)
{
    return (struct objc_slot *)class_getInstanceMethod(cls, selector);
}

// The version is read first, so a change during the search leaves the caller with an old one.
struct objc_slot2 *objc_get_slot2(Class cls, SEL selector, uint64_t *version)
{
    if (version)
        *version = load_acquire(&objc_method_cache_version);
    return (struct objc_slot2 *)objc_get_slot(cls, selector);
}
