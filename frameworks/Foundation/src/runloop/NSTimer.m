// A timer is due at a time of the monotonic clock, so that setting the system's clock moves none.

#import "run_loop.h"
#import <Foundation/NSException.h>
#import <Foundation/NSInvocation.h>
#import <Foundation/NSString.h>
#include <math.h>
#include <objc/message.h>

static const NSTimeInterval SHORTEST_INTERVAL = 0.0001;

@interface NSTimer ()
@property (copy) void (^action)(NSTimer *);
@end

@implementation NSTimer {
    run_loop_item_t _item;
    _Atomic NSTimeInterval _fireTime, _due, _tolerance;
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                         repeats:(BOOL)repeats
                           block:(void (^)(NSTimer *))block
{
    self = [super init];
    _item.owner = self;
    _item.kind = RUN_LOOP_TIMER;
    _timeInterval = repeats ? fmax(interval, SHORTEST_INTERVAL) : 0;
    _action = [block copy];
    if (date) {
        self.fireDate = date;
    } else {
        _fireTime = NSDate.timeIntervalSinceReferenceDate + fmax(interval, 0);
        _due = _item.rank = GraftRunLoopNow() + fmax(interval, 0);
    }
    return self;
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                          target:(id)target
                        selector:(SEL)selector
                        userInfo:(id)userInfo
                         repeats:(BOOL)repeats
{
    _userInfo = [userInfo retain];
    return [self initWithFireDate:date
                         interval:interval
                          repeats:repeats
                            block:^(NSTimer *timer) {
                                if (selector)
                                    ((void (*)(id, SEL, id))objc_msgSend)(target, selector, timer);
                                else
                                    [(NSInvocation *)target invoke];
                            }];
}

- (instancetype)init
{
    _item.invalid = true;
    return [super init];
}

- (void)dealloc
{
    [_action release];
    [_userInfo release];
    [super dealloc];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                        invocation:(NSInvocation *)invocation
                           repeats:(BOOL)repeats
{
    [invocation retainArguments];
    return [self timerWithTimeInterval:interval
                                target:invocation
                              selector:@selector(invoke)
                              userInfo:nil
                               repeats:repeats];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                            target:(id)target
                          selector:(SEL)selector
                          userInfo:(id)userInfo
                           repeats:(BOOL)repeats
{
    return [[[self alloc] initWithFireDate:nil
                                  interval:interval
                                    target:target
                                  selector:selector
                                  userInfo:userInfo
                                   repeats:repeats] autorelease];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                           repeats:(BOOL)repeats
                             block:(void (^)(NSTimer *))block
{
    return [[[self alloc] initWithFireDate:nil interval:interval repeats:repeats
                                     block:block] autorelease];
}

static NSTimer *scheduled(NSTimer *timer)
{
    [NSRunLoop.currentRunLoop addTimer:timer forMode:NSDefaultRunLoopMode];
    return timer;
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                 invocation:(NSInvocation *)invocation
                                    repeats:(BOOL)repeats
{
    return scheduled([self timerWithTimeInterval:interval invocation:invocation repeats:repeats]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                     target:(id)target
                                   selector:(SEL)selector
                                   userInfo:(id)userInfo
                                    repeats:(BOOL)repeats
{
    return scheduled([self timerWithTimeInterval:interval
                                          target:target
                                        selector:selector
                                        userInfo:userInfo
                                         repeats:repeats]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                    repeats:(BOOL)repeats
                                      block:(void (^)(NSTimer *))block
{
    return scheduled([self timerWithTimeInterval:interval repeats:repeats block:block]);
}

- (run_loop_item_t *)_item
{
    return &_item;
}

- (void)fire
{
    @autoreleasepool {
        [[self retain] autorelease];
        void (^action)(NSTimer *) = [[self.action retain] autorelease];
        @try {
            if (action)
                action(self);
        } @finally {
            if (!_timeInterval)
                [self invalidate];
        }
    }
}

// Firings that were missed are skipped, and the rhythm stays. A later date set meanwhile holds.
- (BOOL)_fireForActivity:(run_loop_activity_t)activity
{
    double due = _due;
    @try {
        [self fire];
    } @finally {
        if (_timeInterval && _due <= due) {
            double step = (floor((GraftRunLoopNow() - _due) / _timeInterval) + 1) * _timeInterval;
            _fireTime = _fireTime + step;
            _due = _due + step;
            run_loop_set_rank(&_item, _due);
        }
    }
    return YES;
}

- (void)invalidate
{
    [self retain];
    GraftRunLoopInvalidate(&_item);
    self.action = nil;
    self.userInfo = nil;
    [self release];
}

- (BOOL)isValid
{
    return !_item.invalid;
}

- (NSDate *)fireDate
{
    return [NSDate dateWithTimeIntervalSinceReferenceDate:_fireTime];
}

- (void)setFireDate:(NSDate *)date
{
    _fireTime = date.timeIntervalSinceReferenceDate;
    _due = date.timeIntervalSinceNow + GraftRunLoopNow();
    run_loop_set_rank(&_item, _due);
}

- (NSTimeInterval)tolerance
{
    return _tolerance;
}

- (void)setTolerance:(NSTimeInterval)tolerance
{
    _tolerance = fmax(_timeInterval ? fmin(tolerance, _timeInterval / 2) : tolerance, 0);
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"%@ %@", super.description,
                                      self.valid ? (id)self.fireDate : @"(invalid)"];
}

@end
