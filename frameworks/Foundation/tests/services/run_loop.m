// Run loops, timers and performers, in modes and across threads.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/check_objects.h"

@interface Recorder : NSObject
@property (atomic) int calls;
@end

@implementation Recorder
- (void)record:(NSString *)word
{
    note("%s", word.UTF8String);
    self.calls++;
}
- (void)recordThread:(NSThread *)expected
{
    CHECK(NSThread.currentThread == expected);
    self.calls++;
}
- (void)recordAgain:(NSString *)mode
{
    self.calls++;
    [NSRunLoop.currentRunLoop performSelector:_cmd
                                       target:self
                                     argument:mode
                                        order:0
                                        modes:@[ mode ]];
}
@end

static NSTimer *due_timer(NSString *word)
{
    return [NSTimer timerWithTimeInterval:0
                                  repeats:NO
                                    block:^(NSTimer *timer) {
                                        note("%s", word.UTF8String);
                                    }];
}

static void check_modes(NSRunLoop *loop)
{
    CHECK(![loop runMode:@"empty" beforeDate:NSDate.distantFuture]);
    CHECK(![loop runMode:NSRunLoopCommonModes beforeDate:NSDate.distantFuture]);
    CHECK(![loop limitDateForMode:@"empty"] && !loop.currentMode);
    [loop addTimer:due_timer(@"common") forMode:NSRunLoopCommonModes];
    [loop addTimer:due_timer(@"other") forMode:@"other"];
    dispatch_async(dispatch_get_main_queue(), ^{
        note("queue");
    });
    CHECK([loop runMode:@"other" beforeDate:NSDate.distantFuture]);
    CHECK_NOTES("other");
    CHECK([loop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantPast]);
    CHECK_NOTES("common queue");
}

static void check_main_queue_is_not_reentered(NSRunLoop *loop)
{
    __block BOOL done = NO;
    dispatch_async(dispatch_get_main_queue(), ^{
        dispatch_async(dispatch_get_main_queue(), ^{
            note("second");
            done = YES;
        });
        [loop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantPast];
        note("first");
    });
    RUN_UNTIL(done)
    CHECK_NOTES("first second");
}

static void check_timers(NSRunLoop *loop)
{
    __weak id capture;
    __block int fired = 0;
    NSTimer *timer;
    @autoreleasepool {
        id held = [NSObject new];
        capture = held;
        timer = [NSTimer scheduledTimerWithTimeInterval:0.001
                                                repeats:YES
                                                  block:^(NSTimer *given) {
                                                      if (held && ++fired == 3)
                                                          [given invalidate];
                                                  }];
    }
    RUN_UNTIL(!timer.valid)
    CHECK(fired == 3 && !capture);

    timer = [NSTimer scheduledTimerWithTimeInterval:1000
                                            repeats:NO
                                              block:^(NSTimer *given) {
                                                  fired++;
                                              }];
    dispatch_async(dispatch_get_global_queue(0, 0), ^{
        timer.fireDate = NSDate.now;
    });
    while (timer.valid)
        [loop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
    CHECK_EQUAL(fired, 4);

    [NSTimer scheduledTimerWithTimeInterval:0
                                    repeats:NO
                                      block:^(NSTimer *given) {
                                          [NSException raise:@"Loud" format:@""];
                                      }];
    CHECK_RAISES(@"Loud", [loop runUntilDate:NSDate.distantFuture]);
    CHECK(!loop.currentMode);
}

static void check_performers(NSRunLoop *loop)
{
    Recorder *recorder = [Recorder new];
    SEL record = @selector(record:);
    [recorder performSelector:record withObject:@"delayed" afterDelay:0];
    [recorder performSelector:record withObject:@"cancelled" afterDelay:0];
    [NSObject cancelPreviousPerformRequestsWithTarget:recorder
                                             selector:record
                                               object:[@"cancelled" mutableCopy]];
    [loop performSelector:record
                   target:recorder
                 argument:@"2"
                    order:2
                    modes:@[ NSRunLoopCommonModes, NSDefaultRunLoopMode ]];
    [loop performSelector:record
                   target:recorder
                 argument:@"1"
                    order:1
                    modes:@[ NSDefaultRunLoopMode ]];
    [loop performBlock:^{
        note("block");
    }];
    RUN_UNTIL(recorder.calls == 3)
    CHECK_NOTES("block 1 2 delayed");

    // One that schedules itself again lets the loop sleep.
    [recorder recordAgain:@"redrawing"];
    [loop runMode:@"redrawing" beforeDate:[NSDate dateWithTimeIntervalSinceNow:0.1]];
    CHECK(recorder.calls > 4 && recorder.calls < 20);
    [loop cancelPerformSelectorsWithTarget:recorder];
}

static void check_threads(void)
{
    Recorder *recorder = [Recorder new];
    NSThread *worker = [[NSThread alloc] initWithBlock:^{
        [NSRunLoop.currentRunLoop addTimer:[NSTimer timerWithTimeInterval:1000
                                                                  repeats:NO
                                                                    block:^(NSTimer *timer){
                                                                    }]
                                   forMode:NSDefaultRunLoopMode];
        while (!recorder.calls)
            [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
        [recorder performSelectorOnMainThread:@selector(recordThread:)
                                   withObject:NSThread.mainThread
                                waitUntilDone:YES];
    }];
    [worker start];
    [recorder performSelector:@selector(recordThread:)
                     onThread:worker
                   withObject:worker
                waitUntilDone:YES];
    CHECK_EQUAL(recorder.calls, 1);
    RUN_UNTIL(worker.isFinished)
    CHECK_EQUAL(recorder.calls, 2);
    CHECK_RAISES(NSDestinationInvalidException, [recorder performSelector:@selector(record:)
                                                                 onThread:worker
                                                               withObject:@""
                                                            waitUntilDone:YES]);
}

static void check_descriptors(void)
{
    NSPipe *pipe = [NSPipe pipe];
    __block NSData *data;
    id observer = [NSNotificationCenter.defaultCenter
        addObserverForName:NSFileHandleReadCompletionNotification
                    object:nil
                     queue:nil
                usingBlock:^(NSNotification *news) {
                    data = news.userInfo[NSFileHandleNotificationDataItem];
                }];
    [pipe.fileHandleForReading readInBackgroundAndNotifyForModes:@[ NSRunLoopCommonModes ]];
    [pipe.fileHandleForWriting writeData:[NSData dataWithBytes:"abc" length:3]];
    RUN_UNTIL(data)
    CHECK_EQUAL(data.length, 3);
    [NSNotificationCenter.defaultCenter removeObserver:observer];
}

int main(void)
{
    @autoreleasepool {
        NSRunLoop *loop = NSRunLoop.currentRunLoop;
        CHECK(loop == NSRunLoop.mainRunLoop);
        check_modes(loop);
        check_main_queue_is_not_reentered(loop);
        check_timers(loop);
        check_performers(loop);
        check_threads();
        check_descriptors();
    }
}
