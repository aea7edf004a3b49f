// The functions on which a class can build its own allocation and counting.

#import <Foundation/NSDebug.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>

#import "root/root.h"

static bool is_watching;

id NSAllocateObject(Class cls, NSUInteger extraBytes, NSZone *zone)
{
    id object = class_createInstance(cls, extraBytes);
    if (is_watching && object)
        GSDebugAllocationAdd(cls, object);
    return object;
}

void NSDeallocateObject(id object)
{
    if (!object || object_isClass(object))
        return;
    if (is_watching)
        GSDebugAllocationRemove(object_getClass(object), object);
    if (NSZombieEnabled)
        zombie_make(object);
    else
        object_dispose(object);
}

// The isa is not copied, since it holds the reference count.
id NSCopyObject(id object, NSUInteger extraBytes, NSZone *zone)
{
    if (!object || _objc_isTaggedPointer(object))
        return object;
    Class cls = object_getClass(object);
    id copy = NSAllocateObject(cls, extraBytes, zone);
    if (copy)
        memcpy((Class *)copy + 1, (Class *)object + 1,
               class_getInstanceSize(cls) + extraBytes - sizeof(Class));
    return copy;
}

// Every object comes from malloc, so a copy could be in no better zone.
BOOL NSShouldRetainWithZone(id object, NSZone *zone)
{
    return !zone || zone == NSDefaultMallocZone() || zone == [object zone];
}

void NSIncrementExtraRefCount(id object) { _objc_rootRetain(object); }

BOOL NSDecrementExtraRefCountWasZero(id object) { return _objc_rootReleaseWasZero(object); }

NSUInteger NSExtraRefCount(id object) { return _objc_rootRetainCount(object) - 1; }

static id allocate_watched(Class self, SEL selector, NSZone *zone)
{
    return NSAllocateObject(self, 0, zone);
}

void GraftWatchAllocations(void)
{
    if (__atomic_exchange_n(&is_watching, true, __ATOMIC_RELAXED))
        return;
    Class root = [NSObject class];
    method_setImplementation(class_getClassMethod(root, @selector(allocWithZone:)),
                             (IMP)allocate_watched);
    method_setImplementation(class_getInstanceMethod(root, @selector(dealloc)),
                             (IMP)NSDeallocateObject);
}
