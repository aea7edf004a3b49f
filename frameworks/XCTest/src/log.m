// Each line is flushed, so that it stands in order with what a test writes, and survives a crash.

#import "log.h"
#import "internal.h"

#import <objc/runtime.h>
#import <time.h>

static void print(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
static void print(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    vprintf(pattern, arguments);
    va_end(arguments);
    fflush(stdout);
}

static void print_suite(NSString *name, const char *event)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char date[32];
    strftime(date, sizeof date, "%F %T", localtime_r(&now.tv_sec, &(struct tm){0}));
    print("Test Suite '%s' %s at %s.%03ld.\n", utf8_of(name), event, date, now.tv_nsec / 1000000);
}

static const char *plural(NSUInteger count) { return count == 1 ? "" : "s"; }

NSString *logged_name(XCTestCase *test)
{
    return format(@"-[%@ %@]", NSStringFromClass([test class]), text_of([test _methodName]));
}

void log_line(NSString *line) { print("%s\n", utf8_of(line)); }
void log_suite_start(NSString *name) { print_suite(name, "started"); }

void log_suite_end(NSString *name, Totals totals)
{
    print_suite(name, totals.failures ? "failed" : "passed");
    char skips[64] = "";
    if (totals.skips)
        snprintf(skips, sizeof skips, "%lu test%s skipped and ", totals.skips,
                 plural(totals.skips));
    print("\t Executed %lu test%s, with %s%lu failure%s (%lu unexpected) in %s seconds\n",
          totals.tests, plural(totals.tests), skips, totals.failures, plural(totals.failures),
          totals.unexpected,
          utf8_of(format(@"%.3f (%.3f)", totals.testSeconds, totals.totalSeconds)));
}

// A test may have changed the C locale, and with it printf's decimal point.
void log_case_end(const char *cls, const char *method, const char *outcome, double seconds)
{
    long thousandths = lround(seconds * 1000);
    print("Test Case '-[%s %s]' %s (%ld.%03ld seconds).\n", cls, method, outcome,
          thousandths / 1000, thousandths % 1000);
}

void log_failure(NSString *place, NSString *name, NSString *description)
{
    print("%s: error: %s : %s\n", utf8_of(place), utf8_of(name), utf8_of(description));
}

static void log_issue(NSString *name, XCTIssue *issue)
{
    log_failure(issue_place(issue), name, [issue compactDescription]);
    if (issue_is_unexpected(issue) && [[issue detailedDescription] length])
        log_line([issue detailedDescription]);
}

static void log_expected_failure(NSString *name, XCTExpectedFailure *failure)
{
    log_line(format(@"%@: Expected failure in %@: %@%@%@", issue_place([failure issue]), name,
                    [[failure issue] compactDescription],
                    [failure failureReason] ? @"\nReason: " : @"", [failure failureReason] ?: @""));
}

@implementation XCTLog

- (void)testSuiteWillStart:(XCTestSuite *)suite
{
    if (!suite._unlogged)
        log_suite_start([suite name]);
}

- (void)testSuiteDidFinish:(XCTestSuite *)suite
{
    XCTestRun *run = [suite testRun];
    if (!suite._unlogged)
        log_suite_end([suite name], (Totals) {
            [run executionCount], [run skipCount], [run totalFailureCount],
                [run unexpectedExceptionCount], [run testDuration], [run totalDuration]
        });
}

- (void)testCaseWillStart:(XCTestCase *)test
{
    print("Test Case '-[%s %s]' started.\n", class_getName([test class]), [test _methodName]);
}

- (void)testCaseDidFinish:(XCTestCase *)test
{
    XCTestRun *run = [test testRun];

    XCTIssue *skip = run._skip;
    if (skip)
        log_line(format(@"%@: %@ : %@", issue_place(skip), logged_name(test),
                        [skip compactDescription]));
    log_case_end(class_getName([test class]), [test _methodName],
                 [run totalFailureCount] ? "failed"
                 : skip                  ? "skipped"
                                         : "passed",
                 [run totalDuration]);
}

- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue
{
    log_issue([suite name], issue);
}
- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue
{
    log_issue(logged_name(test), issue);
}

- (void)testSuite:(XCTestSuite *)suite didRecordExpectedFailure:(XCTExpectedFailure *)failure
{
    log_expected_failure([suite name], failure);
}

- (void)testCase:(XCTestCase *)test didRecordExpectedFailure:(XCTExpectedFailure *)failure
{
    log_expected_failure(logged_name(test), failure);
}

@end
