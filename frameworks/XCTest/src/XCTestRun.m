// Runs count what happens to a test, and tell the observers.

#import "internal.h"

static XCTestObservationCenter *center(void)
{
    return [XCTestObservationCenter sharedTestObservationCenter];
}

@implementation XCTestRun {
    // The date is for people; durations come from a clock that nobody sets.
    NSTimeInterval _startDate;
    double _started, _stopped;
    _Atomic NSUInteger _failures, _exceptions;
}

+ (instancetype)testRunWithTest:(XCTest *)test
{
    return [[self alloc] initWithTest:test];
}

- (instancetype)initWithTest:(XCTest *)test
{
    if ((self = [super init]))
        _test = test;
    return self;
}

- (void)start
{
    if (_started)
        violate_api(@"a test run was started twice.");
    _startDate = [NSDate timeIntervalSinceReferenceDate];
    _started = monotonic_seconds();
}

- (void)stop
{
    if (![self _isRunning])
        violate_api(@"a test run was stopped that was not running.");
    _stopped = monotonic_seconds();
}

- (BOOL)_isRunning
{
    return _started && !_stopped;
}
- (NSDate *)startDate
{
    return _started ? [NSDate dateWithTimeIntervalSinceReferenceDate:_startDate] : nil;
}
- (NSDate *)stopDate
{
    return _stopped ? [[self startDate] dateByAddingTimeInterval:_stopped - _started] : nil;
}
- (NSTimeInterval)totalDuration
{
    return _stopped ? _stopped - _started : 0;
}
- (NSTimeInterval)testDuration
{
    return [self totalDuration];
}
- (NSUInteger)testCaseCount
{
    return [_test testCaseCount];
}
- (NSUInteger)executionCount
{
    return _stopped ? 1 : 0;
}
- (NSUInteger)skipCount
{
    return [self hasBeenSkipped];
}
- (NSUInteger)failureCount
{
    return _failures;
}
- (NSUInteger)unexpectedExceptionCount
{
    return _exceptions;
}
- (NSUInteger)totalFailureCount
{
    return [self failureCount] + [self unexpectedExceptionCount];
}
- (BOOL)hasSucceeded
{
    return _stopped && ![self totalFailureCount];
}
- (BOOL)hasBeenSkipped
{
    return self._skip != nil;
}

- (void)recordIssue:(XCTIssue *)issue
{
    issue = [issue copy];
    XCTExpectedFailure *expected = match_expected_failure(self, issue);
    if (expected) {
        [center() _tellExpectedFailure:expected in:_test];
        return;
    }
    if (issue_is_unexpected(issue))
        _exceptions++;
    else
        _failures++;
    [center() _tellIssue:issue in:_test];
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected
{
    [self recordIssue:issue_at(expected ? XCTIssueTypeAssertionFailure
                                        : XCTIssueTypeUncaughtException,
                               description, file, line)];
}

@end

@implementation XCTestCaseRun

- (void)start
{
    [super start];
    [center() _tell:@selector(testCaseWillStart:) about:[self test]];
}

- (void)stop
{
    [super stop];
    [center() _tell:@selector(testCaseDidFinish:) about:[self test]];
}

@end

@implementation XCTestSuiteRun {
    NSMutableArray<XCTestRun *> *_runs;
}

- (void)start
{
    [super start];
    [center() _tell:@selector(testSuiteWillStart:) about:[self test]];
}

- (void)stop
{
    [super stop];
    [center() _tell:@selector(testSuiteDidFinish:) about:[self test]];
}

- (NSArray *)testRuns
{
    return [_runs copy] ?: @[];
}

- (void)addTestRun:(XCTestRun *)run
{
    _runs = _runs ?: [NSMutableArray array];
    [_runs addObject:run];
}

#define SUM(type, property, own) \
    -(type)property \
    { \
        type sum = own; \
        for (XCTestRun * run in _runs) \
            sum += [run property]; \
        return sum; \
    }
SUM(NSTimeInterval, testDuration, 0)
SUM(NSUInteger, executionCount, 0)
SUM(NSUInteger, skipCount, 0)
SUM(NSUInteger, failureCount, [super failureCount])
SUM(NSUInteger, unexpectedExceptionCount, [super unexpectedExceptionCount])

@end
