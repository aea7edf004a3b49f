// Foundation's own classes by their addresses, and objects that are static data.
#ifndef GRAFT_SUPPORT_KNOWN_CLASSES_H
#define GRAFT_SUPPORT_KNOWN_CLASSES_H

#include <objc/objc-internal.h>

// A class by its address, which needs no lookup and does not realize it.
#define DECLARE_KNOWN_CLASS(name) \
    extern struct objc_class known_class_##name __asm__("OBJC_CLASS_$_" #name) \
        __attribute__((visibility("default")))
#define KNOWN_CLASS(name) ((Class) & known_class_##name)

// Defines an object that exists before any +load runs. It has `words` of zeros.
#define STATIC_OBJECT(variable, name, words) \
    static void *variable[1 + (words)] __attribute__((aligned(16))) = {&known_class_##name}

// For the class of such an object.
// clang-format off
#define IMMORTAL_METHODS \
    - (instancetype)retain { return self; } \
    - (oneway void)release {} \
    - (instancetype)autorelease { return self; } \
    - (NSUInteger)retainCount { return NSUIntegerMax; } \
    - (BOOL)allowsWeakReference { return YES; } \
    - (BOOL)retainWeakReference { return YES; }
// clang-format on

// The class of an object that is neither nil nor tagged. Its isa also holds its reference count.
static inline Class untagged_class(id object)
{
    return (Class)(__atomic_load_n((uintptr_t *)object, __ATOMIC_RELAXED) & 0xfffffffffff8);
}

// Nil for nil, and for a tagged pointer.
static inline Class heap_class(id object)
{
    return !object || _objc_isTaggedPointer(object) ? Nil : untagged_class(object);
}

// Whether the object's class has another method for the selector than `cls` has.
static inline bool object_overrides(id object, SEL selector, Class cls)
{
    return object_getMethodImplementation(object, selector) !=
           class_getMethodImplementation(cls, selector);
}

#endif
