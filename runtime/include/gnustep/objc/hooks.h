// Variables through which GNUstep Base takes part in forwarding, loading and weak references.
// All start as NULL, and the runtime then behaves as Apple's does.
#ifndef GRAFT_GNUSTEP_HOOKS_H
#define GRAFT_GNUSTEP_HOOKS_H

#include <objc/objc.h>

#include "slot.h"

struct objc_category;

// The default forward handler asks the next three, in this order.

// Another receiver for a message that has no method, or nil.
OBJC_EXPORT id (*objc_proxy_lookup)(id receiver, SEL selector);

// The function to call for such a message, or NULL.
OBJC_EXPORT IMP (*__objc_msg_forward2)(id receiver, SEL selector);

// The same as a slot. It is asked only while the hook above is not set.
OBJC_EXPORT struct objc_slot *(*__objc_msg_forward3)(id receiver, SEL selector);

// Told of each class (with NULL) and each category of an image, before dlopen returns.
OBJC_EXPORT void (*_objc_load_callback)(Class cls, struct objc_category *category);

// Stands in for -retainWeakReference, where a class has its own retain and release but not that
// method. It returns the object, or nil if a weak reference should no longer give it.
OBJC_EXPORT id (*_objc_weak_load)(id object);

#endif
