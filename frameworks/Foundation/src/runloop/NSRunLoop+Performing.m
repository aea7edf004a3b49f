// Messages and blocks that a run loop performs later: in its next pass, after a delay, or on
// behalf of another thread.

#import "run_loop.h"
#import <Foundation/NSException.h>
#import <Foundation/NSLock.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>
#include <objc/message.h>

// How often a waiting thread checks that the other still lives.
static const NSTimeInterval LIFE_CHECK_INTERVAL = 0.1;

// It is performed once, in the first of its modes to run.
@interface GraftPerformer : NSObject <GraftRunLoopOwner> {
  @public
    run_loop_item_t _item;
    id _target, _argument;
    SEL _selector;
    void (^_block)(void);
    BOOL _isSource;
    NSConditionLock *_done;
}
@end

@implementation GraftPerformer

static GraftPerformer *make_performer(id target, SEL selector, id argument)
{
    GraftPerformer *performer = [[GraftPerformer new] autorelease];
    performer->_item.owner = performer;
    performer->_item.kind = RUN_LOOP_PERFORMER;
    performer->_target = [target retain];
    performer->_selector = selector;
    performer->_argument = [argument retain];
    return performer;
}

static void schedule(GraftPerformer *performer, NSRunLoop *loop, NSArray *modes)
{
    for (NSString *mode in modes)
        GraftRunLoopAdd(loop, &performer->_item, mode);
}

static bool sends(GraftPerformer *performer, id target, SEL selector, id argument)
{
    return performer->_target == target &&
           (!selector ||
            (performer->_selector == selector &&
             (performer->_argument == argument || [performer->_argument isEqual:argument])));
}

- (void)perform
{
    if (_block)
        _block();
    else
        ((void (*)(id, SEL, id))objc_msgSend)(_target, _selector, _argument);
}

- (BOOL)_fireForActivity:(run_loop_activity_t)activity
{
    GraftRunLoopInvalidate(&_item);
    @try {
        [self perform];
    } @finally {
        [_done lock];
        [_done unlockWithCondition:YES];
    }
    return _isSource;
}

- (void)dealloc
{
    [_target release];
    [_argument release];
    [_block release];
    [_done release];
    [super dealloc];
}

@end

@implementation NSRunLoop (NSOrderedPerform)

- (void)performBlock:(void (^)(void))block
{
    [self performInModes:@[ NSDefaultRunLoopMode ] block:block];
}

- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block
{
    @autoreleasepool {
        GraftPerformer *performer = make_performer(nil, NULL, nil);
        performer->_block = [block copy];
        schedule(performer, self, modes);
    }
}

- (void)performSelector:(SEL)selector
                 target:(id)target
               argument:(id)argument
                  order:(NSUInteger)order
                  modes:(NSArray<NSRunLoopMode> *)modes
{
    @autoreleasepool {
        GraftPerformer *performer = make_performer(target, selector, argument);
        performer->_item.rank = order;
        // AppKit's redrawing schedules itself anew in every pass.
        performer->_item.is_ordered = true;
        schedule(performer, self, modes);
    }
}

static void cancel_performers(NSRunLoop *loop, id target, SEL selector, id argument)
{
    @autoreleasepool {
        for (GraftPerformer *performer in GraftRunLoopOwners(loop, nil, RUN_LOOP_PERFORMER))
            if (performer->_item.is_ordered && sends(performer, target, selector, argument))
                GraftRunLoopInvalidate(&performer->_item);
    }
}

- (void)cancelPerformSelector:(SEL)selector target:(id)target argument:(id)argument
{
    cancel_performers(self, target, selector, argument);
}

- (void)cancelPerformSelectorsWithTarget:(id)target
{
    cancel_performers(self, target, NULL, nil);
}

@end

@implementation NSObject (NSDelayedPerforming)

- (void)performSelector:(SEL)selector withObject:(id)argument afterDelay:(NSTimeInterval)delay
{
    [self performSelector:selector
               withObject:argument
               afterDelay:delay
                  inModes:@[ NSDefaultRunLoopMode ]];
}

- (void)performSelector:(SEL)selector
             withObject:(id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes
{
    @autoreleasepool {
        GraftPerformer *performer = make_performer(self, selector, argument);
        NSTimer *timer = [NSTimer timerWithTimeInterval:delay
                                                 target:performer
                                               selector:@selector(perform)
                                               userInfo:performer
                                                repeats:NO];
        for (NSString *mode in modes)
            [NSRunLoop.currentRunLoop addTimer:timer forMode:mode];
    }
}

static void cancel_delayed(id target, SEL selector, id argument)
{
    @autoreleasepool {
        for (NSTimer *timer in GraftRunLoopOwners(NSRunLoop.currentRunLoop, nil, RUN_LOOP_TIMER)) {
            id info = timer.userInfo;
            if (object_getClass(info) == GraftPerformer.class &&
                sends(info, target, selector, argument))
                [timer invalidate];
        }
    }
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
{
    cancel_delayed(target, NULL, nil);
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
                                       selector:(SEL)selector
                                         object:(id)argument
{
    cancel_delayed(target, selector, argument);
}

@end

@implementation NSObject (NSThreadPerformAdditions)

static void wait_for(GraftPerformer *performer, NSThread *thread)
{
    while (![performer->_done
        lockWhenCondition:YES
               beforeDate:[NSDate dateWithTimeIntervalSinceNow:LIFE_CHECK_INTERVAL]])
        if (thread.isFinished && !performer->_done.condition)
            [NSException raise:NSDestinationInvalidException
                        format:@"target thread exited while waiting for the perform"];
    [performer->_done unlock];
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)waits
                  modes:(NSArray *)modes
{
    if (!modes.count)
        return;
    thread = thread ?: NSThread.currentThread;
    @autoreleasepool {
        GraftPerformer *performer = make_performer(self, selector, argument);
        if (waits && thread == NSThread.currentThread)
            return [performer perform];
        performer->_isSource = YES;
        performer->_done = waits ? [[NSConditionLock alloc] initWithCondition:NO] : nil;
        schedule(performer, [NSRunLoop _runLoopForThread:thread], modes);
        if (waits)
            wait_for(performer, thread);
    }
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)waits
{
    [self performSelector:selector
                 onThread:thread
               withObject:argument
            waitUntilDone:waits
                    modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)waits
                              modes:(NSArray *)modes
{
    [self performSelector:selector
                 onThread:NSThread.mainThread
               withObject:argument
            waitUntilDone:waits
                    modes:modes];
}

- (void)performSelectorOnMainThread:(SEL)selector withObject:(id)argument waitUntilDone:(BOOL)waits
{
    [self performSelector:selector
                 onThread:NSThread.mainThread
               withObject:argument
            waitUntilDone:waits];
}

- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument
{
    [NSThread detachNewThreadSelector:selector toTarget:self withObject:argument];
}

@end
