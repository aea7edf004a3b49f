// Loads one bundle, and runs the suites of its classes, each claimed from the other workers.

#import "runner.h"

#import <unistd.h>

// Keeps the seat and the journal up to date. A test that another test runs is not a result.
@interface XCTRecorder : NSObject <XCTOwnObservation> {
  @package
    Seat *_seat;
    NSTimeInterval _timeLimit;
}
@property XCTestCase *running;
@end

@implementation XCTRecorder

- (void)enter:(Phase)phase
{
    _seat->since = monotonic_seconds();
    _seat->limit = _timeLimit;
    _seat->phase = phase;
}

- (void)note:(XCTIssue *)issue
{
    bool isError = issue_is_unexpected(issue);
    journal_note(_seat->journal, isError ? OutcomeError : OutcomeFailed, issue_place(issue),
                 [issue compactDescription], [issue detailedDescription]);
}

- (void)testCaseWillStart:(XCTestCase *)test
{
    if (self.running)
        return;
    self.running = test;
    journal_start(_seat->journal, class_getName([test class]), [test _methodName], true);
    [self enter:PhaseTest];
    [self _testCaseDidChangeTimeAllowance:test];
}

- (void)_testCaseDidChangeTimeAllowance:(XCTestCase *)test
{
    if (test == self.running && _timeLimit && [test _hasTimeAllowance])
        _seat->limit = [test executionTimeAllowance];
}

- (void)testCase:(XCTestCase *)test didRecordIssue:(XCTIssue *)issue
{
    if (test == self.running)
        [self note:issue];
}

- (void)testCaseDidFinish:(XCTestCase *)test
{
    if (test != self.running)
        return;
    XCTIssue *skip = [test testRun]._skip;
    if (skip)
        journal_note(_seat->journal, OutcomeSkipped, issue_place(skip), [skip compactDescription],
                     nil);
    journal_end(_seat->journal, [[test testRun] totalDuration]);
    self.running = nil;
    [self enter:PhaseAfterTest];
}

- (void)testSuite:(XCTestSuite *)suite didRecordIssue:(XCTIssue *)issue
{
    if (self.running)
        return;
    const char *step = _seat->phase == PhaseSetUp ? "+setUp" : "+tearDown";
    journal_start(_seat->journal, utf8_of([suite name]), step, false);
    [self note:issue];
    journal_end(_seat->journal, 0);
}

@end

static NSArray<XCTestCase *> *cases_of(XCTestSuite *suite)
{
    NSMutableArray *cases = [NSMutableArray array];
    [suite _keepTestCases:^BOOL(XCTestCase *test) {
        [cases addObject:test];
        return YES;
    }];
    return cases;
}

// Deals the tests out like cards, in the order of their names: a class may shuffle its own.
static void keep_shard(XCTestSuite *suite, XCTOptions *options, NSUInteger dealt)
{
    NSArray *sorted = [cases_of(suite) sortedArrayWithOptions:NSSortStable
                                              usingComparator:^(id a, id b) {
                                                  return [logged_name(a) compare:logged_name(b)];
                                              }];
    NSMutableSet *kept = [NSMutableSet set];
    for (XCTestCase *test in sorted)
        if (dealt++ % options.shardCount == options.shard)
            [kept addObject:[NSValue valueWithNonretainedObject:test]];
    [suite _keepTestCases:^BOOL(XCTestCase *test) {
        return [kept containsObject:[NSValue valueWithNonretainedObject:test]];
    }];
}

// Every worker of a bundle finds the same suites in the same order.
static NSArray<XCTestSuite *> *select_suites(XCTOptions *options, Shared *shared, NSString *bundle)
{
    NSMutableArray *suites = [NSMutableArray array];
    long selected = 0;
    for (XCTestSuite *suite in [[XCTestSuite defaultTestSuite] tests])
        @autoreleasepool {
            [suite _keepTestCases:^BOOL(XCTestCase *test) {
                return is_selected(options, bundle, test);
            }];
            NSUInteger count = [suite testCaseCount];
            if (options.shardCount > 1)
                keep_shard(suite, options, shared->bundle + selected);
            selected += count;
            if ([suite testCaseCount])
                [suites addObject:suite];
        }
    shared->selected = selected;
    return suites;
}

// Takes from the suite what this seat's earlier workers have done. Returns whether any is left.
static bool resume(XCTestSuite *suite, Seat *seat)
{
    NSCountedSet *done = [NSCountedSet set];
    for (XCTResult *result in journal_read(seat->journal, seat->suiteStart))
        [done addObject:format(@"-[%@ %@]", result.suite, result.name)];
    [suite _keepTestCases:^BOOL(XCTestCase *test) {
        NSString *name = logged_name(test);
        bool isDone = [done containsObject:name];
        [done removeObject:name];
        return !isDone;
    }];
    if (!seat->setUpDied)
        return [suite testCaseCount] > 0;
    seat->setUpDied = false;
    for (XCTestCase *test in cases_of(suite))
        pass_over(test, nil);
    return false;
}

static NSBundle *load(NSString *path)
{
    NSString *reason;
    NSBundle *bundle = load_test_bundle(path, &reason);
    if (!bundle)
        give_up(format(@"cannot load %@: %@", path, reason));
    NSString *name = [bundle infoDictionary][@"NSPrincipalClass"];
    static id principal;
    if ([name length] && !(principal = [NSClassFromString(name) new]))
        fprintf(stderr, "xctest: warning: %s has no class %s, its NSPrincipalClass\n",
                utf8_of(path), utf8_of(name));
    return bundle;
}

int run_worker(XCTOptions *options, Shared *shared, Seat *seat)
{
    XCTestObservationCenter *center = [XCTestObservationCenter sharedTestObservationCenter];
    XCTRecorder *recorder = [XCTRecorder new];
    recorder->_seat = seat;
    recorder->_timeLimit = options.timeLimit;
    [center addTestObserver:recorder];

    NSString *path = options.bundles[shared->bundle];
    if (options.attachments)
        [center addTestObserver:attachment_saver(options.attachments, bundle_name(path))];
    NSBundle *bundle = load(path);
    NSArray<XCTestSuite *> *suites = select_suites(options, shared, bundle_name(path));
    if (options.lists) {
        for (XCTestSuite *suite in suites)
            for (XCTestCase *test in cases_of(suite))
                log_line(full_name(bundle_name(path), test));
        [recorder enter:PhaseExiting];
        return ExitPassed;
    }

    XCTestSuite *all = [XCTestSuite testSuiteWithName:@"All tests"],
                *ofBundle = [XCTestSuite testSuiteWithName:[path lastPathComponent]];
    all._unlogged = ofBundle._unlogged = YES;
    [all addTest:ofBundle];
    for (XCTestSuite *suite in suites)
        [ofBundle addTest:suite];
    __block bool resumes = seat->suite >= 0 && seat->suite < (long)[suites count];
    ofBundle._nextTest = ^XCTest * {
        if (!(resumes && resume(suites[seat->suite], seat))) {
            if (seat->output >= 0)
                seat->outputComplete = lseek(seat->output, 0, SEEK_END);
            seat->suiteStart = lseek(seat->journal, 0, SEEK_END);
            seat->suite = shared->nextSuite++;
        }
        resumes = false;
        bool isOver = seat->suite >= (long)[suites count];
        if (!isOver)
            snprintf(seat->suiteName, sizeof seat->suiteName, "%s",
                     utf8_of([suites[seat->suite] name]));
        [recorder enter:isOver ? PhaseExiting : PhaseSetUp];
        return isOver ? nil : suites[seat->suite];
    };
    [center _tell:@selector(testBundleWillStart:) about:bundle];
    [all runTest];
    [center _tell:@selector(testBundleDidFinish:) about:bundle];
    return ExitPassed;
}
