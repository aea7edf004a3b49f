// Returning an autoreleased object from one ARC method to another. Needs -fobjc-arc.
#include "harness.h"

@interface Owner : BenchRoot {
  @public
    id owned;
}
- (id)owned;
@end

@implementation Owner
- (id)owned
{
    return owned;
}
@end

static Owner *owner;
static __weak id observer;

static void make_owner(void)
{
    owner = [[Owner alloc] init];
    owner->owned = [[Owner alloc] init];
}

// The callee retains and autoreleases; the caller takes ownership and releases.
static void arc_return(long count)
{
    __unsafe_unretained Owner *receiver = owner;
    __unsafe_unretained id expected = receiver->owned;
    REPEAT_IN_POOLS(count, {
        __attribute__((objc_precise_lifetime)) id result = [receiver owned];
        CHECK(result == expected);
    });
}

static void verify_owned_dies(void)
{
    observer = owner->owned;
    owner->owned = nil;
    CHECK(observer == nil);
}

const Case arc_cases[] = {
    {.name = "arc_return", .setup = make_owner, .run = arc_return, .verify = verify_owned_dies},
    {0},
};
