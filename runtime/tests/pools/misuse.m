// A stale token is fatal, and a pool can be printed.

#import "objects.h"
#import "threads.h"

static void pop_after_outer(void)
{
    void *outer = objc_autoreleasePoolPush();
    [[NSObject new] autorelease];
    void *inner = objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(outer);
    objc_autoreleasePoolPop(inner);
}

static void pop_after_reuse(void)
{
    void *stale = objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(stale);
    for (int i = 0; i < 3; i++)
        [[NSObject new] autorelease];
    objc_autoreleasePoolPop(stale);
}

int main(void)
{
    @autoreleasepool {
        id object = [tracked("o") autorelease];
        CHECK_FATAL("objc[*pool", pop_after_outer());
        CHECK_FATAL("objc[*pool", pop_after_reuse());

        char pattern[64];
        snprintf(pattern, sizeof pattern, "%p*Tracked", (void *)object);
        CHECK_LOGS(pattern, _objc_autoreleasePoolPrint());
    }
    CHECK_NOTES("~o");
}
