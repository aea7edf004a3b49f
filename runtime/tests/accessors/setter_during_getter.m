// A value that an atomic getter is retaining outlives a setter that drops it at that very moment.

#import "objects.h"
#import "threads.h"

static void (^before_retain)(void);

@interface Hesitant : Tracked
@end
@implementation Hesitant
- (id)retain
{
    void (^action)(void) = before_retain;
    before_retain = NULL;
    if (action)
        action();
    return [super retain];
}
@end

@interface Holder : NSObject
@property (retain) id value;
@end
@implementation Holder
@end

static void check_accessors(id (^get)(void), void (^set)(id value), void (^drop)(void))
{
    id value = make([Hesitant class], "v");
    set(value);
    [value release];
    @autoreleasepool {
        // The inner getter finishes first, and must leave the value to the outer one.
        void (^drop_elsewhere)(void) = ^{
            on_another_thread(drop);
        };
        before_retain = ^{
            before_retain = drop_elsewhere;
            @autoreleasepool {
                CHECK(get() == value);
            }
            CHECK(get() == nil);
        };
        CHECK(get() == value);
        CHECK_NOTES("");
        CHECK_EQUAL([value retainCount], 1);
    }
    CHECK_NOTES("~v");
}

int main(void)
{
    Holder *holder = [Holder new];
    check_accessors(
        ^{
            return holder.value;
        },
        ^(id value) {
            holder.value = value;
        },
        ^{
            holder.value = nil;
        });

    id (^get)(void) = ^{
        return objc_getAssociatedObject(holder, NULL);
    };
    void (^set)(id) = ^(id value) {
        objc_setAssociatedObject(holder, NULL, value, OBJC_ASSOCIATION_RETAIN);
    };
    check_accessors(get, set, ^{
        set(nil);
    });
    check_accessors(get, set, ^{
        objc_removeAssociatedObjects(holder);
    });
    [holder release];
}
