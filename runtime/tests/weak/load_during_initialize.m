// A load that must wait for another thread's +initialize holds no lock meanwhile.

#import "objects.h"
#import "threads.h"

static id shared, slot;
static pthread_t loader;

static void *load(void *unused)
{
    id object = objc_loadWeakRetained(&slot);
    [object release];
    return object;
}

@interface Singleton : NSObject
@end
@implementation Singleton
+ (void)initialize
{
    shared = [self new];
    objc_initWeak(&slot, shared);
    CHECK_EQUAL(pthread_create(&loader, NULL, load, NULL), 0);
    usleep(100000); // Were the loader later still, the test would pass without its race.
    id another;
    objc_initWeak(&another, shared);
    objc_destroyWeak(&another);
}

- (id)retain
{
    return [super retain];
}
@end

int main(void)
{
    void *loaded;
    alarm(60);
    [Singleton class];
    CHECK(pthread_join(loader, &loaded) == 0 && loaded == shared);
}
