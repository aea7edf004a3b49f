// Pools drain last in, first out, together with whatever lies above them.
// RUN:
// RUN: OBJC_DEBUG_POOL_ALLOCATION=YES
// RUN: OBJC_DISABLE_AUTORELEASE_COALESCING=YES
// RUN: OBJC_DISABLE_AUTORELEASE_COALESCING_LRU=YES

#import "objects.h"

static void nested(void)
{
    void *outer = objc_autoreleasePoolPush();
    [tracked("a") autorelease];
    void *inner = objc_autoreleasePoolPush();
    [tracked("b") autorelease];
    [tracked("c") autorelease];
    objc_autoreleasePoolPop(inner);
    CHECK_NOTES("~c ~b");
    [tracked("d") autorelease];
    objc_autoreleasePoolPush();
    objc_autoreleasePoolPush();
    [tracked("e") autorelease];
    objc_autoreleasePoolPop(outer);
    CHECK_NOTES("~e ~d ~a");
}

static void a_drain_takes_what_it_autoreleases(id counted)
{
    Tracked *object = tracked("first");
    object->lastWords = ^(id self) {
        @autoreleasepool {
            [tracked("inner") autorelease];
        }
        for (int i = 0; i < 3000; i++)
            [[[NSObject new] autorelease] self], [[counted retain] autorelease];
        [tracked("late") autorelease];
    };
    @autoreleasepool {
        [tracked("bottom") autorelease];
        [object autorelease];
    }
    CHECK_NOTES("~first ~inner ~late ~bottom");
    CHECK_EQUAL([counted retainCount], 1);
}

// Wherever a pool begins and ends among the pages, it releases its own entries and no others.
static void every_boundary(id one, id two)
{
    @autoreleasepool {
        for (unsigned long depth = 1; depth < 2500; depth++) {
            [[one retain] autorelease];
            [[NSObject new] autorelease];
            @autoreleasepool {
                [[one retain] autorelease];
                [[two retain] autorelease];
                [[one retain] autorelease];
            }
            CHECK_EQUAL([one retainCount], depth + 1);
            CHECK_EQUAL([two retainCount], 1);
        }
    }
    CHECK_EQUAL([one retainCount], 1);
}

static void many_repeats(id object)
{
    @autoreleasepool {
        for (int i = 0; i < 200000; i++)
            [[object retain] autorelease];
        CHECK_EQUAL([object retainCount], 200001);
    }
    CHECK_EQUAL([object retainCount], 1);
}

@interface Counter : Tracked
@end

static long releases;

@implementation Counter
- (oneway void)release
{
    releases++;
    [super release];
}
@end

// Long runs are merged, in a pool that has others under it. Each repeat is still a release, in
// order.
static void runs_keep_their_order(id plain)
{
    Counter *counter = [Counter new];
    Tracked *between = tracked("between");
    between->lastWords = ^(id self) {
        CHECK_EQUAL(releases, 30000);
        CHECK_EQUAL([plain retainCount], 1 + 1 + 50000);
    };
    @autoreleasepool {
        [[plain retain] autorelease];
        @autoreleasepool {
            for (int i = 0; i < 50000; i++)
                [[plain retain] autorelease];
            [between autorelease];
            for (int i = 0; i < 30000; i++)
                [[counter retain] autorelease];
            for (int i = 0; i < 20000; i++)
                [[plain retain] autorelease];
        }
        CHECK_NOTES("~between");
        CHECK_EQUAL([plain retainCount], 2);
    }
    CHECK_EQUAL([counter retainCount], 1);
    object_dispose(counter);
}

int main(void)
{
    id one = [NSObject new], two = [NSObject new];
    nested();
    a_drain_takes_what_it_autoreleases(one);
    every_boundary(one, two);
    many_repeats(one);
    runs_keep_their_order(one);
    [one release];
    [two release];
}
