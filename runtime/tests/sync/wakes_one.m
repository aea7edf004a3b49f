// An unlock wakes one waiter and not all of them, and a waiter sleeps until then.
// ONLY: native unsanitized
// LEVELS: -O1

#import "check.h"
#import "threads.h"
#import <objc/NSObject.h>
#import <sys/resource.h>

enum { THREADS = 100, ROUNDS = 5 };

static long sleeps(void)
{
    struct rusage usage;
    getrusage(RUSAGE_THREAD, &usage);
    return usage.ru_nvcsw;
}

int main(void)
{
    id object = [NSObject new];
    __block long entries = 0, all_sleeps = 0;
    on_threads(THREADS, ^(int number) {
        for (int i = 0; i < ROUNDS; i++) {
            long before = sleeps();
            @synchronized(object) {
                all_sleeps += sleeps() - before;
                entries++;
                usleep(50);
            }
        }
    });
    CHECK_EQUAL(entries, THREADS * ROUNDS);
    // Waking everyone would make it about THREADS / 2 sleeps for each entry.
    CHECK(all_sleeps < 10 * entries);
}
