// Counts stay exact past 16 bits and across threads.

#import "parts/tracked.h"
#import <objc/objc-internal.h>
#import <pthread.h>

enum { MANY = 70000 };

static void *copy_and_release(void *block)
{
    for (int i = 0; i < MANY; i++)
        _Block_copy(block);
    for (int i = 0; i < MANY; i++)
        _Block_release(block);
    return NULL;
}

static id make_block(void)
{
    Tracked *captured = [Tracked new];
    id block = Block_copy(^{
        return captured;
    });
    [captured release];
    return block;
}

static void *release_block(void *block)
{
    _Block_release(block);
    return NULL;
}

int main(void)
{
    id block = make_block();
    for (int i = 0; i < MANY; i++)
        [block retain];
    CHECK_EQUAL([block retainCount], MANY + 1);
    for (int i = 0; i < MANY; i++)
        [block release];

    pthread_t thread;
    CHECK_EQUAL(pthread_create(&thread, NULL, copy_and_release, block), 0);
    copy_and_release(block);
    pthread_join(thread, NULL);
    CHECK_EQUAL([block retainCount], 1);
    [block release];
    CHECK_NOTES("dealloc");

    // A weak load races with the last release.
    for (int round = 0; round < 100; round++) {
        id weak;
        objc_initWeak(&weak, block = make_block());
        CHECK_EQUAL(pthread_create(&thread, NULL, release_block, block), 0);
        for (id (^loaded)(void); (loaded = objc_loadWeakRetained(&weak)); sched_yield()) {
            CHECK(object_getClass(loaded()) == [Tracked class]);
            [loaded release];
        }
        pthread_join(thread, NULL);
        objc_destroyWeak(&weak);
        CHECK_NOTES("dealloc");
    }
}
