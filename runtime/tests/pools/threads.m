// Each thread has its own pools, and its exit drains what it left.

#import "threads.h"
#import "objects.h"

static pthread_key_t key;

static void autorelease_late(void *name) { [tracked(name) autorelease]; }

int main(void)
{
    @autoreleasepool {
        [tracked("main") autorelease];
        on_another_thread(^{
            [tracked("poolless") autorelease];
        });
        CHECK_NOTES("~poolless");

        on_another_thread(^{
            [tracked("a") autorelease];
            objc_autoreleasePoolPush();
            [tracked("b") autorelease];
            objc_autoreleasePoolPush();
            Tracked *last = [tracked("c") autorelease];
            last->lastWords = ^(id self) {
                [tracked("late") autorelease];
            };
            pthread_exit(NULL);
        });
        CHECK_NOTES("~c ~late ~b ~a");

        // Another library's thread destructor may run after the runtime's.
        pthread_key_create(&key, autorelease_late);
        on_another_thread(^{
            [tracked("v") autorelease];
            pthread_setspecific(key, "v");
        });
        CHECK_NOTES("~v ~v");

        on_another_thread(^{
            objc_autoreleasePoolPush();
        });
    }
    CHECK_NOTES("~main");
}
