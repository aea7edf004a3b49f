// Methods for a single object. The object moves to a subclass made for it alone. That class's
// -dealloc moves it back and disposes of the class.

#include <gnustep/objc/extensions.h>
#include <stdio.h>
#include <string.h>

#include "class/isa.h"
#include "dispatch/send.h"

#define PRIVATE_PREFIX "_GraftClassOf_"

// Nil if the object has none. Another subclass, such as an observer's, may have come after it.
static Class private_class_of(id object)
{
    Class cls = object_class(object);
    while (cls && strncmp(class_name(cls), PRIVATE_PREFIX, strlen(PRIVATE_PREFIX)) != 0)
        cls = class_superclass(cls);
    return cls;
}

static Class answer_class(id self) { return class_superclass(private_class_of(self)); }

static void dealloc(id self, SEL selector)
{
    Class private = private_class_of(self);
    // A class that has a subclass must stay.
    if (object_setClass(self, class_superclass(private)) == private)
        objc_disposeClassPair(private);
    send_void(self, selector);
}

// Nil for what cannot change its class: nil, a tagged pointer or a class.
static Class make_private_class(id object)
{
    static uintptr_t serial;
    if (!object_has_isa(object) || object_isClass(object))
        return Nil;
    Class private = private_class_of(object);
    if (private)
        return private;

    char name[64];
    snprintf(name, sizeof name, PRIVATE_PREFIX "%lu",
             __atomic_add_fetch(&serial, 1, __ATOMIC_RELAXED));
    private = objc_allocateClassPair(object_class(object), name, 0);
    if (!private)
        return Nil;
    class_addMethod(private, sel_registerName("class"), (IMP)answer_class, "#16@0:8");
    class_addMethod(private, sel_registerName("dealloc"), (IMP)dealloc, "v16@0:8");
    objc_registerClassPair(private);
    object_setClass(object, private);
    return private;
}

BOOL object_addMethod_np(id object, SEL name, IMP imp, const char *types)
{
    return class_addMethod(make_private_class(object), name, imp, types);
}

IMP object_replaceMethod_np(id object, SEL name, IMP imp, const char *types)
{
    return class_replaceMethod(make_private_class(object), name, imp, types);
}
