// Under ARC, a block is an object like any other, and takes its side data with it.

#import "tracked.h"

typedef id (^getter_t)(void);

static __weak id watched;

@interface Watcher : NSObject
@end
@implementation Watcher
- (void)dealloc
{
    note(watched ? "visible" : "gone");
}
@end

__attribute__((noinline)) static getter_t make_getter(id object)
{
    __block id shared = object;
    __weak id weak = object;
    return ^{
        return weak == object ? shared : nil;
    };
}

// It captures no object, and so has no helpers.
__attribute__((noinline)) static id make_plain(int value)
{
    return ^{
        return value;
    };
}

static void check_blocks_are_objects(void)
{
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) getter_t getter = make_getter([Watcher new]);
        watched = getter;
        CHECK([((getter_t)watched)() isKindOfClass:[Watcher class]]);
        CHECK_NOTES("");
    }
    CHECK_NOTES("gone");
    CHECK(watched == nil);

    static char key;
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) id block = make_plain(5);
        objc_setAssociatedObject(block, &key, [Tracked new], OBJC_ASSOCIATION_RETAIN);
        watched = block;
        CHECK([objc_getAssociatedObject(block, &key) isKindOfClass:[Tracked class]]);
        CHECK_EQUAL(((int (^)(void))block)(), 5);
        CHECK_NOTES("");
    }
    CHECK_NOTES("dealloc");
    CHECK(watched == nil);

    id global = ^{
    };
    watched = global;
    CHECK(watched != nil);
}
