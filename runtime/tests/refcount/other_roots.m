// Any root class can be built on the _objc_root functions, and always gets messages.
// RUN:
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES

#import "objects.h"

__attribute__((objc_root_class))
@interface Root {
    Class isa;
}
@end

@implementation Root
+ (id)alloc
{
    note("alloc");
    return _objc_rootAlloc(self);
}

+ (id)allocWithZone:(void *)zone
{
    note("allocWithZone");
    return _objc_rootAllocWithZone(self, zone);
}

- (id)init
{
    note("init");
    return _objc_rootInit(self);
}

- (id)retain
{
    note("retain");
    return _objc_rootRetain(self);
}

- (void)release
{
    note("release");
    _objc_rootRelease(self);
}

- (id)autorelease
{
    note("autorelease");
    return _objc_rootAutorelease(self);
}

- (BOOL)allowsWeakReference
{
    return !_objc_rootIsDeallocating(self);
}

- (BOOL)retainWeakReference
{
    return _objc_rootTryRetain(self);
}

- (void)dealloc
{
    note("dealloc");
    _objc_rootDealloc(self);
}
@end

int main(void)
{
    id object = objc_alloc_init(objc_getClass("Root")), slot;
    CHECK_NOTES("alloc allocWithZone init");
    CHECK_EQUAL(_objc_rootHash(object), object);
    objc_initWeak(&slot, object);
    @autoreleasepool {
        objc_autorelease(objc_retain(object));
        CHECK(objc_loadWeakRetained(&slot) == object);
        CHECK_EQUAL(_objc_rootRetainCount(object), 3);
    }
    CHECK_NOTES("retain autorelease release");
    objc_release(object);
    objc_release(object);
    CHECK_NOTES("release release dealloc");
    CHECK(slot == nil);

    // They bypass overrides, and one of them leaves -dealloc to its caller.
    object = chatty("o");
    CHECK(_objc_rootRetain(object) == object);
    CHECK(!_objc_rootReleaseWasZero(object));
    CHECK(_objc_rootReleaseWasZero(object));
    CHECK(_objc_rootIsDeallocating(object));
    CHECK_NOTES("");
    [object dealloc];
    CHECK_NOTES("~o");
}
