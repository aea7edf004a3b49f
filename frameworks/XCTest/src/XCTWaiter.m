// A wait runs the run loop, and judges its expectations each time that the loop returns. A
// fulfilment on any thread makes it return. Waits on one thread nest, and an outer one that runs
// out of time interrupts those inside.

#import "internal.h"

// The longest stay in the run loop: while a predicate needs asking, and otherwise.
static const NSTimeInterval polling_interval = 0.01, idle_interval = 0.1;

static __thread __unsafe_unretained XCTWaiter *innermost;

bool is_waiting(void) { return innermost != nil; }

static void check_expectations(NSArray<XCTestExpectation *> *expectations)
{
    if (![expectations count])
        violate_api(@"call made to wait without any expectations having been set.");
    if ([[NSSet setWithArray:expectations] count] != [expectations count])
        violate_api(@"each expectation can appear only once in the expectations array.");
    for (XCTestExpectation *expectation in expectations)
        if ([expectation _wasWaitedFor])
            violate_api(
                format(@"expectations can only be waited on once, `%@` has already been waited on",
                       expectation));
}

@implementation XCTWaiter {
    NSArray<XCTestExpectation *> *_expectations;
    __unsafe_unretained XCTWaiter *_outer;
    double _deadline;
    BOOL _enforcesOrder;
    // What the delegate is told of.
    XCTestExpectation *_offender, *_required;
    NSMutableArray<XCTestExpectation *> *_unfulfilled;
    XCTWaiter *_interrupter;
}

- (instancetype)initWithDelegate:(id<XCTWaiterDelegate>)delegate
{
    if ((self = [super init]))
        _delegate = delegate;
    return self;
}

- (NSArray *)fulfilledExpectations
{
    NSMutableArray *fulfilled = [NSMutableArray array];
    for (XCTestExpectation *expectation in _expectations)
        if ([expectation _turn])
            [fulfilled addObject:expectation];
    [fulfilled sortUsingComparator:^NSComparisonResult(XCTestExpectation *a, XCTestExpectation *b) {
        return ([a _turn] > [b _turn]) - ([a _turn] < [b _turn]);
    }];
    return fulfilled;
}

// Zero while the wait must go on.
- (XCTWaiterResult)_judge
{
    double now = monotonic_seconds();
    bool hasInverted = false;
    _unfulfilled = [NSMutableArray array];
    // Backwards, so that two fulfilments in order during this loop cannot look out of order.
    XCTestExpectation *later;
    for (XCTestExpectation *expectation in [_expectations reverseObjectEnumerator]) {
        uint64_t turn = [expectation _turn];
        if ([expectation isInverted]) {
            hasInverted = true;
            _offender = expectation;
            if (turn)
                return XCTWaiterResultInvertedFulfillment;
            continue;
        }
        if (_enforcesOrder && later && (!turn || turn > [later _turn])) {
            _offender = later;
            _required = expectation;
            return XCTWaiterResultIncorrectOrder;
        }
        if (turn)
            later = expectation;
        else
            [_unfulfilled insertObject:expectation atIndex:0];
    }
    if (![_unfulfilled count] && (!hasInverted || now >= _deadline))
        return XCTWaiterResultCompleted;
    if (now >= _deadline)
        return XCTWaiterResultTimedOut;
    for (XCTWaiter *outer = _outer; outer; outer = outer->_outer)
        if (now >= outer->_deadline &&
            [[outer fulfilledExpectations] count] < [outer->_expectations count]) {
            _interrupter = outer;
            return XCTWaiterResultInterrupted;
        }
    return self._shouldStop && self._shouldStop() ? XCTWaiterResultInterrupted : 0;
}

- (void)_wakeUp
{
}

- (XCTWaiterResult)_runLoop
{
    NSRunLoop *loop = [NSRunLoop currentRunLoop];
    // A run loop with nothing in it would not wait.
    NSTimer *anchor = [NSTimer timerWithTimeInterval:3600
                                              target:self
                                            selector:@selector(_wakeUp)
                                            userInfo:nil
                                             repeats:YES];
    [loop addTimer:anchor forMode:NSDefaultRunLoopMode];
    @try {
        for (;;)
            @autoreleasepool {
                NSTimeInterval stay = idle_interval;
                for (XCTestExpectation *expectation in _expectations)
                    if ([expectation _poll])
                        stay = polling_interval;
                XCTWaiterResult result = [self _judge];
                if (result)
                    return result;
                stay = fmin(stay, _deadline - monotonic_seconds());
                [loop runMode:NSDefaultRunLoopMode
                    beforeDate:[NSDate dateWithTimeIntervalSinceNow:stay]];
            }
    } @finally {
        [anchor invalidate];
    }
}

- (void)_tellDelegate:(XCTWaiterResult)result
{
    id<XCTWaiterDelegate> delegate = [self delegate];
    if (result == XCTWaiterResultTimedOut &&
        [delegate respondsToSelector:@selector(waiter:didTimeoutWithUnfulfilledExpectations:)])
        [delegate waiter:self didTimeoutWithUnfulfilledExpectations:_unfulfilled];
    if (result == XCTWaiterResultIncorrectOrder &&
        [delegate respondsToSelector:@selector
                  (waiter:
                      fulfillmentDidViolateOrderingConstraintsForExpectation:requiredExpectation:)])
        [delegate waiter:self
            fulfillmentDidViolateOrderingConstraintsForExpectation:_offender
                                               requiredExpectation:_required];
    if (result == XCTWaiterResultInvertedFulfillment &&
        [delegate respondsToSelector:@selector(waiter:didFulfillInvertedExpectation:)])
        [delegate waiter:self didFulfillInvertedExpectation:_offender];
    if (_interrupter && [delegate respondsToSelector:@selector(nestedWaiter:
                                                         wasInterruptedByTimedOutWaiter:)])
        [delegate nestedWaiter:self wasInterruptedByTimedOutWaiter:_interrupter];
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder
{
    check_expectations(expectations);
    _expectations = [expectations copy];
    _enforcesOrder = enforceOrder;
    __timeout = seconds;
    _deadline = monotonic_seconds() + seconds;
    _interrupter = nil;
    NSThread *thread = [NSThread currentThread];
    for (XCTestExpectation *expectation in _expectations)
        [expectation _beginWait:^{
            [self performSelector:@selector(_wakeUp)
                         onThread:thread
                       withObject:nil
                    waitUntilDone:NO];
        }];

    XCTWaiterResult result;
    _outer = innermost;
    innermost = self;
    @try {
        result = [self _runLoop];
    } @finally {
        innermost = _outer;
        [_expectations makeObjectsPerformSelector:@selector(_endWait)];
    }
    [self _tellDelegate:result];
    return result;
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds
{
    return [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations enforceOrder:(BOOL)enforceOrder
{
    return [self waitForExpectations:expectations timeout:INFINITY enforceOrder:enforceOrder];
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations
{
    return [self waitForExpectations:expectations timeout:INFINITY];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder
{
    return [[self new] waitForExpectations:expectations timeout:seconds enforceOrder:enforceOrder];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds
{
    return [[self new] waitForExpectations:expectations timeout:seconds];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations enforceOrder:(BOOL)enforceOrder
{
    return [[self new] waitForExpectations:expectations enforceOrder:enforceOrder];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations
{
    return [[self new] waitForExpectations:expectations];
}

@end
