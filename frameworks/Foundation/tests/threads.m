// NSThread and NSOperationQueue run code on other threads, and what it autoreleases dies.
// FLAGS: -fobjc-arc -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>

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

int main(void)
{
    @autoreleasepool {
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
