// Each weak entry point, and what it leaves in the slot.
// RUN:
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES

#import "objects.h"

@interface Lazy : NSObject
@end
@implementation Lazy
+ (void)initialize
{
    note("initialize");
}
@end

static void storing_and_loading(void)
{
    id one = tracked("one"), two = tracked("two"), slot = (id)0xbad;
    CHECK(objc_initWeak(&slot, nil) == nil && slot == nil);
    CHECK(objc_loadWeakRetained(&slot) == nil && objc_loadWeak(&slot) == nil);
    CHECK(objc_storeWeak(&slot, one) == one && slot == one);
    CHECK(objc_storeWeak(&slot, one) == one);
    CHECK_EQUAL([one retainCount], 1);
    CHECK(objc_loadWeakRetained(&slot) == one);
    CHECK_EQUAL([one retainCount], 2);
    [one release];
    CHECK(objc_storeWeakOrNil(&slot, two) == two);
    [one release];
    CHECK_NOTES("~one");
    @autoreleasepool {
        CHECK(objc_loadWeak(&slot) == two);
        [two release];
        CHECK_NOTES("");
    }
    CHECK_NOTES("~two");
    CHECK(slot == nil);
}

static void copying_moving_and_destroying(void)
{
    id object = tracked("o"), source, copy, moved, destroyed;
    CHECK(objc_initWeakOrNil(&source, object) == object);
    objc_copyWeak(&copy, &source);
    objc_moveWeak(&moved, &source);
    CHECK(copy == object && moved == object && source == nil);
    objc_initWeak(&destroyed, object);
    objc_destroyWeak(&destroyed);
    CHECK(destroyed == object);
    source = object; // No longer a weak slot, so it is not cleared.
    [object release];
    CHECK_NOTES("~o");
    CHECK(copy == nil && moved == nil && destroyed == object && source == object);

    objc_copyWeak(&source, &copy);
    objc_moveWeak(&destroyed, &moved);
    CHECK(source == nil && destroyed == nil);
}

static void an_overwritten_slot_is_left_alone(void)
{
    id object = [NSObject new], slot;
    objc_initWeak(&slot, object);
    slot = [NSObject class];
    CHECK_LOGS("objc[*weak", [object release]);
    CHECK(slot == [NSObject class]);
}

static void a_weak_reference_initializes_the_class(void)
{
    id object = class_createInstance(objc_getClass("Lazy"), 0), slot;
    CHECK_NOTES("");
    objc_initWeak(&slot, object);
    CHECK_NOTES("initialize");
    [object release];
    CHECK(slot == nil);
}

int main(void)
{
    storing_and_loading();
    copying_moving_and_destroying();
    an_overwritten_slot_is_left_alone();
    a_weak_reference_initializes_the_class();
}
