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

// Unlike the messenger, this does not need to know which register holds the receiver.
static id answer_for_nil(void) { return ((id(*)(id, SEL))_graft_msgSend)(nil, NULL); }

#ifdef __x86_64__
// Here the entry point depends on where the result comes back: through memory, which displaces the
// receiver, or on the x87 stack.

static const char *result_type(Class cls, SEL selector)
{
    Method method = class_getInstanceMethod(cls, selector);
    const char *types = method ? method_getTypeEncoding(method) : sel_getType_np(selector);
    return objc_skip_type_qualifiers(types ? types : "");
}

static bool returns_in_memory(const char *type)
{
    return (*type == _C_STRUCT_B || *type == _C_UNION_B) && objc_sizeof_type(type) > 16;
}

static IMP forwarding_imp(Class cls, SEL selector)
{
    return returns_in_memory(result_type(cls, selector)) ? (IMP)_objc_msgForward_stret
                                                         : (IMP)_objc_msgForward;
}

static IMP nil_imp(SEL selector)
{
    const char *type = result_type(Nil, selector);
    if (returns_in_memory(type))
        return (IMP)objc_msgSend_stret;
    if (type[0] == _C_COMPLEX && type[1] == _C_LNG_DBL)
        return (IMP)objc_msgSend_fp2ret;
    return *type == _C_LNG_DBL ? (IMP)objc_msgSend_fpret : (IMP)answer_for_nil;
}
#else
#  define forwarding_imp(cls, selector) ((IMP)_objc_msgForward)
#  define nil_imp(selector) ((IMP)answer_for_nil)
#endif

static IMP lookup(id receiver, Class cls, SEL selector)
{
    if (!receiver)
        return nil_imp(selector);
    IMP imp = class_getMethodImplementation(cls, selector);
    if (likely(imp != (IMP)_objc_msgForward))
        return imp;
    // Only a forwarding entry point can hand a message to another receiver.
    id target = objc_proxy_lookup ? objc_proxy_lookup(receiver, selector) : nil;
    IMP hooked = target ? NULL : forward_ask_hooks(receiver, selector);
    return hooked ? hooked : forwarding_imp(object_class(target), selector);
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
