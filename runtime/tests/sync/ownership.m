// A lock is recursive, belongs to one thread, and is released by an exception.

#import "parts/threads.h"

int main(void)
{
    id object = address(0);
    CHECK_EQUAL(objc_sync_exit(object), -1);
    CHECK_EQUAL(objc_sync_enter(object), 0);
    CHECK(objc_sync_try_enter(object));
    CHECK_EQUAL(on_another_thread(^long {
                    return objc_sync_exit(object);
                }),
                -1);
    CHECK_EQUAL(objc_sync_exit(object), 0);
    CHECK(is_locked(object));
    CHECK_EQUAL(objc_sync_exit(object), 0);
    CHECK(!is_locked(object));
    CHECK_EQUAL(objc_sync_exit(object), -1);

    id nothing = nil;
    CHECK_EQUAL(objc_sync_enter(nothing), 0);
    CHECK(objc_sync_try_enter(nothing));
    CHECK(!is_locked(nothing));
    CHECK_EQUAL(objc_sync_exit(nothing), 0);

    @try {
        @synchronized(object) {
            CHECK(is_locked(object));
            @throw [NSObject class];
        }
    } @catch (id thrown) {
        note(is_locked(object) ? "locked" : "free");
    }
    CHECK_NOTES("free");
}
