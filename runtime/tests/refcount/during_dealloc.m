// Once the count reaches zero, nothing brings the object back or kills it twice.
// RUN:
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES

#import "objects.h"
#import "threads.h"

static void check_dying(id self)
{
    CHECK_EQUAL([self retainCount], 0);
    CHECK(_objc_rootIsDeallocating(self) && !_objc_rootTryRetain(self));
    for (int i = 0; i < 70000; i++)
        CHECK(objc_retain(self) == self);
    CHECK_EQUAL([self retainCount], 0);
    CHECK(!_objc_rootTryRetain(self) && !objc_isUniquelyReferenced(self));
    for (int i = 0; i < 150000; i++)
        objc_release(self);
    CHECK(!_objc_rootReleaseWasZero(self));
    objc_release(objc_retain(self));
    objc_autorelease(self); // The pool would otherwise release freed memory.
    CHECK_EQUAL([self retainCount], 0);
    CHECK(object_getClass(self) == [Tracked class]);
}

@interface Deferred : Tracked
@end
@implementation Deferred
- (void)_objc_initiateDealloc
{
    note("initiate");
}
@end

@interface DeferredChild : Deferred
@end
@implementation DeferredChild
@end

static void check_deferred(Class cls)
{
    id object = make(cls, "o"), slot;
    objc_initWeak(&slot, object);
    [object release];
    CHECK_NOTES("initiate");
    CHECK(objc_loadWeakRetained(&slot) == nil);
    on_another_thread(^{
        [object dealloc];
    });
    CHECK_NOTES("~o");
    CHECK(slot == nil);
}

int main(void)
{
    @autoreleasepool {
        during_dealloc(tracked("alone"), ^(id self) {
            check_dying(self);
        });
        id shared = tracked("shared"), slot;
        objc_initWeak(&slot, shared);
        during_dealloc(shared, ^(id self) {
            check_dying(self);
        });
    }
    CHECK_NOTES("~alone ~shared");

    Class earlier = subclass([Deferred class], "Earlier");
    [make(earlier, "o") release];
    CHECK_NOTES("~o");
    _class_setCustomDeallocInitiation([Deferred class]);
    check_deferred([Deferred class]);
    check_deferred(earlier);
    check_deferred([DeferredChild class]);
    check_deferred(subclass([Deferred class], "Later"));
}
