#import "check.h"
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/objc-sync.h>
#import <pthread.h>

static inline void *call_block(void *block) { return (void *)((long (^)(void))block)(); }

static inline long on_another_thread(long (^body)(void))
{
    pthread_t thread;
    void *result;
    CHECK_EQUAL(pthread_create(&thread, NULL, call_block, (void *)body), 0);
    CHECK_EQUAL(pthread_join(thread, &result), 0);
    return (long)result;
}

static inline bool is_locked(id object)
{
    return on_another_thread(^long {
        return !objc_sync_try_enter(object) || objc_sync_exit(object) != OBJC_SYNC_SUCCESS;
    });
}

// A lock is keyed by its address alone, so these can stand for objects. Any message would crash.
static inline id address(size_t index) { return (id)(16 * (index + 1)); }
