// A class that counts for itself is asked before a weak reference is formed or loaded.

#import "objects.h"

static BOOL consents = YES;

@interface Asked : Tracked
@end
@implementation Asked
- (BOOL)allowsWeakReference
{
    note("allows");
    return consents;
}

- (BOOL)retainWeakReference
{
    note("retains");
    return consents && _objc_rootTryRetain(self);
}

- (void)_setWeaklyReferenced
{
    note("referenced");
}
@end

@interface Underneath : Tracked
@end
@implementation Underneath
- (BOOL)_isDeallocating
{
    note("isDeallocating");
    return !consents;
}

- (BOOL)_tryRetain
{
    note("tryRetain");
    return consents && _objc_rootTryRetain(self);
}
@end

// Overrides nothing of the group, so it is told nothing.
@interface Standard : Tracked
@end
@implementation Standard
- (void)_setWeaklyReferenced
{
    note("referenced");
}
@end

__attribute__((objc_root_class))
@interface Mute {
    Class isa;
}
@end
@implementation Mute
@end

static void check_class(Class cls, const char *on_store, const char *on_load)
{
    id object = make(cls, "o"), slot, other;
    consents = YES;
    objc_initWeak(&slot, object);
    CHECK_NOTES(on_store);
    CHECK(objc_loadWeakRetained(&slot) == object);
    CHECK_NOTES(on_load);
    CHECK_EQUAL([object retainCount], 2);
    [object release];

    if (*on_load) {
        consents = NO;
        CHECK(objc_loadWeakRetained(&slot) == nil);
        CHECK(objc_initWeakOrNil(&other, object) == nil);
        CHECK_FATAL(class_getName(cls), objc_initWeak(&other, object));
        check_notes[0] = '\0';
    }
    [object release];
    CHECK_NOTES("~o");
    CHECK(slot == nil);
}

int main(void)
{
    check_class([Asked class], "allows referenced", "retains");
    check_class([Underneath class], "isDeallocating", "tryRetain");
    check_class([Standard class], "", "");

    // With neither method, Apple's runtime ends in forwarding. Here the reference reads as nil.
    id mute = class_createInstance(objc_getClass("Mute"), 0), slot;
    objc_initWeakOrNil(&slot, mute);
    CHECK(objc_loadWeakRetained(&slot) == nil);
    object_dispose(mute);
    CHECK(slot == nil);
}
