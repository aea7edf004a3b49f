// Operations, their queues, and progress.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/check_objects.h"
#include <stdatomic.h>

// It says that it has finished through a dependent key alone.
@interface Job : NSOperation
@property (atomic) int stage;
@end

@implementation Job
+ (NSSet *)keyPathsForValuesAffectingIsFinished
{
    return [NSSet setWithObject:@"stage"];
}
- (BOOL)isAsynchronous
{
    return YES;
}
- (BOOL)isFinished
{
    return self.stage == 2;
}
- (void)start
{
    self.stage = 1;
}
@end

static NSOperation *noting(const char *word, NSOperationQueuePriority priority)
{
    NSOperation *operation = [NSBlockOperation blockOperationWithBlock:^{
        note("%s", word);
    }];
    operation.queuePriority = priority;
    return operation;
}

static void check_order(void)
{
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.maxConcurrentOperationCount = 1;
    queue.suspended = YES;
    NSOperation *low = noting("low", -5), *urgent = noting("urgent", 8),
                *cancelled = noting("never", 0);
    [urgent addDependency:low];
    [cancelled addDependency:[NSOperation new]];
    [queue addOperations:@[
        urgent, low, noting("a", 0), cancelled, noting("b", 0), noting("high", 4)
    ]
        waitUntilFinished:NO];
    [queue addBarrierBlock:^{
        note("barrier");
    }];
    [queue addOperation:noting("after", 8)];
    CHECK(low.queuePriority == NSOperationQueuePriorityLow && !urgent.ready &&
          queue.operationCount == 7);
    CHECK_RAISES(NSInvalidArgumentException, [[NSOperationQueue new] addOperation:low]);
    [cancelled cancel];
    queue.suspended = NO;
    [queue waitUntilAllOperationsAreFinished];
    CHECK_NOTES("high a b low urgent barrier after");
    CHECK(cancelled.finished && queue.operations.count == 0);
}

// Each waits for all the others, so the queue must give every one a thread.
static void check_width(void)
{
    enum { WIDTH = 12 };
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.maxConcurrentOperationCount = WIDTH;
    for (int round = 0; round < 20; round++) {
        dispatch_group_t all = dispatch_group_create();
        for (int i = 0; i < WIDTH; i++)
            dispatch_group_enter(all);
        for (int i = 0; i < WIDTH; i++)
            [queue addOperationWithBlock:^{
                CHECK(NSOperationQueue.currentQueue == queue);
                dispatch_group_leave(all);
                dispatch_group_wait(all, DISPATCH_TIME_FOREVER);
            }];
        [queue waitUntilAllOperationsAreFinished];
    }
}

static void check_asynchronous(void)
{
    static atomic_int completions, followers;
    NSOperationQueue *queue = [NSOperationQueue new];
    queue.maxConcurrentOperationCount = 1;
    Job *job = [Job new];
    job.completionBlock = ^{
        completions++;
    };
    [queue addOperation:job];
    [queue addOperationWithBlock:^{
        followers++;
    }];
    RUN_UNTIL(job.stage == 1)
    CHECK(queue.operationCount == 2 && followers == 0);
    job.stage = 2;
    RUN_UNTIL(completions == 1 && followers == 1 && !job.completionBlock)

    __block BOOL on_main = NO;
    [queue addOperationWithBlock:^{
        [NSOperationQueue.mainQueue addOperationWithBlock:^{
            on_main = NSThread.isMainThread &&
                      NSOperationQueue.currentQueue == NSOperationQueue.mainQueue;
        }];
    }];
    RUN_UNTIL(on_main)
}

static void check_random_graph(void)
{
    unsigned seed = 7;
    NSMutableArray<NSOperation *> *operations = [NSMutableArray array];
    for (int i = 0; i < 500; i++) {
        NSBlockOperation *operation = [NSBlockOperation new];
        for (int j = 0; i && j < 3; j++)
            [operation addDependency:operations[rand_r(&seed) % i]];
        NSArray<NSOperation *> *needed = operation.dependencies;
        [operation addExecutionBlock:^{
            for (NSOperation *dependency in needed)
                CHECK(dependency.finished);
        }];
        [operations addObject:operation];
    }
    NSArray<NSOperationQueue *> *queues = @[ [NSOperationQueue new], [NSOperationQueue new] ];
    for (NSOperation *operation in operations.reverseObjectEnumerator)
        [queues[rand_r(&seed) % 2] addOperation:operation];
    [queues makeObjectsPerformSelector:@selector(waitUntilAllOperationsAreFinished)];
    for (NSOperation *operation in operations)
        CHECK(operation.finished);
}

static void check_invocations(void)
{
    NSInvocationOperation *operation =
        [[NSInvocationOperation alloc] initWithTarget:@"a"
                                             selector:@selector(stringByAppendingString:)
                                               object:@"b"];
    CHECK(!operation.result);
    [operation start];
    CHECK_OBJECT(operation.result, @"ab");
    CHECK(![[NSInvocationOperation alloc] initWithTarget:@"a"
                                                selector:@selector(start)
                                                  object:nil]);
}

static void check_progress(void)
{
    NSProgress *whole = [NSProgress progressWithTotalUnitCount:10];
    __block NSProgress *part;
    [whole performAsCurrentWithPendingUnitCount:4
                                     usingBlock:^{
                                         part = [NSProgress progressWithTotalUnitCount:2];
                                     }];
    part.completedUnitCount = 1;
    CHECK(whole.fractionCompleted == 0.2 && whole.completedUnitCount == 0);
    part.completedUnitCount = 2;
    CHECK(whole.fractionCompleted == 0.4 && whole.completedUnitCount == 4 && part.finished);
    CHECK_OBJECT(whole.localizedDescription, @"40% completed");
    CHECK_OBJECT(whole.localizedAdditionalDescription, @"4 of 10");

    static atomic_bool handled;
    NSProgress *rest = [NSProgress progressWithTotalUnitCount:5 parent:whole pendingUnitCount:6];
    rest.cancellationHandler = ^{
        handled = true;
    };
    [whole cancel];
    CHECK(rest.cancelled && rest.cancellable && !rest.pausable);
    RUN_UNTIL(handled)
}

// A deferred activity runs again, though it does not repeat.
static void check_background_activity(void)
{
    NSBackgroundActivityScheduler *scheduler =
        [[NSBackgroundActivityScheduler alloc] initWithIdentifier:@"test"];
    NSConditionLock *runs = [NSConditionLock new];
    scheduler.interval = 0.001;
    [scheduler scheduleWithBlock:^(NSBackgroundActivityCompletionHandler done) {
        [runs lock];
        done(runs.condition ? NSBackgroundActivityResultFinished
                            : NSBackgroundActivityResultDeferred);
        [runs unlockWithCondition:runs.condition + 1];
    }];
    CHECK([runs lockWhenCondition:2 beforeDate:[NSDate dateWithTimeIntervalSinceNow:60]]);
    [runs unlock];
}

int main(void)
{
    @autoreleasepool {
        check_background_activity();
        check_order();
        check_width();
        check_asynchronous();
        check_random_graph();
        check_invocations();
        check_progress();
    }
}
