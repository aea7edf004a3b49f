// Runs a block as a test, and notes what an observer hears of its failures.

#import "check.h"
#import <XCTest/XCTest.h>

static NSMutableArray<XCTIssue *> *issues;
static NSMutableArray<XCTExpectedFailure *> *expectedFailures;

@interface BlockCase : XCTestCase
@property (copy) void (^body)(XCTestCase *);
@end

@implementation BlockCase
- (void)runBody
{
    self.body(self);
}
@end

@interface Listener : NSObject <XCTestObservation>
@end

@implementation Listener
- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue
{
    [issues addObject:issue];
}
- (void)testCase:(XCTestCase *)test didRecordExpectedFailure:(XCTExpectedFailure *)failure
{
    [expectedFailures addObject:failure];
}
@end

static XCTestRun *run_test(XCTest *test)
{
    if (!issues) {
        CHECK(freopen("log.txt", "w", stdout));
        [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:[Listener new]];
    }
    issues = [NSMutableArray new];
    expectedFailures = [NSMutableArray new];
    [test runTest];
    return test.testRun;
}

static XCTestRun *run(void (^body)(XCTestCase *))
{
    BlockCase *test = [BlockCase testCaseWithSelector:@selector(runBody)];
    test.body = body;
    return run_test(test);
}

// The failures of the last run, a line each.
static const char *failures(void)
{
    return [[[issues valueForKey:@"compactDescription"] componentsJoinedByString:@"\n"] UTF8String];
}

// The statements know their test case as `test`.
#define RUN(...) \
    run(^(__unused XCTestCase * test) { \
        __VA_ARGS__; \
    })
#define FAILS(expected, ...) \
    do { \
        RUN(__VA_ARGS__); \
        CHECK_STRING(failures(), expected); \
    } while (0)
#define PASSES(...) FAILS("", __VA_ARGS__)
