// NSThread and NSOperationQueue run code on other threads, and what it autoreleases dies.
// Locks wait, give up in time, and report their misuse.
// FLAGS: -fobjc-arc -framework Foundation

#import "parts/core.h"
#include <pthread.h>

@interface Runner : NSObject
@property NSConditionLock *lock;
@property int total;
@end

// It tells the runner when it dies.
@interface Leftover : NSObject
@property Runner *runner;
@end

@implementation Leftover
- (void)dealloc
{
    [_runner.lock lock];
    [_runner.lock unlockWithCondition:_runner.lock.condition + 1];
}
@end

@implementation Runner
- (void)work:(NSNumber *)times
{
    CHECK(!NSThread.isMainThread);
    for (int i = 0; i < times.intValue; i++) {
        @synchronized(self) {
            self.total++;
        }
    }
    // No pool of ours is in place, so the thread's end must release it.
    __autoreleasing Leftover *leftover = [Leftover new];
    leftover.runner = self;
}
@end

static void *ask_first(void *unused)
{
    CHECK(!NSThread.isMainThread && NSThread.mainThread.isMainThread);
    return (__bridge_retained void *)NSThread.currentThread;
}

static void check_main_thread(void)
{
    pthread_t worker;
    void *result;
    pthread_create(&worker, NULL, ask_first, NULL);
    pthread_join(worker, &result);
    CHECK([(__bridge_transfer NSThread *)result isFinished]);
    CHECK(NSThread.isMainThread && NSThread.currentThread == NSThread.mainThread);
    CHECK([NSThread.mainThread.description hasSuffix:@"{number = 1, name = main}"]);
}

static void run_to_end(NSThread *thread)
{
    [thread start];
    while (!thread.finished)
        [NSThread sleepForTimeInterval:0.001];
}

static void check_settings(void)
{
    NSThread *thread = [[NSThread alloc] initWithBlock:^{
        char name[16];
        pthread_getname_np(pthread_self(), name, sizeof name);
        note("%s %d %d", name, qos_class_self() == QOS_CLASS_UTILITY,
             NSThread.currentThread.executing);
        [NSThread exit];
        note("after");
    }];
    thread.name = @"worker";
    thread.qualityOfService = NSQualityOfServiceUtility;
    run_to_end(thread);
    CHECK_NOTES("worker 1 1");
    CHECK_RAISES(NSInvalidArgumentException, [thread start]);
}

static void check_locks(void)
{
    NSLock *lock = [NSLock new];
    NSRecursiveLock *recursive = [NSRecursiveLock new];
    NSConditionLock *staged = [[NSConditionLock alloc] initWithCondition:NSIntegerMax];
    NSDate *soon = [NSDate dateWithTimeIntervalSinceNow:0.005];
    CHECK([lock tryLock] && ![lock tryLock] && [recursive tryLock] && [recursive tryLock]);
    CHECK(![staged lockWhenCondition:-1 beforeDate:soon] &&
          [staged tryLockWhenCondition:NSIntegerMax]);
    [recursive unlock];
    run_to_end([[NSThread alloc] initWithBlock:^{
        CHECK(![lock lockBeforeDate:soon] && ![recursive lockBeforeDate:NSDate.distantPast]);
        [staged unlockWithCondition:1];
    }]);
    CHECK([staged lockWhenCondition:1 beforeDate:NSDate.distantFuture]);
    [recursive unlock];
    [lock unlock];
    CHECK_LOGS("-[NSLock unlock]: unlocked when not locked", [lock unlock]);

    NSCondition *condition = [NSCondition new];
    [condition lock];
    CHECK(![condition waitUntilDate:soon]);
    [condition unlock];

    NSLock *traced = [NSObject tracedLock];
    [traced lock];
    CHECK_RAISES(NSInternalInconsistencyException, [traced lock]);
    [traced unlock];
}

int main(void)
{
    @autoreleasepool {
        check_main_thread();
        check_settings();
        check_locks();

        Runner *runner = [Runner new];
        runner.lock = [[NSConditionLock alloc] initWithCondition:0];
        for (int i = 0; i < 4; i++)
            [NSThread detachNewThreadSelector:@selector(work:) toTarget:runner withObject:@1000];
        [runner.lock lockWhenCondition:4];
        [runner.lock unlock];
        CHECK_EQUAL(runner.total, 4000);

        void (^work)(void) = ^{
            [runner work:@500];
        };
        [NSThread detachNewThreadWithBlock:work];
        [[[NSThread alloc] initWithBlock:work] start];
        [runner.lock lockWhenCondition:6];
        [runner.lock unlock];
        CHECK_EQUAL(runner.total, 5000);

        NSOperationQueue *queue = [NSOperationQueue new];
        [queue addOperationWithBlock:^{
            note("main:%d", NSThread.isMainThread);
        }];
        [queue waitUntilAllOperationsAreFinished];
        CHECK_NOTES("main:0");
    }
}
