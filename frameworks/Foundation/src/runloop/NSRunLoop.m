// Running a loop: the order of observers, performers, sources, the wait, timers and the main queue
// is the one that Apple's Threading Programming Guide gives.

#import "run_loop.h"
#import <Foundation/NSException.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>
#include <errno.h>
#include <math.h>
#include <objc/runtime.h>
#include <pthread.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

NSRunLoopMode const NSDefaultRunLoopMode = @"kCFRunLoopDefaultMode";
NSRunLoopMode const NSRunLoopCommonModes = @"kCFRunLoopCommonModes";

// What libdispatch offers to a run loop.
int _dispatch_get_main_queue_handle_4CF(void);
void _dispatch_main_queue_callback_4CF(void *message);

// NSNotificationQueue.
void GSPrivateNotifyASAP(NSString *mode);
void GSPrivateNotifyIdle(NSString *mode);

static const NSTimeInterval HOUSEKEEPING_INTERVAL = 30;
static const NSTimeInterval WITHOUT_END = 365 * 86400.0;

static pthread_key_t current_loop;

static void thread_did_end(void *loop)
{
    @autoreleasepool {
        run_loop_close(loop);
        [(id)loop release];
    }
}

@implementation NSRunLoop

+ (void)initialize
{
    if (self == NSRunLoop.class)
        pthread_key_create(&current_loop, thread_did_end);
}

- (instancetype)initWithThread:(NSThread *)thread
{
    self = [super init];
    _wakeDescriptor = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (_wakeDescriptor < 0)
        [NSException raise:NSInternalInconsistencyException
                    format:@"Cannot make a run loop: %s", strerror(errno)];
    _isMain = thread == NSThread.mainThread;
    GraftRunLoopAddCommonMode(self, NSDefaultRunLoopMode);
    if (_isMain) {
        // On this notification Base's classes close idle connections.
        void (^keep_house)(NSTimer *) = ^(NSTimer *timer) {
            [NSNotificationCenter.defaultCenter postNotificationName:@"GSHousekeeping" object:nil];
        };
        [self addTimer:[NSTimer timerWithTimeInterval:HOUSEKEEPING_INTERVAL
                                              repeats:YES
                                                block:keep_house]
               forMode:NSDefaultRunLoopMode];
    }
    return self;
}

- (instancetype)init
{
    return [self initWithThread:nil];
}

- (void)dealloc
{
    run_loop_close(self);
    run_loop_free_modes(self);
    close(_wakeDescriptor);
    [super dealloc];
}

+ (NSRunLoop *)_runLoopForThread:(NSThread *)thread
{
    static char key;
    NSRunLoop *loop = objc_getAssociatedObject(thread, &key);
    if (loop)
        return loop;
    @autoreleasepool {
        @synchronized(NSRunLoop.class) {
            if (!(loop = objc_getAssociatedObject(thread, &key))) {
                loop = [[[NSRunLoop alloc] initWithThread:thread] autorelease];
                objc_setAssociatedObject(thread, &key, loop, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
            }
        }
    }
    return loop;
}

+ (NSRunLoop *)currentRunLoop
{
    NSRunLoop *loop = pthread_getspecific(current_loop);
    if (!loop) {
        loop = [[self _runLoopForThread:NSThread.currentThread] retain];
        pthread_setspecific(current_loop, loop);
    }
    return loop;
}

+ (NSRunLoop *)mainRunLoop
{
    return [self _runLoopForThread:NSThread.mainThread];
}

- (struct __CFRunLoop *)getCFRunLoop
{
    return (struct __CFRunLoop *)self;
}

- (NSRunLoopMode)currentMode
{
    run_loop_mode_t *mode = _running;
    return mode ? mode->name : nil;
}

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode
{
    if (![timer isKindOfClass:NSTimer.class] || ![mode isKindOfClass:NSString.class])
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSRunLoop addTimer:forMode:] needs a timer and a mode"];
    GraftRunLoopAdd(self, [timer _item], mode);
}

- (void)_wakeUp
{
    eventfd_write(_wakeDescriptor, 1);
}

- (void)_stop
{
    if (!_running)
        return;
    _stopped = true;
    [self _wakeUp];
}

// A block of the main queue that runs the loop does not let the next block overtake it.
static bool serves_main_queue(NSRunLoop *loop, run_loop_mode_t *mode)
{
    return loop->_isMain && mode->is_common && !loop->_drainsMainQueue;
}

static bool is_empty(NSRunLoop *loop, run_loop_mode_t *mode)
{
    if (!mode || [mode->name isEqualToString:NSRunLoopCommonModes])
        return true;
    for (int kind = 0; kind < RUN_LOOP_KINDS; kind++)
        if (kind != RUN_LOOP_OBSERVER && run_loop_count(mode, kind))
            return false;
    return !serves_main_queue(loop, mode);
}

static void drain_main_queue(NSRunLoop *loop)
{
    eventfd_t count;
    eventfd_read(_dispatch_get_main_queue_handle_4CF(), &count);
    loop->_drainsMainQueue = true;
    @try {
        _dispatch_main_queue_callback_4CF(NULL);
    } @finally {
        loop->_drainsMainQueue = false;
    }
}

static void observe(run_loop_mode_t *mode, run_loop_activity_t activity)
{
    run_loop_fire(mode, RUN_LOOP_OBSERVER, INFINITY, activity);
}

// Notification queues know modes by name alone.
static void post_queued(run_loop_mode_t *mode, void (*post)(NSString *))
{
    post(mode->name);
    if (mode->is_common)
        post(NSRunLoopCommonModes);
}

static bool perform(run_loop_mode_t *mode)
{
    bool handled = run_loop_fire(mode, RUN_LOOP_PERFORMER, INFINITY, 0);
    post_queued(mode, GSPrivateNotifyASAP);
    return handled;
}

static run_loop_poll_t *wait_for_input(NSRunLoop *loop, run_loop_mode_t *mode, double deadline)
{
    int main_queue = serves_main_queue(loop, mode) ? _dispatch_get_main_queue_handle_4CF() : -1;
    loop->_waiting = true;
    run_loop_poll_t *poll = run_loop_poll_prepare(mode, loop->_wakeDescriptor, main_queue);
    bool has_work = loop->_stopped || run_loop_poll_is_immediate(poll) ||
                    run_loop_has_urgent_performer(mode) || is_empty(loop, mode);
    double end = has_work ? 0 : fmin(deadline, run_loop_next_timer(mode));
    run_loop_poll_wait(poll, end - GraftRunLoopNow());
    loop->_waiting = false;
    return poll;
}

static run_loop_result_t run_once(NSRunLoop *loop, run_loop_mode_t *mode, double deadline,
                                  run_loop_until_t until)
{
    observe(mode, RUN_LOOP_BEFORE_TIMERS);
    observe(mode, RUN_LOOP_BEFORE_SOURCES);
    bool handled = perform(mode);
    handled |= run_loop_fire(mode, RUN_LOOP_SOURCE, INFINITY, 0);

    bool sleeps = !handled && deadline > GraftRunLoopNow();
    if (!handled)
        post_queued(mode, GSPrivateNotifyIdle);
    if (sleeps)
        observe(mode, RUN_LOOP_BEFORE_WAITING);
    run_loop_poll_t *poll = wait_for_input(loop, mode, sleeps ? deadline : 0);
    if (sleeps)
        observe(mode, RUN_LOOP_AFTER_WAITING);

    bool fired = run_loop_fire(mode, RUN_LOOP_TIMER, GraftRunLoopNow(), 0);
    handled |= run_loop_poll_deliver(poll);
    if (run_loop_poll_main_queue_is_ready(poll)) {
        drain_main_queue(loop);
        handled = true;
    }
    handled |= perform(mode);

    if ((handled && until != RUN_LOOP_UNTIL_LIMIT) ||
        (fired && until == RUN_LOOP_UNTIL_SOURCE_OR_TIMER))
        return RUN_LOOP_HANDLED_SOURCE;
    if (GraftRunLoopNow() >= deadline)
        return RUN_LOOP_TIMED_OUT;
    if (loop->_stopped)
        return RUN_LOOP_STOPPED;
    return is_empty(loop, mode) ? RUN_LOOP_FINISHED : RUN_LOOP_GOES_ON;
}

- (run_loop_result_t)_runMode:(NSString *)name
                      seconds:(NSTimeInterval)seconds
                        until:(run_loop_until_t)until
{
    run_loop_mode_t *mode = run_loop_find_mode(self, name), *outer = _running;
    if (is_empty(self, mode))
        return RUN_LOOP_FINISHED;
    double deadline = GraftRunLoopNow() + fmax(seconds, 0);
    run_loop_result_t result = RUN_LOOP_GOES_ON;
    bool outer_stopped = atomic_exchange(&_stopped, false);
    _running = mode;
    @try {
        observe(mode, RUN_LOOP_ENTRY);
        while (result == RUN_LOOP_GOES_ON)
            @autoreleasepool {
                result = run_once(self, mode, deadline, until);
            }
        observe(mode, RUN_LOOP_EXIT);
    } @finally {
        _running = outer;
        _stopped = outer_stopped;
        _waiting = false;
    }
    return result;
}

- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit
{
    if (!mode)
        [NSException raise:NSInvalidArgumentException format:@"A run loop needs a mode to run in"];
    GSPrivateNotifyASAP(mode);
    if (is_empty(self, run_loop_find_mode(self, mode)))
        return NO;
    // GNUstep's event loops wait without a limit, and expect to see what a timer did.
    NSTimeInterval seconds = limit.timeIntervalSinceNow;
    [self _runMode:mode
           seconds:seconds
             until:seconds > WITHOUT_END ? RUN_LOOP_UNTIL_SOURCE_OR_TIMER : RUN_LOOP_UNTIL_SOURCE];
    return YES;
}

- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit
{
    [self runMode:mode beforeDate:limit];
}

- (NSDate *)limitDateForMode:(NSRunLoopMode)name
{
    run_loop_mode_t *mode = run_loop_find_mode(self, name), *outer = _running;
    if (is_empty(self, mode))
        return nil;
    _running = mode;
    @try {
        run_loop_fire(mode, RUN_LOOP_TIMER, GraftRunLoopNow(), 0);
    } @finally {
        _running = outer;
    }
    if (is_empty(self, mode))
        return nil;
    NSTimer *next = GraftRunLoopOwners(self, name, RUN_LOOP_TIMER).firstObject;
    return next ? next.fireDate : NSDate.distantFuture;
}

- (void)runUntilDate:(NSDate *)limit
{
    while ([self runMode:NSDefaultRunLoopMode beforeDate:limit] && limit.timeIntervalSinceNow > 0)
        ;
}

- (void)run
{
    [self runUntilDate:NSDate.distantFuture];
}

// Apple documents this as doing nothing.
- (void)configureAsServer
{
}

@end
