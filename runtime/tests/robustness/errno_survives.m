// ARC puts calls of the runtime between a failed call and the look at errno, so they must keep it,
// even when they sleep on a lock and a signal wakes them, or the kernel refuses a hint.

#import "objects.h"
#import "threads.h"
#import <errno.h>

static id slot;
static pthread_t loader;

static void do_nothing(int signal) {}

static void *load(void *unused)
{
    errno = EDOM;
    objc_release(objc_loadWeakRetained(&slot));
    CHECK_EQUAL(errno, EDOM);
    return NULL;
}

@interface Lingering : NSObject
@end
@implementation Lingering
// This runs under the object's lock.
- (BOOL)retainWeakReference
{
    static int calls;
    if (calls++ == 0) {
        CHECK_EQUAL(pthread_create(&loader, NULL, load, NULL), 0);
        for (int i = 0; i < 200; i++) {
            usleep(100);
            pthread_kill(loader, SIGUSR1);
        }
    }
    return [super retainWeakReference];
}
@end

static int hints;

// As Linux before 5.14 answers a request to populate memory.
int madvise(void *addr, size_t len, int advice)
{
    hints++;
    errno = EINVAL;
    return -1;
}

static void grow_a_large_table(void)
{
    static id slots[20000];
    id object = [NSObject new];
    errno = EDOM;
    for (size_t i = 0; i < sizeof slots / sizeof *slots; i++)
        objc_initWeak(&slots[i], object);
    CHECK(hints > 0 && errno == EDOM);
    [object release];
}

int main(void)
{
    grow_a_large_table();
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = do_nothing}, NULL);
    id object = [Lingering new];
    objc_initWeak(&slot, object);
    objc_release(objc_loadWeakRetained(&slot));
    thread_join(loader);
    [object release];
}
