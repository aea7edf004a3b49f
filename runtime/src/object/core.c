// What every object can be asked, and NSObject's answers as functions.
#include <objc/objc-internal.h>

#include "base/log.h"
#include "class/isa.h"
#include "class/realize.h"
#include "class/shortcuts.h"
#include "dispatch/initialize.h"
#include "dispatch/send.h"
#include "object/lifetime.h"

Class object_getClass(id obj) { return object_class(obj); }

BOOL object_isClass(id obj) { return class_isMetaClass(object_class(obj)); }

Class object_setClass(id obj, Class cls)
{
    if (!obj || !cls)
        return Nil;
    if (!object_has_isa(obj))
        log_fatal("%s: the tagged pointer %p cannot become a %s", __func__, (void *)obj,
                  class_name(cls));
    class_initialize(cls);
    uintptr_t isa = isa_load(obj);
    // A class is realized together with what its isa points at, so that must still be its own.
    if (class_is_meta(cls) && isa)
        class_realize(isa_class(isa));
    uintptr_t changed;
    do
        changed = isa ? (isa & ~ISA_CLASS_MASK) | (uintptr_t)cls : isa_for_new_object(cls);
    while (!__atomic_compare_exchange_n(isa_of(obj), &isa, changed, true, __ATOMIC_RELEASE,
                                        __ATOMIC_RELAXED));
    return isa_class(isa);
}

void *object_getIndexedIvars(id obj)
{
    return object_has_isa(obj) ? (char *)obj + class_getInstanceSize(object_class(obj)) : NULL;
}

id _objc_rootInit(id obj) { return obj; }

uintptr_t _objc_rootHash(id obj) { return (uintptr_t)obj; }

id objc_opt_new(Class cls)
{
    return class_with_standard_core((id)cls) ? objc_alloc_init(cls)
                                             : send_object((id)cls, KNOWN_SEL(new));
}

id objc_opt_self(id obj)
{
    return class_with_standard_core(obj) ? obj : send_object(obj, KNOWN_SEL(self));
}

Class objc_opt_class(id obj)
{
    Class own = class_with_standard_core(obj);
    if (!own)
        return (Class)send_object(obj, KNOWN_SEL(class));
    return class_is_meta(own) ? (Class)obj : own;
}

BOOL objc_opt_isKindOfClass(id obj, Class cls)
{
    Class own = class_with_standard_core(obj);
    if (own)
        return class_inherits_from(own, cls);
    return AS_METHOD(BOOL, _graft_msgSend, Class)(obj, KNOWN_SEL(isKindOfClass), cls);
}

BOOL objc_opt_respondsToSelector(id obj, SEL sel)
{
    Class own = class_with_standard_core(obj);
    if (own)
        return class_respondsToSelector(own, sel);
    return AS_METHOD(BOOL, _graft_msgSend, SEL)(obj, KNOWN_SEL(respondsToSelector), sel);
}
