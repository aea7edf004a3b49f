// A run keeps a stack of the failures that it expects. The latest that matches an issue takes it.

#import "internal.h"

@implementation XCTExpectedFailureOptions

+ (XCTExpectedFailureOptions *)nonStrictOptions
{
    XCTExpectedFailureOptions *options = [self new];
    [options setStrict:NO];
    return options;
}

- (instancetype)init
{
    if ((self = [super init])) {
        _issueMatcher = ^BOOL(XCTIssue *issue) {
            return YES;
        };
        _enabled = _strict = YES;
    }
    return self;
}

- (id)copyWithZone:(NSZone *)zone
{
    XCTExpectedFailureOptions *copy = [[self class] new];
    copy.issueMatcher = self.issueMatcher;
    copy.enabled = self.enabled;
    copy.strict = self.strict;
    return copy;
}

@end

@interface XCTExpectedFailure ()
@property (readwrite, copy) NSString *failureReason;
@property (readwrite) XCTIssue *issue;
@end

@implementation XCTExpectedFailure
@end

// One call of XCTExpectFailure.
@interface XCTFailureScope : NSObject
@property (copy) NSString *reason;
@property (copy) XCTExpectedFailureOptions *options;
// Nil if it holds for all threads.
@property NSThread *thread;
@property BOOL matched;
@end

@implementation XCTFailureScope
@end

static NSArray<XCTFailureScope *> *scopes_of(XCTestRun *run)
{
    if (!run._expectedFailures)
        return nil;
    @synchronized(run) {
        return [[run._expectedFailures reverseObjectEnumerator] allObjects];
    }
}

// Nil if the options are not enabled.
static XCTFailureScope *open_scope(XCTestRun *run, NSString *reason,
                                   XCTExpectedFailureOptions *options, NSThread *thread)
{
    if (!run)
        violate_api(@"a failure was expected while no test was running.");
    if (!options.enabled)
        return nil;
    XCTFailureScope *scope = [XCTFailureScope new];
    scope.reason = reason;
    scope.options = options;
    scope.thread = thread;
    @synchronized(run) {
        run._expectedFailures = run._expectedFailures ?: [NSMutableArray array];
        [run._expectedFailures addObject:scope];
    }
    return scope;
}

static void close_scope(XCTestRun *run, XCTFailureScope *scope)
{
    @synchronized(run) {
        [run._expectedFailures removeObjectIdenticalTo:scope];
    }
    if (scope.matched || !scope.options.strict || run._skip)
        return;
    NSString *description = scope.reason
                                ? format(@"Expected failure '%@' but none recorded", scope.reason)
                                : @"Expected failure but none recorded";
    [run recordIssue:issue_at(XCTIssueTypeUnmatchedExpectedFailure, description, nil, 0)];
}

XCTExpectedFailure *match_expected_failure(XCTestRun *run, XCTIssue *issue)
{
    if ([issue type] == XCTIssueTypeUnmatchedExpectedFailure)
        return nil;
    for (XCTFailureScope *scope in scopes_of(run)) {
        if ((scope.thread && scope.thread != [NSThread currentThread]) ||
            !scope.options.issueMatcher(issue))
            continue;
        scope.matched = YES;
        XCTExpectedFailure *failure = [XCTExpectedFailure new];
        failure.failureReason = scope.reason;
        failure.issue = issue;
        return failure;
    }
    return nil;
}

void close_expected_failures(XCTestRun *run)
{
    for (XCTFailureScope *scope in scopes_of(run))
        close_scope(run, scope);
}

void XCTExpectFailure(NSString *reason)
{
    XCTExpectFailureWithOptions(reason, [XCTExpectedFailureOptions new]);
}

void XCTExpectFailureWithOptions(NSString *reason, XCTExpectedFailureOptions *options)
{
    open_scope([current_test() testRun], reason, options, nil);
}

void XCTExpectFailureInBlock(NSString *reason, XCT_NOESCAPE void (^block)(void))
{
    XCTExpectFailureWithOptionsInBlock(reason, [XCTExpectedFailureOptions new], block);
}

void XCTExpectFailureWithOptionsInBlock(NSString *reason, XCTExpectedFailureOptions *options,
                                        XCT_NOESCAPE void (^block)(void))
{
    XCTest *test = current_test();
    XCTFailureScope *scope = open_scope([test testRun], reason, options, [NSThread currentThread]);
    // An exception is one of the block's failures, and still ends the test.
    bool ended = run_guarded(test, block);
    if (scope)
        close_scope([test testRun], scope);
    if (!ended)
        interrupt_test();
}
