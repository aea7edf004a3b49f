// The abstract test, and the notion of the current one, to which assertions report.

#import "internal.h"
#import "log.h"

#import <os/lock.h>

static os_unfair_lock current_lock;
// Kept alive by run_as_current.
static __unsafe_unretained XCTest *current;

XCTest *current_test(void)
{
    os_unfair_lock_lock(&current_lock);
    XCTest *test = current;
    os_unfair_lock_unlock(&current_lock);
    return test;
}

static XCTest *exchange_current(XCTest *test)
{
    os_unfair_lock_lock(&current_lock);
    XCTest *previous = current;
    current = test;
    os_unfair_lock_unlock(&current_lock);
    return previous;
}

void run_as_current(XCTest *test, XCT_NOESCAPE void (^block)(void))
{
    XCTest *outer = exchange_current(test);
    @try {
        block();
    } @finally {
        exchange_current(outer);
    }
}

void record_in_current(XCTIssue *issue)
{
    XCTest *test = current_test();
    if (test)
        [test _recordOwnIssue:issue];
    else
        log_failure(issue_place(issue), @"(no test)", [issue compactDescription]);
}

@implementation _XCTestCaseInterruptionException
@end

void interrupt_test(void)
{
    @throw
        [[_XCTestCaseInterruptionException alloc] initWithName:@"_XCTestCaseInterruptionException"
                                                        reason:@"Interrupting test"
                                                      userInfo:nil];
}

bool run_guarded(XCTest *test, XCT_NOESCAPE void (^block)(void))
{
    XCTIssue *issue;
    @try {
        block();
        return true;
    } @catch (_XCTestCaseInterruptionException *interruption) {
        return false;
    } @catch (id exception) {
        issue = issue_for_exception(exception);
    } @catch (...) {
        issue = issue_for_exception(nil);
    } @
    try {
        [test _recordOwnIssue:issue];
    } @catch (_XCTestCaseInterruptionException *interruption) {
        return false;
    }
    return false;
}

@implementation XCTest {
    // The run holds the test too. As on a Mac, a test that has run is never deallocated.
    XCTestRun *_xctRun;
}

- (NSUInteger)testCaseCount
{
    return 0;
}
- (NSString *)name
{
    return NSStringFromClass([self class]);
}
- (NSString *)description
{
    return [self name];
}
- (Class)testRunClass
{
    return [XCTestRun class];
}
- (XCTestRun *)testRun
{
    return _xctRun;
}
- (void)_adoptRun:(XCTestRun *)run
{
    _xctRun = run;
}
- (void)_recordOwnIssue:(XCTIssue *)issue
{
    [[self testRun] recordIssue:issue];
}

- (void)runTest
{
    _xctRun = [[self testRunClass] testRunWithTest:self];
    [self performTest:_xctRun];
}

- (XCTestRun *)run
{
    [self runTest];
    return [self testRun];
}

- (void)performTest:(XCTestRun *)run
{
    violate_api(format(@"%@ must override -performTest:.", [self class]));
}

- (void)setUpWithCompletionHandler:(void (^)(NSError *))completion
{
    completion(nil);
}
- (BOOL)setUpWithError:(NSError **)error
{
    return YES;
}
- (void)setUp
{
}
- (void)tearDown
{
}
- (BOOL)tearDownWithError:(NSError **)error
{
    return YES;
}
- (void)tearDownWithCompletionHandler:(void (^)(NSError *))completion
{
    completion(nil);
}

@end
