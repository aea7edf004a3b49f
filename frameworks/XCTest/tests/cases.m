// How tests are found, set up, stopped, skipped, measured and observed.
// FLAGS: -fobjc-arc -framework XCTest
// LEVELS: -O0

#import "parts/harness.h"
#import <objc/runtime.h>

static enum { Fine, SetUpErrs, ClassSkips, ClassRaises } mood;

@interface Base : XCTestCase
@end
@implementation Base
- (void)testB
{
    note("B");
}
- (void)testc
{
    note("base-c");
}
- (int)testWithResult
{
    return 0;
}
- (void)testWithArgument:(id)argument
{
}
@end

@interface Derived : Base
@end
@implementation Derived
+ (void)setUp
{
    note("+setUp");
    XCTSkipIf(mood == ClassSkips);
    if (mood == ClassRaises)
        [NSException raise:@"No" format:@"class"];
}
+ (void)tearDown
{
    note("+tearDown");
}
- (void)testa
{
    note("a");
}
- (void)testc
{
    note("c");
}
@end

@interface Steps : XCTestCase
@end
@implementation Steps
- (void)setUpWithCompletionHandler:(void (^)(NSError *))completion
{
    dispatch_async(dispatch_get_main_queue(), ^{
        note("asyncUp");
        completion(nil);
    });
}
- (BOOL)setUpWithError:(NSError **)error
{
    note("errorUp");
    *error = [NSError errorWithDomain:@"Steps" code:7 userInfo:nil];
    return mood != SetUpErrs;
}
- (void)setUp
{
    note("up");
}
- (void)test
{
    [self addTeardownBlock:^{
        note("first");
    }];
    [self addTeardownBlock:^{
        note("second");
        [NSException raise:@"No" format:@"block"];
    }];
}
- (void)tearDown
{
    note("down");
}
- (BOOL)tearDownWithError:(NSError **)error
{
    note("errorDown");
    return YES;
}
- (void)tearDownWithCompletionHandler:(void (^)(NSError *))completion
{
    note("asyncDown");
    completion(nil);
}
@end

// Makes its tests at run time, as libraries for specifications do.
@interface Generated : XCTestCase
@end
@implementation Generated
+ (NSArray *)testInvocations
{
    NSMutableArray *invocations = [NSMutableArray array];
    for (int i = 1; i <= 2; i++) {
        NSInvocation *invocation = [NSInvocation
            invocationWithMethodSignature:[self instanceMethodSignatureForSelector:@selector
                                                (check:)]];
        invocation.selector = @selector(check:);
        [invocation setArgument:&i atIndex:2];
        [invocations addObject:invocation];
    }
    return invocations;
}
- (void)check:(int)number
{
    note("%d", number);
}
@end

// Each way of failing passes each override once.
@interface Overrides : XCTestCase
@end
@implementation Overrides
- (void)recordIssue:(XCTIssue *)issue
{
    note("newer");
    [super recordIssue:issue];
}
- (void)recordFailureWithDescription:(NSString *)text
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected
{
    note("older");
    if (![text hasSuffix:@"dropped"])
        [super recordFailureWithDescription:text.uppercaseString
                                     inFile:file
                                     atLine:line
                                   expected:expected];
}
- (void)test
{
    XCTFail();
    XCTFail(@"dropped");
    [self recordFailureWithDescription:@"direct" inFile:@"f" atLine:1 expected:NO];
}
@end

@interface Observer : NSObject <XCTestObservation>
@end
@implementation Observer
- (void)testSuiteWillStart:(XCTestSuite *)suite
{
    note("(%s", suite.name.UTF8String);
}
- (void)testSuiteDidFinish:(XCTestSuite *)suite
{
    note(")");
}
- (void)testCaseWillStart:(XCTestCase *)test
{
    note("%s", test.name.UTF8String);
}
- (void)testCaseDidFinish:(XCTestCase *)test
{
    note("%d", test.testRun.hasSucceeded);
}
- (void)testCase:(XCTestCase *)test
    didFailWithDescription:(NSString *)text
                    inFile:(NSString *)file
                    atLine:(NSUInteger)line
{
    note("%s:%lu:%s", file.UTF8String, line, text.UTF8String);
}
@end

static void check_suites(void)
{
    XCTestSuiteRun *result = (XCTestSuiteRun *)run_test(Derived.defaultTestSuite);
    CHECK_NOTES("+setUp a B c +tearDown");
    CHECK(result.hasSucceeded && result.executionCount == 3 && result.testRuns.count == 3);
    CHECK(result.totalDuration >= result.testDuration &&
          [result.stopDate timeIntervalSinceDate:result.startDate] >= 0);
    run_test([XCTestSuite testSuiteForTestCaseWithName:@"Derived/testB"]);
    CHECK_NOTES("+setUp B +tearDown");
    run_test(Generated.defaultTestSuite);
    CHECK_NOTES("1 2");
    CHECK_EQUAL(XCTestSuite.defaultTestSuite.testCaseCount, 2 + 3 + 2 + 1 + 1);
    CHECK(![Base testCaseWithSelector:@selector(check:)]);

    mood = ClassSkips;
    CHECK_EQUAL(run_test(Derived.defaultTestSuite).skipCount, 3);
    CHECK_NOTES("+setUp +tearDown");
    mood = ClassRaises;
    CHECK_EQUAL(run_test(Derived.defaultTestSuite).unexpectedExceptionCount, 1 + 3);
    CHECK_NOTES("+setUp +tearDown");
}

static void check_steps(void)
{
    mood = Fine;
    run_test(Steps.defaultTestSuite);
    CHECK_NOTES("asyncUp errorUp up second first down errorDown asyncDown");
    CHECK_STRING(failures(), "failed: caught \"No\", \"block\"");
    mood = SetUpErrs;
    run_test(Steps.defaultTestSuite);
    CHECK_NOTES("asyncUp errorUp down errorDown asyncDown");
    CHECK(issues.count == 1 && issues[0].type == XCTIssueTypeThrownError &&
          issues[0].associatedError.code == 7);
}

static void check_stopping(void)
{
    FAILS("failed - 1\nfailed - 2", XCTFail(@"1"); XCTFail(@"2"));
    FAILS("((0) is true) failed", test.continueAfterFailure = NO; XCTAssertThrows(XCTAssert(0));
          XCTFail(@"2"));

    XCTestRun *result = RUN(XCTSkipIf(0); XCTSkipUnless(1); note("on");
                            XCTAssertNoThrow(XCTSkipUnless(0, @"why")); XCTFail());
    CHECK_NOTES("on");
    CHECK(result.hasBeenSkipped && result.hasSucceeded && result.skipCount == 1);
    CHECK(!RUN(XCTFail(); XCTSkip()).hasSucceeded);

    RUN(test.executionTimeAllowance = 61; CHECK(test.executionTimeAllowance == 120));
}

static void check_expected_failures(void)
{
    PASSES(test.continueAfterFailure = NO; XCTExpectFailure(@"known"); XCTFail(); XCTFail());
    CHECK(expectedFailures.count == 2 && [expectedFailures[0].failureReason isEqual:@"known"]);
    FAILS("Expected failure 'gone' but none recorded", XCTExpectFailure(@"gone"));
    PASSES(XCTExpectFailureWithOptions(nil, XCTExpectedFailureOptions.nonStrictOptions));
    FAILS("failed - after", XCTExpectFailureInBlock(nil,
                                                    ^{
                                                        XCTFail();
                                                    });
          XCTFail(@"after"));
    PASSES(XCTExpectFailureInBlock(nil,
                                   ^{
                                       @throw @1;
                                   });
           XCTFail());

    XCTExpectedFailureOptions *options = [XCTExpectedFailureOptions new];
    options.issueMatcher = ^(XCTIssue *issue) {
        return [issue.compactDescription hasSuffix:@"1"];
    };
    FAILS("failed - 2", XCTExpectFailureWithOptions(nil, options); XCTFail(@"1"); XCTFail(@"2"));
    options.enabled = NO;
    FAILS("failed - 1", XCTExpectFailureWithOptions(nil, options); XCTFail(@"1"));
}

static void check_issues(void)
{
    XCTestRun *result = run_test(Overrides.defaultTestSuite);
    CHECK_NOTES("newer older newer older older newer");
    CHECK_STRING(failures(), "FAILED\nDIRECT");
    CHECK(result.failureCount == 1 && result.unexpectedExceptionCount == 1);

    XCTIssue *issue = [[XCTIssue alloc] initWithType:XCTIssueTypeSystem compactDescription:@"a"];
    XCTMutableIssue *changed = [issue mutableCopy];
    changed.compactDescription = @"b";
    FAILS("a\nb", [test recordIssue:issue]; [test recordIssue:changed];
          changed.compactDescription = @"c");
    CHECK(issue.sourceCodeContext.callStack.count > 0);
    // A test case that is not running passes its failures on.
    FAILS("a", [[Base new] recordIssue:issue]);

    Observer *observer = [Observer new];
    XCTestSuite *suite = [XCTestSuite testSuiteWithName:@"Outer"];
    BlockCase *failing = [BlockCase testCaseWithSelector:@selector(runBody)];
    failing.body = ^(XCTestCase *test) {
        [test recordFailureWithDescription:@"d" inFile:@"f" atLine:3 expected:YES];
    };
    [suite addTest:failing];
    [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:observer];
    run_test(suite);
    [XCTestObservationCenter.sharedTestObservationCenter removeTestObserver:observer];
    PASSES();
    CHECK_NOTES("(Outer -[BlockCase runBody] f:3:d 0 )");
}

static void check_measuring(void)
{
    __block int runs = 0;
    PASSES([test measureBlock:^{
        runs++;
    }]);
    CHECK_EQUAL(runs, 10);

    XCTMeasureOptions *options = XCTMeasureOptions.defaultOptions;
    options.iterationCount = 2;
    options.invocationOptions = XCTMeasurementInvocationManuallyStart;
    NSArray *metrics = @[ [XCTClockMetric new], [XCTCPUMetric new], [XCTMemoryMetric new] ];
    PASSES([test measureWithMetrics:metrics
                            options:options
                              block:^{
                                  [test startMeasuring];
                                  runs++;
                              }]);
    CHECK_EQUAL(runs, 10 + 3);
    CHECK_EQUAL(RUN([test measureWithOptions:options
                                       block:^{
                                       }])
                    .unexpectedExceptionCount,
                1);
    CHECK_EQUAL(RUN([test stopMeasuring]).unexpectedExceptionCount, 1);

    NSString *log = [NSString stringWithContentsOfFile:@"log.txt"
                                              encoding:NSUTF8StringEncoding
                                                 error:NULL];
    for (NSString *name in
         @[ @"Time, seconds", @"Clock Monotonic Time, s", @"CPU Time, s", @"Memory Physical, kB" ])
        CHECK([log
            containsString:([NSString
                               stringWithFormat:@"'-[BlockCase runBody]' measured [%@] average: ",
                                                name])]);
}

int main(void)
{
    @autoreleasepool {
        check_suites();
        check_steps();
        check_stopping();
        check_expected_failures();
        check_issues();
        check_measuring();
    }
}
