// An object returned from ARC code to ARC code never enters the pool; any other caller gets an
// ordinary autoreleased object.
// SOURCE: arc_calls.m

#import "objects.h"
#import "parts/arc_calls.h"
#import "threads.h"

static Class result_class;

id make_result(void) { return make(result_class, "o"); }

static id returns_manually(void) { return [make_result() autorelease]; }

static void handed_over(void)
{
    result_class = [Chatty class];
    @autoreleasepool {
        keep_result(returns_fresh);
        CHECK_NOTES("kept o.release ~o");
        claim_result_unsafely(returns_fresh);
        CHECK_NOTES("o.release ~o claimed");
    }
    CHECK_NOTES("");

    id object = tracked("held");
    hold(object);
    @autoreleasepool {
        keep_result(returns_held);
        claim_result_unsafely(returns_held);
        CHECK_EQUAL([object retainCount], 2);
    }
    hold(nil);
    [object release];
    CHECK_NOTES("kept claimed ~held");
}

static void not_handed_over(void)
{
    result_class = [Tracked class];
    @autoreleasepool {
        keep_result(returns_manually);
        CHECK_NOTES("kept");
    }
    CHECK_NOTES("~o");

    @autoreleasepool {
        id object = returns_fresh();
        // A later claim of the same object must not take the pool's reference.
        hold(object);
        keep_result(returns_held);
        hold(nil);
        @autoreleasepool {
            returns_fresh();
        }
        CHECK_NOTES("kept ~o");
        CHECK_EQUAL([object retainCount], 1);
    }
    CHECK_NOTES("~o");

    on_another_thread(^{
        returns_fresh();
    });
    CHECK_NOTES("~o");
}

int main(void)
{
    handed_over();
    not_handed_over();
}
