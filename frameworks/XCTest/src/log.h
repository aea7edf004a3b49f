// Xcode's lines, on standard output. Tools such as xcpretty read them, so their wording is fixed.

#import <XCTest/XCTest.h>

// The observer that prints them.
@interface XCTLog : NSObject <XCTestObservation>
@end

typedef struct {
    NSUInteger tests, skips, failures, unexpected;
    double testSeconds, totalSeconds;
} Totals;

#pragma GCC visibility push(hidden)

// "-[Class method]", whatever the test case has made of -name.
NSString *logged_name(XCTestCase *test);

void log_line(NSString *line);
void log_suite_start(NSString *name);
void log_suite_end(NSString *name, Totals totals);

void log_case_end(const char *cls, const char *method, const char *outcome, double seconds);
void log_failure(NSString *place, NSString *name, NSString *description);

#pragma GCC visibility pop
