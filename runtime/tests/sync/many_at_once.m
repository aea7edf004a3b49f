// However many locks one thread holds, no other address is blocked, and none stays in memory.

#import "parts/threads.h"
#import <malloc.h>

enum { COUNT = 4000 };

static size_t bytes_in_use(void)
{
#ifdef __GLIBC__
    return mallinfo2().uordblks;
#else
    return 0;
#endif
}

static long count_locked(size_t first)
{
    return on_another_thread(^long {
        long locked = 0;
        for (size_t i = first; i < first + COUNT; i++)
            locked += !objc_sync_try_enter(address(i)) || objc_sync_exit(address(i));
        return locked;
    });
}

int main(void)
{
    CHECK_EQUAL(count_locked(0), 0);
    size_t before = bytes_in_use();
    for (size_t i = 0; i < COUNT; i++)
        objc_sync_enter(address(i));
    CHECK_EQUAL(count_locked(0), COUNT);
    CHECK_EQUAL(count_locked(COUNT), 0);

    // The earliest go first, which frees the slots and leaves the records.
    for (size_t i = 0; i < COUNT; i++) {
        CHECK(objc_sync_try_enter(address(i)));
        CHECK_EQUAL(objc_sync_exit(address(i)), 0);
        CHECK_EQUAL(objc_sync_exit(address(i)), 0);
        CHECK_EQUAL(objc_sync_exit(address(i)), -1);
        if (i == COUNT / 2 - 1)
            CHECK_EQUAL(count_locked(0), COUNT / 2);
    }
    CHECK_EQUAL(count_locked(0), 0);
    CHECK(bytes_in_use() < before + 32 * 1024); // malloc caches a few freed blocks of each size
}
