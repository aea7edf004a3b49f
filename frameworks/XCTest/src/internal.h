// What XCTest's classes tell each other. Selectors start with an underscore, and state is in
// instance variables, because a test case's own names must not collide with ours.

#import <XCTest/XCTest.h>
#import <stdatomic.h>

#pragma GCC visibility push(hidden)

NSString *format(NSString *format, ...) __attribute__((format(__NSString__, 1, 2)));
// Never NULL. What UTF-8 in a C string cannot hold is spelled as an escape.
const char *utf8_of(NSString *text);
// Bytes that are not UTF-8 are read as Latin-1.
NSString *text_of(const char *bytes);
double monotonic_seconds(void);
// Raises NSInternalInconsistencyException, for a misuse of XCTest.
_Noreturn void violate_api(NSString *what);

// The innermost test case or suite that is running. Nil if there is none.
XCTest *current_test(void);
// Makes `test` the current one while the block runs.
void run_as_current(XCTest *test, XCT_NOESCAPE void (^block)(void));
// Records the issue in the current test, or prints it if there is none.
void record_in_current(XCTIssue *issue);
// Runs a part of `test`. An exception that leaves it becomes an issue, and makes this return false.
bool run_guarded(XCTest *test, XCT_NOESCAPE void (^block)(void));
_Noreturn void interrupt_test(void);

// `file` may be nil.
XCTIssue *issue_at(XCTIssueType type, NSString *description, NSString *file, NSUInteger line);
// `exception` is nil for one of another language.
XCTIssue *issue_for_exception(id exception);
// Whether the issue is an exception or an error, as opposed to a check that failed.
bool issue_is_unexpected(XCTIssue *issue);
// The file as it was given, or nil.
NSString *issue_file(XCTIssue *issue);
// "FILE:LINE", as a line of the log starts.
NSString *issue_place(XCTIssue *issue);

// Nil unless the run expects this issue.
XCTExpectedFailure *match_expected_failure(XCTestRun *run, XCTIssue *issue);
// Fails the run for each strict expectation that met no failure.
void close_expected_failures(XCTestRun *run);

// The subclasses of XCTestCase that are loaded, by name.
NSArray<Class> *test_case_classes(void);
// Nil, with a reason, if it cannot be loaded. `path` may also be a plain shared library.
NSBundle *load_test_bundle(NSString *path, NSString **reason);

// Reports a test without running it: as skipped, or with no `skip` as failed by its suite's set-up.
void pass_over(XCTest *test, XCTIssue *skip);

// Whether the calling thread is in a waiter.
bool is_waiting(void);

#pragma GCC visibility pop

@interface XCTest ()
- (void)_adoptRun:(XCTestRun *)run;
- (void)_recordOwnIssue:(XCTIssue *)issue;
@end

@interface XCTestCase () {
  @package
    // Those made by the test case itself. Guarded by @synchronized on it.
    NSMutableArray<XCTestExpectation *> *_xctExpectations;
    // What -measureBlock: and its kin keep.
    id _xctMeter;
    // A failure should have ended the test, at a point where it could not.
    _Atomic bool _xctMustStop;
}
+ (NSArray<Class> *)allSubclasses;
// The method's name, or what stands for it in an overridden -name.
- (const char *)_methodName;
// Ends the test if it must stop, and this is a place to do so.
- (void)_stopIfDue;
- (BOOL)_hasTimeAllowance;
@end

@interface XCTestCase (Expectations)
- (void)_closeExpectations:(BOOL)mustHaveWaited;
@end

@interface XCTestSuite ()
// The class whose +setUp and +tearDown surround the tests.
@property Class _testCaseClass;
// Whether the log leaves this suite's lines to the runner.
@property BOOL _unlogged;
// Takes the tests in turn, and returns nil at the end. Without it, they all run.
@property (copy) XCTest * (^_nextTest)(void);
// Visits the test cases in order, also in inner suites, and removes those that the block refuses.
- (void)_keepTestCases:(XCT_NOESCAPE BOOL (^)(XCTestCase *))keeps;
@end

@interface XCTestRun ()
// The place and the message of a skip.
@property (strong) XCTIssue *_skip;
// What XCTExpectFailure has declared. Guarded by @synchronized on the run.
@property (strong) NSMutableArray *_expectedFailures;
@property (readonly) BOOL _isRunning;
@end

@protocol XCTOwnObservation <XCTestObservation>
@optional
- (void)_testCaseDidChangeTimeAllowance:(XCTestCase *)testCase;
- (void)_didAttach:(XCTAttachment *)attachment;
@end

@interface XCTestObservationCenter ()
// Tests that run other tests use this to keep those out of the results.
- (void)_suspendObservationForBlock:(XCT_NOESCAPE void (^)(void))block;
// Sends a message of one argument to the observers that take it.
- (void)_tell:(SEL)selector about:(id)subject;
- (void)_tellIssue:(XCTIssue *)issue in:(XCTest *)test;
- (void)_tellExpectedFailure:(XCTExpectedFailure *)failure in:(XCTest *)test;
@end

@interface XCTestExpectation ()
// Counts from 1 in the order in which expectations were fulfilled; 0 before that.
@property (readonly) uint64_t _turn;
@property (readonly) BOOL _wasWaitedFor;
// `wake` is called, on any thread, at the fulfilment.
- (void)_beginWait:(void (^)(void))wake;
// Called repeatedly during the wait. Returns whether it needs that.
- (BOOL)_poll;
// Stops watching whatever fulfils it.
- (void)_endWait;
@end

@interface XCTAttachment ()
@property (readonly) NSData *_payload;
@end

@interface XCTWaiter ()
// The wait is interrupted once this returns true.
@property (copy) BOOL (^_shouldStop)(void);
@property (readonly) NSTimeInterval _timeout;
@end
