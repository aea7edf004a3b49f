// A test case keeps the expectations that it makes, and turns a wait that ends badly into a
// failure.

#import "internal.h"

NSString *const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

static NSString *quoted_list(NSArray *expectations, NSString *quote)
{
    NSString *separator = format(@"%@, %@", quote, quote);
    return format(@"%@%@%@", quote, [expectations componentsJoinedByString:separator], quote);
}

static void fail(XCTestCase *test, NSString *description)
{
    [test recordIssue:issue_at(XCTIssueTypeAssertionFailure, description, nil, 0)];
}

static id keep(XCTestCase *test, XCTestExpectation *expectation)
{
    @synchronized(test) {
        test->_xctExpectations = test->_xctExpectations ?: [NSMutableArray array];
        [test->_xctExpectations addObject:expectation];
    }
    return expectation;
}

// Returns those that no wait has had, and forgets all.
static NSArray<XCTestExpectation *> *take_unwaited(XCTestCase *test)
{
    NSMutableArray *unwaited = [NSMutableArray array];
    @synchronized(test) {
        for (XCTestExpectation *expectation in test->_xctExpectations)
            if (![expectation _wasWaitedFor])
                [unwaited addObject:expectation];
        test->_xctExpectations = nil;
    }
    return unwaited;
}

static void wait_in_test(XCTestCase *test, NSArray *expectations, NSTimeInterval seconds,
                         BOOL enforceOrder, XCWaitCompletionHandler handler)
{
    XCTWaiter *waiter = [[XCTWaiter alloc] initWithDelegate:test];
    waiter._shouldStop = ^BOOL {
        return test->_xctMustStop;
    };
    XCTWaiterResult result = XCTWaiterResultTimedOut;
    @try {
        result = [waiter waitForExpectations:expectations
                                     timeout:seconds
                                enforceOrder:enforceOrder];
    } @catch (_XCTestCaseInterruptionException *interruption) {
        // The handler cleans up after a failure too, so the test ends below.
        test->_xctMustStop = true;
    }
    XCTestErrorCode code = result == XCTWaiterResultTimedOut ? XCTestErrorCodeTimeoutWhileWaiting
                                                             : XCTestErrorCodeFailureWhileWaiting;
    if (handler)
        handler(result == XCTWaiterResultCompleted ? nil
                                                   : [NSError errorWithDomain:XCTestErrorDomain
                                                                         code:code
                                                                     userInfo:nil]);
    [test _stopIfDue];
}

@implementation XCTestCase (Expectations)

- (void)_closeExpectations:(BOOL)mustHaveWaited
{
    NSArray *unwaited = take_unwaited(self);
    [unwaited makeObjectsPerformSelector:@selector(_endWait)];
    if (mustHaveWaited && [unwaited count])
        fail(self, format(@"Failed due to unwaited expectation%s %@.",
                          [unwaited count] > 1 ? "s" : "", quoted_list(unwaited, @"'")));
}

@end

@implementation XCTestCase (AsynchronousTesting)

- (XCTestExpectation *)expectationWithDescription:(NSString *)description
{
    XCTestExpectation *expectation = [[XCTestExpectation alloc] initWithDescription:description];
    [expectation setAssertForOverFulfill:YES];
    return keep(self, expectation);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(id)value
{
    return keep(self, [[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                          object:object
                                                   expectedValue:value]);
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(XCKeyValueObservingExpectationHandler)
                                                                 handler
{
    XCTKVOExpectation *expectation = [[XCTKVOExpectation alloc] initWithKeyPath:keyPath
                                                                         object:object];
    [expectation setHandler:handler];
    return keep(self, expectation);
}

- (XCTestExpectation *)expectationForNotification:(NSString *)name
                                           object:(id)object
                                          handler:(XCNotificationExpectationHandler)handler
{
    return [self expectationForNotification:name
                                     object:object
                         notificationCenter:[NSNotificationCenter defaultCenter]
                                    handler:handler];
}

- (XCTestExpectation *)expectationForNotification:(NSString *)name
                                           object:(id)object
                               notificationCenter:(NSNotificationCenter *)center
                                          handler:(XCNotificationExpectationHandler)handler
{
    XCTNSNotificationExpectation *expectation =
        [[XCTNSNotificationExpectation alloc] initWithName:name
                                                    object:object
                                        notificationCenter:center];
    [expectation setHandler:handler];
    return keep(self, expectation);
}

- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(id)object
                                       handler:(XCPredicateExpectationHandler)handler
{
    XCTNSPredicateExpectation *expectation =
        [[XCTNSPredicateExpectation alloc] initWithPredicate:predicate object:object];
    [expectation setHandler:handler];
    return keep(self, expectation);
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds
                               handler:(XCWaitCompletionHandler)handler
{
    wait_in_test(self, take_unwaited(self), seconds, NO, handler);
}

- (void)waitForExpectations:(NSArray *)expectations
{
    wait_in_test(self, expectations, INFINITY, NO, nil);
}

- (void)waitForExpectations:(NSArray *)expectations enforceOrder:(BOOL)enforceOrder
{
    wait_in_test(self, expectations, INFINITY, enforceOrder, nil);
}

- (void)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds
{
    wait_in_test(self, expectations, seconds, NO, nil);
}

- (void)waitForExpectations:(NSArray *)expectations
                    timeout:(NSTimeInterval)seconds
               enforceOrder:(BOOL)enforceOrder
{
    wait_in_test(self, expectations, seconds, enforceOrder, nil);
}

- (void)waiter:(XCTWaiter *)waiter didTimeoutWithUnfulfilledExpectations:(NSArray *)unfulfilled
{
    fail(self, format(@"Asynchronous wait failed: Exceeded timeout of %g seconds, with unfulfilled "
                      @"expectations: %@.",
                      [waiter _timeout], quoted_list(unfulfilled, @"\"")));
}

- (void)waiter:(XCTWaiter *)waiter
    fulfillmentDidViolateOrderingConstraintsForExpectation:(XCTestExpectation *)expectation
                                       requiredExpectation:(XCTestExpectation *)required
{
    fail(self, format(@"Failed due to expectation fulfilled in incorrect order: requires '%@', "
                      @"actually fulfilled '%@'",
                      required, expectation));
}

- (void)waiter:(XCTWaiter *)waiter didFulfillInvertedExpectation:(XCTestExpectation *)expectation
{
    fail(self, format(@"Fulfilled inverted expectation \"%@\".", expectation));
}

- (void)nestedWaiter:(XCTWaiter *)waiter wasInterruptedByTimedOutWaiter:(XCTWaiter *)outerWaiter
{
    fail(self, @"Asynchronous waiter was interrupted by the timeout of a waiter around it.");
}

@end
