// A forked child starts with every lock released, and the parent keeps its own.

#import "parts/threads.h"

enum { COUNT = 1000 };

static void check_all_are_free(void)
{
    for (size_t i = 0; i < COUNT; i++) {
        CHECK_EQUAL(objc_sync_exit(address(i)), -1);
        CHECK(objc_sync_try_enter(address(i)));
        CHECK_EQUAL(objc_sync_exit(address(i)), 0);
    }
}

int main(void)
{
    for (size_t i = 0; i < COUNT; i++)
        objc_sync_enter(address(i));
    CHECK_CHILD(0, "", check_all_are_free());
    on_another_thread(^long {
        CHECK_CHILD(0, "", check_all_are_free());
        return 0;
    });
    for (size_t i = 0; i < COUNT; i++)
        CHECK_EQUAL(objc_sync_exit(address(i)), 0);
}
