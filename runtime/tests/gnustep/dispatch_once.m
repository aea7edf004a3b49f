// The runtime's own dispatch_once runs its block once, and every caller sees the result.
// FLAGS: -fobjc-arc -Wno-builtin-macro-redefined

#import "check.h"
#import <objc/NSObject.h>
#import <pthread.h>

// As on a system without libdispatch, whether or not one is installed.
#undef __has_include_next
#define __has_include_next(header) 0
#import "../../include/dispatch/dispatch.h"

enum { THREADS = 8, ROUNDS = 200 };

static dispatch_once_t predicates[ROUNDS];
static int runs[ROUNDS];

static void *race(void *unused)
{
    for (int i = 0; i < ROUNDS; i++) {
        dispatch_once(&predicates[i], ^{
            usleep(50);
            runs[i]++;
        });
        CHECK_EQUAL(runs[i], 1);
    }
    return NULL;
}

static void recurse(void *predicate) { dispatch_once_f(predicate, predicate, recurse); }

int main(void)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_create(&threads[i], NULL, race, NULL);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);

    static dispatch_once_t outer, inner;
    dispatch_once(&outer, ^{
        dispatch_once(&inner, ^{
            note("nested");
        });
    });
    CHECK_NOTES("nested");

    static dispatch_once_t thrown;
    @try {
        dispatch_once(&thrown, ^{
            @throw [NSObject new];
        });
    } @catch (id exception) {
        dispatch_once(&thrown, ^{
            note("again");
        });
    }
    CHECK_NOTES("again");

    static dispatch_once_t recursive;
    CHECK_FATAL("dispatch_once was called on * from inside its own block", recurse(&recursive));
}
