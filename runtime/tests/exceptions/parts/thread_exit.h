// A thread that exits or is cancelled runs its cleanups and @finally blocks, and cannot be stopped.

#import "errors.h"
#import <objc/objc-internal.h>
#import <objc/objc-sync.h>
#import <pthread.h>

static void note_cleanup(int *unused) { note("cleanup"); }

static void exit_thread(void) { pthread_exit((void *)7); }

static void cancel_thread(void)
{
    pthread_cancel(pthread_self());
    pthread_testcancel();
}

static void *leave_from_deep_inside(void *leave)
{
    @try {
        @synchronized([Error class]) {
            @try {
                __attribute__((cleanup(note_cleanup), unused)) int guard;
                @try {
                    throw_object([Unrelated class]);
                } @catch (id caught) {
                    ((void (*)(void))leave)();
                }
            } @catch (id caught) {
                note("id");
            } @catch (...) {
                note("anything");
            }
            note("survived");
        }
    } @finally {
        note("finally");
    }
    return NULL;
}

static void check_thread_ends(void (*leave)(void), void *expected)
{
    pthread_t thread;
    void *result;
    CHECK_EQUAL(pthread_create(&thread, NULL, leave_from_deep_inside, (void *)leave), 0);
    CHECK_EQUAL(pthread_join(thread, &result), 0);
    CHECK_EQUAL(result, expected);
#ifdef __GLIBC__ // musl unwinds nothing
    CHECK_NOTES("cleanup anything finally");
    CHECK(objc_sync_try_enter([Error class]));
    objc_sync_exit([Error class]);
#else
    CHECK_NOTES("");
    (void)cancel_thread;
#endif
}

static void check_thread_exit(void)
{
    check_thread_ends(exit_thread, (void *)7);
#ifdef __GLIBC__
    check_thread_ends(cancel_thread, PTHREAD_CANCELED);
#endif
}
