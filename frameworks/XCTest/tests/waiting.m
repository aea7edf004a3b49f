// Expectations of each kind, and each way for a wait to end.
// FLAGS: -fobjc-arc -framework XCTest
// LEVELS: -O0

#import "parts/harness.h"

// For waits that must succeed, and for those that must not.
static const NSTimeInterval ample = 120, brief = 0.01;

@interface Counter : NSObject
@property int value;
@end
@implementation Counter
@end

static void soon(dispatch_block_t block) { dispatch_async(dispatch_get_main_queue(), block); }
static void elsewhere(dispatch_block_t block)
{
    dispatch_async(dispatch_get_global_queue(0, 0), block);
}
static XCTestExpectation *named(NSString *name)
{
    return [[XCTestExpectation alloc] initWithDescription:name];
}

static void check_waiter(void)
{
    XCTestExpectation *a = named(@"a"), *b = named(@"b");
    b.expectedFulfillmentCount = 3;
    [a fulfill];
    [a fulfill];
    for (int i = 0; i < 3; i++)
        elsewhere(^{
            [b fulfill];
        });
    XCTWaiter *waiter = [XCTWaiter new];
    CHECK_EQUAL(([waiter waitForExpectations:@[ b, a ] timeout:ample]), XCTWaiterResultCompleted);
    CHECK(([waiter.fulfilledExpectations isEqual:@[ a, b ]]));

    a = named(@"a");
    a.expectedFulfillmentCount = 2;
    [a fulfill];
    CHECK_EQUAL([XCTWaiter waitForExpectations:@[ a ] timeout:brief], XCTWaiterResultTimedOut);

    // The outer wait's time runs out while an inner one has the run loop.
    __block XCTWaiterResult inner = 0;
    soon(^{
        inner = [XCTWaiter waitForExpectations:@[ named(@"inner") ] timeout:ample];
    });
    while (!inner)
        CHECK_EQUAL([XCTWaiter waitForExpectations:@[ named(@"outer") ] timeout:brief],
                    XCTWaiterResultTimedOut);
    CHECK_EQUAL(inner, XCTWaiterResultInterrupted);

    XCTestExpectation *over = named(@"over");
    elsewhere(^{
        XCTestExpectation *onMain = named(@"main");
        soon(^{
            [onMain fulfill];
        });
        CHECK_EQUAL([XCTWaiter waitForExpectations:@[ onMain ]], XCTWaiterResultCompleted);
        [over fulfill];
    });
    CHECK_EQUAL([XCTWaiter waitForExpectations:@[ over ] timeout:ample], XCTWaiterResultCompleted);
}

static void check_failures(void)
{
    FAILS("Asynchronous wait failed: Exceeded timeout of 0.01 seconds, with unfulfilled "
          "expectations: \"a\", \"b\".",
          {
              [test expectationWithDescription:@"a"];
              [test expectationWithDescription:@"b"];
              [test waitForExpectationsWithTimeout:brief
                                           handler:^(NSError *error) {
                                               note("%s %ld", error.domain.UTF8String, error.code);
                                           }];
          });
    CHECK_NOTES("com.apple.XCTestErrorDomain 0");
    FAILS("Failed due to unwaited expectation 'a'.",
          [[test expectationWithDescription:@"a"] fulfill]);

    XCTestExpectation *never = named(@"never"), *wrong = named(@"wrong");
    never.inverted = wrong.inverted = YES;
    PASSES([test waitForExpectations:@[ never ] timeout:brief]);
    FAILS("Fulfilled inverted expectation \"wrong\".", soon(^{
              [wrong fulfill];
          });
          [test waitForExpectations:@[ wrong ] timeout:ample]);

    NSArray<XCTestExpectation *> *right = @[ named(@"a"), named(@"b") ],
                                 *reversed = @[ named(@"a"), named(@"b") ];
    PASSES([right[0] fulfill];[right[1] fulfill];
           [test waitForExpectations:right timeout:0 enforceOrder:YES]);
    FAILS("Failed due to expectation fulfilled in incorrect order: requires 'a', actually "
          "fulfilled 'b'",
          [reversed[1] fulfill];
          [test waitForExpectations:reversed timeout:ample enforceOrder:YES]);

    // A failure in a block of the main queue, or on another thread, ends the test at its wait.
    for (int onMain = 0; onMain < 2; onMain++)
        FAILS("failed - inside", {
            test.continueAfterFailure = NO;
            (onMain ? soon : elsewhere)(^{
                XCTFail(@"inside");
            });
            [test waitForExpectations:@[ named(@"a") ] timeout:ample];
            XCTFail(@"after");
        });
}

static void check_misuse(void)
{
    PASSES({
        XCTAssertThrows([test waitForExpectationsWithTimeout:0 handler:nil]);
        XCTestExpectation *once = [test expectationWithDescription:@"once"];
        XCTAssertThrows(once.expectedFulfillmentCount = 0);
        XCTAssertThrows(([test waitForExpectations:@[ once, once ] timeout:0]));
        [once fulfill];
        XCTAssertThrowsSpecificNamed([once fulfill], NSException, NSInternalInconsistencyException);
        [test waitForExpectations:@[ once ] timeout:0];
        XCTAssertThrows([test waitForExpectations:@[ once ] timeout:0]);
    });
}

static void check_watching(void)
{
    Counter *counter = [Counter new];
    NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
    PASSES({
        [test expectationForNotification:@"N"
                                  object:counter
                                 handler:^BOOL(NSNotification *notification) {
                                     note("%s", [notification.userInfo[@"n"] UTF8String]);
                                     return [notification.userInfo[@"n"] isEqual:@"yes"];
                                 }];
        [center postNotificationName:@"N" object:test userInfo:@{@"n" : @"other"}];
        [center postNotificationName:@"N" object:counter userInfo:@{@"n" : @"no"}];
        soon(^{
            [center postNotificationName:@"N" object:counter userInfo:@{@"n" : @"yes"}];
        });
        [test waitForExpectationsWithTimeout:ample
                                     handler:^(NSError *error) {
                                         CHECK(!error);
                                     }];
        [center postNotificationName:@"N" object:counter userInfo:@{@"n" : @"late"}];
    });
    CHECK_NOTES("no yes");

    PASSES({
        [test keyValueObservingExpectationForObject:counter keyPath:@"value" expectedValue:@0];
        [test keyValueObservingExpectationForObject:counter keyPath:@"value" expectedValue:@2];
        [test keyValueObservingExpectationForObject:counter
                                            keyPath:@"value"
                                            handler:^BOOL(id object, NSDictionary *change) {
                                                return [change[NSKeyValueChangeOldKey] isEqual:@1];
                                            }];
        [test expectationForPredicate:[NSPredicate predicateWithFormat:@"value == 2"]
                  evaluatedWithObject:counter
                              handler:nil];
        soon(^{
            counter.value = 1;
            counter.value = 2;
        });
        [test waitForExpectationsWithTimeout:ample handler:nil];
    });
    for (XCTestExpectation *unmet in @[
             [[XCTKVOExpectation alloc] initWithKeyPath:@"value" object:counter],
             [[XCTKVOExpectation alloc] initWithKeyPath:@"value" object:counter expectedValue:@3],
             [[XCTNSPredicateExpectation alloc]
                 initWithPredicate:[NSPredicate predicateWithValue:NO]
                            object:nil]
         ])
        CHECK_EQUAL([XCTWaiter waitForExpectations:@[ unmet ] timeout:brief],
                    XCTWaiterResultTimedOut);
}

int main(void)
{
    @autoreleasepool {
        check_waiter();
        check_failures();
        check_misuse();
        check_watching();
    }
}
