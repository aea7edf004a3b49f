// The loop itself is Foundation's. Here are its C interface, and the two kinds of item that
// Foundation has no class for.

#import <Foundation/Foundation.h>

#import "../../Foundation/src/runloop/run_loop.h"
#import "bridge.h"
#include <math.h>

const CFRunLoopMode kCFRunLoopDefaultMode = CFSTR("kCFRunLoopDefaultMode");
const CFRunLoopMode kCFRunLoopCommonModes = CFSTR("kCFRunLoopCommonModes");

// Holds a caller's `info` for as long as it lives.
@interface GraftCFContext : NSObject {
  @public
    CFRunLoopTimerContext _context;
}
@end

@implementation GraftCFContext

static GraftCFContext *keep_context(const CFRunLoopTimerContext *context)
{
    GraftCFContext *kept = [[GraftCFContext new] autorelease];
    if (context)
        kept->_context = *context;
    if (kept->_context.retain)
        kept->_context.info = (void *)kept->_context.retain(kept->_context.info);
    return kept;
}

- (void)dealloc
{
    if (_context.release)
        _context.release(_context.info);
    [super dealloc];
}

- (NSString *)description
{
    return _context.copyDescription ? [(id)_context.copyDescription(_context.info) autorelease]
                                    : [NSString stringWithFormat:@"<context %p>", _context.info];
}

@end

static void get_context(GraftCFContext *kept, CFRunLoopTimerContext *context)
{
    *context = kept ? kept->_context : (CFRunLoopTimerContext){0};
}

@interface GraftCFRunLoopSource : NSObject <GraftRunLoopOwner> {
  @public
    run_loop_item_t _item;
    CFRunLoopSourceContext _context;
    CFIndex _order;
    atomic_bool _isSignalled;
}
@end

@implementation GraftCFRunLoopSource

- (BOOL)_fireForActivity:(run_loop_activity_t)activity
{
    if (!atomic_exchange(&_isSignalled, false))
        return NO;
    if (_context.perform)
        _context.perform(_context.info);
    return YES;
}

- (void)_didJoinLoop:(NSRunLoop *)loop mode:(NSString *)mode
{
    if (_context.schedule)
        _context.schedule(_context.info, (CFRunLoopRef)loop, (CFStringRef)mode);
}

- (void)_didLeaveLoop:(NSRunLoop *)loop mode:(NSString *)mode
{
    if (_context.cancel)
        _context.cancel(_context.info, (CFRunLoopRef)loop, (CFStringRef)mode);
}

- (BOOL)isEqual:(id)object
{
    GraftCFRunLoopSource *other = object;
    if (self == other || ![other isKindOfClass:self.class])
        return self == other;
    return _order == other->_order && _context.perform == other->_context.perform &&
           _context.equal == other->_context.equal &&
           (_context.equal ? _context.equal(_context.info, other->_context.info)
                           : _context.info == other->_context.info);
}

- (NSUInteger)hash
{
    return _context.hash ? _context.hash(_context.info) : (NSUInteger)_context.perform;
}

- (NSString *)description
{
    id info =
        _context.copyDescription ? [(id)_context.copyDescription(_context.info) autorelease] : @"";
    return [NSString stringWithFormat:@"<CFRunLoopSource %p>%@", self, info];
}

- (void)dealloc
{
    if (_context.release)
        _context.release(_context.info);
    [super dealloc];
}

@end

@interface GraftCFRunLoopObserver : NSObject <GraftRunLoopOwner> {
  @public
    run_loop_item_t _item;
    CFOptionFlags _activities;
    CFIndex _order;
    Boolean _repeats;
}
@property (copy) void (^handler)(CFRunLoopObserverRef, CFRunLoopActivity);
@property (retain) GraftCFContext *context;
@end

@implementation GraftCFRunLoopObserver

- (BOOL)_fireForActivity:(run_loop_activity_t)activity
{
    if (!(_activities & activity))
        return NO;
    void (^handler)(CFRunLoopObserverRef, CFRunLoopActivity) = [[self.handler retain] autorelease];
    if (handler)
        handler((CFRunLoopObserverRef)self, (CFRunLoopActivity)activity);
    if (!_repeats)
        CFRunLoopObserverInvalidate((CFRunLoopObserverRef)self);
    return NO;
}

- (void)dealloc
{
    [_handler release];
    [_context release];
    [super dealloc];
}

@end

// Its user info is its context.
@interface GraftCFRunLoopTimer : NSTimer {
  @public
    CFIndex _order;
}
@end

@implementation GraftCFRunLoopTimer
@end

#define LOOP ((NSRunLoop *)loop)
#define MODE ((NSString *)mode)
#define SOURCE ((GraftCFRunLoopSource *)source)
#define OBSERVER ((GraftCFRunLoopObserver *)observer)
#define TIMER ((NSTimer *)timer)

CFTypeID CFRunLoopGetTypeID(void) { return TYPE_ID(NSRunLoop); }

CFRunLoopRef CFRunLoopGetCurrent(void) { return POOLED(NSRunLoop.currentRunLoop.getCFRunLoop); }

CFRunLoopRef CFRunLoopGetMain(void) { return POOLED(NSRunLoop.mainRunLoop.getCFRunLoop); }

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds,
                                      Boolean returnsAfterSource)
{
    run_loop_until_t until = returnsAfterSource ? RUN_LOOP_UNTIL_SOURCE : RUN_LOOP_UNTIL_LIMIT;
    return (CFRunLoopRunResult)POOLED([NSRunLoop.currentRunLoop _runMode:MODE
                                                                 seconds:seconds
                                                                   until:until]);
}

void CFRunLoopRun(void) { CFRunLoopRunInMode(kCFRunLoopDefaultMode, INFINITY, false); }

void CFRunLoopStop(CFRunLoopRef loop) { [LOOP _stop]; }

void CFRunLoopWakeUp(CFRunLoopRef loop) { [LOOP _wakeUp]; }

Boolean CFRunLoopIsWaiting(CFRunLoopRef loop) { return LOOP->_waiting; }

CFRunLoopMode CFRunLoopCopyCurrentMode(CFRunLoopRef loop) { return OWNED(LOOP.currentMode); }

CFArrayRef CFRunLoopCopyAllModes(CFRunLoopRef loop) { return OWNED(GraftRunLoopModes(LOOP)); }

void CFRunLoopAddCommonMode(CFRunLoopRef loop, CFRunLoopMode mode)
{
    GraftRunLoopAddCommonMode(LOOP, MODE);
}

void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modes, void (^block)(void))
{
    @autoreleasepool {
        id given = (id)modes;
        NSArray *list = [given isKindOfClass:NSString.class]
                            ? @[ given ]
                            : [[given objectEnumerator] allObjects];
        [LOOP performInModes:list block:block];
    }
}

#define MEMBERSHIP(Kind, name, item) \
    void CFRunLoopAdd##Kind(CFRunLoopRef loop, CFRunLoop##Kind##Ref name, CFRunLoopMode mode) \
    { \
        @autoreleasepool { \
            GraftRunLoopAdd(LOOP, item, MODE); \
        } \
    } \
    void CFRunLoopRemove##Kind(CFRunLoopRef loop, CFRunLoop##Kind##Ref name, CFRunLoopMode mode) \
    { \
        @autoreleasepool { \
            GraftRunLoopRemove(LOOP, item, MODE); \
        } \
    } \
    Boolean CFRunLoopContains##Kind(CFRunLoopRef loop, CFRunLoop##Kind##Ref name, \
                                    CFRunLoopMode mode) \
    { \
        return GraftRunLoopContains(LOOP, item, MODE); \
    } \
    Boolean CFRunLoop##Kind##IsValid(CFRunLoop##Kind##Ref name) { return !(item)->invalid; }

MEMBERSHIP(Source, source, &SOURCE->_item)
MEMBERSHIP(Observer, observer, &OBSERVER->_item)
MEMBERSHIP(Timer, timer, [TIMER _item])

CFTypeID CFRunLoopSourceGetTypeID(void) { return TYPE_ID(GraftCFRunLoopSource); }

CFRunLoopSourceRef CFRunLoopSourceCreate(CFAllocatorRef allocator, CFIndex order,
                                         CFRunLoopSourceContext *context)
{
    if (!context || context->version != 0)
        return NULL;
    GraftCFRunLoopSource *source = [GraftCFRunLoopSource new];
    source->_item.owner = source;
    source->_item.kind = RUN_LOOP_SOURCE;
    source->_item.rank = source->_order = order;
    source->_context = *context;
    if (context->retain)
        source->_context.info = (void *)context->retain(context->info);
    return (CFRunLoopSourceRef)source;
}

CFIndex CFRunLoopSourceGetOrder(CFRunLoopSourceRef source) { return SOURCE->_order; }

void CFRunLoopSourceGetContext(CFRunLoopSourceRef source, CFRunLoopSourceContext *context)
{
    *context = SOURCE->_context;
}

void CFRunLoopSourceSignal(CFRunLoopSourceRef source) { SOURCE->_isSignalled = true; }

void CFRunLoopSourceInvalidate(CFRunLoopSourceRef source)
{
    @autoreleasepool {
        [[SOURCE retain] autorelease];
        if (!GraftRunLoopInvalidate(&SOURCE->_item) || !SOURCE->_context.release)
            return;
        SOURCE->_context.release(SOURCE->_context.info);
        SOURCE->_context = (CFRunLoopSourceContext){0};
    }
}

CFTypeID CFRunLoopObserverGetTypeID(void) { return TYPE_ID(GraftCFRunLoopObserver); }

CFRunLoopObserverRef CFRunLoopObserverCreateWithHandler(
    CFAllocatorRef allocator, CFOptionFlags activities, Boolean repeats, CFIndex order,
    void (^handler)(CFRunLoopObserverRef observer, CFRunLoopActivity activity))
{
    GraftCFRunLoopObserver *observer = [GraftCFRunLoopObserver new];
    observer->_item.owner = observer;
    observer->_item.kind = RUN_LOOP_OBSERVER;
    observer->_item.rank = observer->_order = order;
    observer->_activities = activities;
    observer->_repeats = repeats;
    observer.handler = handler;
    return (CFRunLoopObserverRef)observer;
}

CFRunLoopObserverRef CFRunLoopObserverCreate(CFAllocatorRef allocator, CFOptionFlags activities,
                                             Boolean repeats, CFIndex order,
                                             CFRunLoopObserverCallBack callback,
                                             CFRunLoopObserverContext *context)
{
    @autoreleasepool {
        GraftCFContext *kept = keep_context(context);
        CFRunLoopObserverRef observer = CFRunLoopObserverCreateWithHandler(
            allocator, activities, repeats, order,
            ^(CFRunLoopObserverRef called, CFRunLoopActivity activity) {
                callback(called, activity, kept->_context.info);
            });
        OBSERVER.context = kept;
        return observer;
    }
}

CFOptionFlags CFRunLoopObserverGetActivities(CFRunLoopObserverRef observer)
{
    return OBSERVER->_activities;
}

Boolean CFRunLoopObserverDoesRepeat(CFRunLoopObserverRef observer) { return OBSERVER->_repeats; }

CFIndex CFRunLoopObserverGetOrder(CFRunLoopObserverRef observer) { return OBSERVER->_order; }

void CFRunLoopObserverGetContext(CFRunLoopObserverRef observer, CFRunLoopObserverContext *context)
{
    @autoreleasepool {
        get_context(OBSERVER.context, context);
    }
}

void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer)
{
    @autoreleasepool {
        [[OBSERVER retain] autorelease];
        GraftRunLoopInvalidate(&OBSERVER->_item);
        OBSERVER.handler = nil;
        OBSERVER.context = nil;
    }
}

CFTypeID CFRunLoopTimerGetTypeID(void) { return TYPE_ID(NSTimer); }

CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(CFAllocatorRef allocator, CFAbsoluteTime fireDate,
                                                  CFTimeInterval interval, CFOptionFlags flags,
                                                  CFIndex order,
                                                  void (^handler)(CFRunLoopTimerRef timer))
{
    GraftCFRunLoopTimer *timer = CREATED([[GraftCFRunLoopTimer alloc]
        initWithFireDate:[NSDate dateWithTimeIntervalSinceReferenceDate:fireDate]
                interval:interval
                 repeats:interval > 0
                   block:(void (^)(NSTimer *))handler]);
    timer->_order = order;
    return (CFRunLoopTimerRef)timer;
}

CFRunLoopTimerRef CFRunLoopTimerCreate(CFAllocatorRef allocator, CFAbsoluteTime fireDate,
                                       CFTimeInterval interval, CFOptionFlags flags, CFIndex order,
                                       CFRunLoopTimerCallBack callback,
                                       CFRunLoopTimerContext *context)
{
    @autoreleasepool {
        GraftCFContext *kept = keep_context(context);
        CFRunLoopTimerRef timer = CFRunLoopTimerCreateWithHandler(
            allocator, fireDate, interval, flags, order, ^(CFRunLoopTimerRef fired) {
                callback(fired, kept->_context.info);
            });
        TIMER.userInfo = kept;
        return timer;
    }
}

CFAbsoluteTime CFRunLoopTimerGetNextFireDate(CFRunLoopTimerRef timer)
{
    return TIMER.valid ? POOLED(TIMER.fireDate.timeIntervalSinceReferenceDate) : 0;
}

void CFRunLoopTimerSetNextFireDate(CFRunLoopTimerRef timer, CFAbsoluteTime fireDate)
{
    @autoreleasepool {
        TIMER.fireDate = [NSDate dateWithTimeIntervalSinceReferenceDate:fireDate];
    }
}

CFTimeInterval CFRunLoopTimerGetInterval(CFRunLoopTimerRef timer) { return TIMER.timeInterval; }

Boolean CFRunLoopTimerDoesRepeat(CFRunLoopTimerRef timer) { return TIMER.timeInterval > 0; }

CFIndex CFRunLoopTimerGetOrder(CFRunLoopTimerRef timer)
{
    return [TIMER isKindOfClass:GraftCFRunLoopTimer.class] ? ((GraftCFRunLoopTimer *)TIMER)->_order
                                                           : 0;
}

void CFRunLoopTimerGetContext(CFRunLoopTimerRef timer, CFRunLoopTimerContext *context)
{
    @autoreleasepool {
        get_context([TIMER isKindOfClass:GraftCFRunLoopTimer.class] ? TIMER.userInfo : nil,
                    context);
    }
}

CFTimeInterval CFRunLoopTimerGetTolerance(CFRunLoopTimerRef timer) { return TIMER.tolerance; }

void CFRunLoopTimerSetTolerance(CFRunLoopTimerRef timer, CFTimeInterval tolerance)
{
    TIMER.tolerance = tolerance;
}

void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer)
{
    @autoreleasepool {
        [TIMER invalidate];
    }
}

CFAbsoluteTime CFRunLoopGetNextTimerFireDate(CFRunLoopRef loop, CFRunLoopMode mode)
{
    return POOLED([GraftRunLoopOwners(LOOP, MODE, RUN_LOOP_TIMER).firstObject fireDate]
                      .timeIntervalSinceReferenceDate);
}
