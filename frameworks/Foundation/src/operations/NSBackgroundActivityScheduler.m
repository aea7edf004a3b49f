// Runs a block on a global queue, an interval after it was scheduled or has reported its end. The
// instance variables are those of Base's header.

#import <Foundation/NSBackgroundActivityScheduler.h>
#import <Foundation/NSString.h>
#include <dispatch/dispatch.h>

@implementation NSBackgroundActivityScheduler

- (instancetype)initWithIdentifier:(NSString *)identifier
{
    if ((self = [super init])) {
        _identifier = [identifier copy];
        _qualityOfService = NSQualityOfServiceBackground;
    }
    return self;
}

- (void)dealloc
{
    [_identifier release];
    [super dealloc];
}

#define ACCESSORS(Type, name, setter) \
    -(Type)name { return _##name; } \
    -(void)setter : (Type)value { _##name = value; }

ACCESSORS(NSQualityOfService, qualityOfService, setQualityOfService)
ACCESSORS(NSTimeInterval, interval, setInterval)
ACCESSORS(NSTimeInterval, tolerance, setTolerance)
ACCESSORS(BOOL, repeats, setRepeats)
ACCESSORS(BOOL, shouldDefer, setShouldDefer)

- (NSString *)identifier
{
    return _identifier;
}

- (void)setIdentifier:(NSString *)identifier
{
    [_identifier autorelease];
    _identifier = [identifier copy];
}

// The timer is `_token`. It holds the scheduler and the block until it is cancelled.
static void arm(NSBackgroundActivityScheduler *self, GSScheduledBlock block)
{
    qos_class_t qos = self->_qualityOfService == NSQualityOfServiceDefault
                          ? QOS_CLASS_DEFAULT
                          : (qos_class_t)self->_qualityOfService;
    dispatch_source_t timer =
        dispatch_source_create(DISPATCH_SOURCE_TYPE_TIMER, 0, 0, dispatch_get_global_queue(qos, 0));
    dispatch_source_set_timer(
        timer, dispatch_time(DISPATCH_TIME_NOW, (int64_t)(self->_interval * NSEC_PER_SEC)),
        DISPATCH_TIME_FOREVER, (uint64_t)(self->_tolerance * NSEC_PER_SEC));
    dispatch_source_set_event_handler(timer, ^{
        block(^(NSBackgroundActivityResult result) {
            @synchronized(self) {
                if (self->_token != timer)
                    return;
                if (self->_repeats || result == NSBackgroundActivityResultDeferred)
                    arm(self, block);
                else
                    [self invalidate];
            }
        });
    });
    [self invalidate];
    self->_token = timer;
    dispatch_resume(timer);
}

- (void)scheduleWithBlock:(GSScheduledBlock)block
{
    @synchronized(self) {
        arm(self, block);
    }
}

- (void)invalidate
{
    @synchronized(self) {
        if (_token)
            dispatch_source_cancel(_token);
        [_token release];
        _token = nil;
    }
}

@end
