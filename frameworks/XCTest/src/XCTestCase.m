// Finding a class's tests, taking one through its steps, and the way of its failures to its run.

#import "internal.h"

#import <objc/runtime.h>
#import <pthread.h>

typedef void (^Completion)(NSError *);
typedef void (^AsyncStep)(Completion);

// The two methods that record a failure call each other, so that an override of either sees all.
// These say which has been passed on this thread: the issue that is in the older method, and the
// test case that came from there.
static __thread __unsafe_unretained XCTIssue *issue_in_older_method;
static __thread __unsafe_unretained XCTestCase *case_from_older_method;

static bool is_test_method(Method method)
{
    const char *name = sel_getName(method_getName(method));
    char result[2];
    if (strncmp(name, "test", 4) != 0 || strchr(name, ':'))
        return false;
    method_getReturnType(method, result, sizeof result);
    return result[0] == 'v';
}

static int compare_selectors(const void *left, const void *right)
{
    const char *a = sel_getName(*(const SEL *)left), *b = sel_getName(*(const SEL *)right);
    return strcasecmp(a, b) ?: strcmp(a, b);
}

static NSInvocation *invocation_of(SEL selector, NSMethodSignature *signature)
{
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    [invocation setSelector:selector];
    return invocation;
}

@implementation XCTestCase {
    NSInvocation *_xctInvocation;
    NSMutableArray<AsyncStep> *_xctTeardownBlocks;
    NSTimeInterval _xctTimeAllowance;
    pthread_t _xctThread;
    // Inside a step that an interruption can end.
    bool _xctInStep;
    bool _xctStopsAtFailure, _xctIsTornDown;
}

@synthesize invocation = _xctInvocation;

+ (void)setUp
{
}
+ (void)tearDown
{
}

// Libraries exchange this method to hide classes.
+ (NSArray<Class> *)allSubclasses
{
    NSMutableArray *subclasses = [NSMutableArray array];
    unsigned count;
    Class *classes = objc_copyClassList(&count);
    for (unsigned i = 0; i < count; i++)
        for (Class above = classes[i]; (above = class_getSuperclass(above));)
            if (above == self)
                [subclasses addObject:classes[i]];
    free(classes);
    return subclasses;
}

+ (NSArray<NSInvocation *> *)testInvocations
{
    NSMutableData *found = [NSMutableData data];
    for (Class cls = self; cls != [XCTest class]; cls = class_getSuperclass(cls)) {
        unsigned count;
        Method *methods = class_copyMethodList(cls, &count);
        for (unsigned i = 0; i < count; i++)
            if (is_test_method(methods[i]))
                [found appendBytes:&(SEL){method_getName(methods[i])} length:sizeof(SEL)];
        free(methods);
    }
    NSUInteger count = [found length] / sizeof(SEL);
    if (!count)
        return @[];
    SEL *selectors = [found mutableBytes];
    qsort(selectors, count, sizeof(SEL), compare_selectors);

    NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:"v@:"];
    NSMutableArray *invocations = [NSMutableArray arrayWithCapacity:count];
    for (NSUInteger i = 0; i < count; i++)
        if (i == 0 || selectors[i] != selectors[i - 1])
            [invocations addObject:invocation_of(selectors[i], signature)];
    return invocations;
}

+ (XCTestSuite *)defaultTestSuite
{
    return [XCTestSuite testSuiteForTestCaseClass:self];
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation
{
    return [[self alloc] initWithInvocation:invocation];
}

+ (instancetype)testCaseWithSelector:(SEL)selector
{
    return [self instancesRespondToSelector:selector] ? [[self alloc] initWithSelector:selector]
                                                      : nil;
}

- (instancetype)init
{
    return [self initWithInvocation:nil];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation
{
    if ((self = [super init]))
        _xctInvocation = invocation;
    return self;
}

- (instancetype)initWithSelector:(SEL)selector
{
    NSMethodSignature *signature = [self methodSignatureForSelector:selector];
    return [self initWithInvocation:signature ? invocation_of(selector, signature) : nil];
}

- (NSUInteger)testCaseCount
{
    return 1;
}
- (Class)testRunClass
{
    return [XCTestCaseRun class];
}
- (BOOL)continueAfterFailure
{
    return !_xctStopsAtFailure;
}
- (void)setContinueAfterFailure:(BOOL)continues
{
    _xctStopsAtFailure = !continues;
}
- (NSTimeInterval)executionTimeAllowance
{
    return _xctTimeAllowance ?: 600;
}

- (void)setExecutionTimeAllowance:(NSTimeInterval)seconds
{
    _xctTimeAllowance = fmax(1, ceil(seconds / 60)) * 60;
    [[XCTestObservationCenter sharedTestObservationCenter]
        _tell:@selector(_testCaseDidChangeTimeAllowance:)
        about:self];
}

- (BOOL)_hasTimeAllowance
{
    return _xctTimeAllowance > 0;
}

- (NSString *)name
{
    return format(@"-[%@ %@]", NSStringFromClass([self class]),
                  NSStringFromSelector([[self invocation] selector]));
}

- (const char *)_methodName
{
    const char *method = sel_getName([[self invocation] selector]);
    if (![self _overrides:@selector(name) of:[XCTestCase class]])
        return method;
    // A test case may also have a property of this name for a purpose of its own.
    NSString *name = [self name], *start = format(@"-[%@ ", NSStringFromClass([self class]));
    if (![name isKindOfClass:[NSString class]] || ![name hasPrefix:start] || ![name hasSuffix:@"]"])
        return method;
    return utf8_of([[name substringToIndex:[name length] - 1] substringFromIndex:[start length]]);
}

#pragma mark Running

- (void)performTest:(XCTestRun *)run
{
    [self _adoptRun:run];
    _xctThread = pthread_self();
    _xctIsTornDown = false;
    _xctMustStop = false;
    run_as_current(self, ^{
        [run start];
        if (![run _skip])
            [self _runStep:^{
                @autoreleasepool {
                    [self invokeTest];
                }
            }];
        close_expected_failures(run);
        [run stop];
    });
}

// Returns whether the test may go on.
- (bool)_runStep:(XCT_NOESCAPE void (^)(void))step
{
    bool wasInStep = _xctInStep;
    _xctInStep = true;
    bool ended = run_guarded(self, step);
    _xctInStep = wasInStep;
    return !atomic_exchange(&_xctMustStop, false) && ended && ![[self testRun] _skip];
}

- (void)_failWithError:(NSError *)error
{
    NSString *description = format(@"failed: caught error: \"%@\"", error);
    XCTMutableIssue *issue = [issue_at(XCTIssueTypeThrownError, description, nil, 0) mutableCopy];
    [issue setAssociatedError:error];
    [self recordIssue:issue];
    interrupt_test();
}

- (void)_await:(AsyncStep)step
{
    XCTestExpectation *done = [[XCTestExpectation alloc] initWithDescription:@"completion handler"];
    __block NSError *failure;
    step(^(NSError *error) {
        failure = error;
        [done fulfill];
    });
    if (![done _turn])
        [XCTWaiter waitForExpectations:@[ done ]];
    if (failure)
        [self _failWithError:failure];
}

- (bool)_overrides:(SEL)selector of:(Class)base
{
    return class_getMethodImplementation(object_getClass(self), selector) !=
           class_getMethodImplementation(base, selector);
}

- (void)invokeTest
{
    bool ranToEnd = [self _runStep:^{
                        if ([self _overrides:@selector(setUpWithCompletionHandler:)
                                          of:[XCTest class]])
                            [self _await:^(Completion completion) {
                                [self setUpWithCompletionHandler:completion];
                            }];
                        NSError *error;
                        if (![self setUpWithError:&error])
                            [self _failWithError:error];
                        [self setUp];
                    }] &&
                    [self _runStep:^{
                        [[self invocation] invokeWithTarget:self];
                    }];
    if (_xctExpectations)
        [self _runStep:^{
            [self _closeExpectations:ranToEnd];
        }];
    [self _tearDownInSteps];
}

// Each step runs, whatever became of those before it.
- (void)_tearDownInSteps
{
    for (AsyncStep block; (block = [self _takeTeardownBlock]);)
        [self _runStep:^{
            [self _await:block];
        }];
    [self _runStep:^{
        [self tearDown];
    }];
    [self _runStep:^{
        NSError *error;
        if (![self tearDownWithError:&error])
            [self _failWithError:error];
    }];
    if ([self _overrides:@selector(tearDownWithCompletionHandler:) of:[XCTest class]])
        [self _runStep:^{
            [self _await:^(Completion completion) {
                [self tearDownWithCompletionHandler:completion];
            }];
        }];
    // An override of -invokeTest may call it again, to repeat the test.
    _xctIsTornDown = false;
}

- (AsyncStep)_takeTeardownBlock
{
    @synchronized(self) {
        AsyncStep block = [_xctTeardownBlocks lastObject];
        if (block)
            [_xctTeardownBlocks removeLastObject];
        _xctIsTornDown = !block;
        return block;
    }
}

- (void)addAsyncTeardownBlock:(AsyncStep)block
{
    @synchronized(self) {
        if (_xctIsTornDown)
            violate_api(@"a teardown block was added after the teardown blocks had run.");
        _xctTeardownBlocks = _xctTeardownBlocks ?: [NSMutableArray array];
        [_xctTeardownBlocks addObject:[block copy]];
    }
}

- (void)addTeardownBlock:(void (^)(void))block
{
    [self addAsyncTeardownBlock:^(Completion completion) {
        block();
        completion(nil);
    }];
}

#pragma mark Failing

// An exception cannot leave another thread, nor a block of the main queue that runs during a wait.
- (void)_stopIfDue
{
    if (_xctMustStop && pthread_equal(_xctThread, pthread_self()) && _xctInStep && !is_waiting())
        interrupt_test();
}

- (void)_deliverIssue:(XCTIssue *)issue
{
    XCTestRun *run = [self testRun];
    if (![run _isRunning] && current_test() != self) {
        // A helper that is no test, or work that outlived its test: the failure must not be lost.
        record_in_current(issue);
        return;
    }
    NSUInteger before = [run totalFailureCount];
    [run recordIssue:issue];
    if ([run totalFailureCount] > before && ![self continueAfterFailure]) {
        _xctMustStop = true;
        [self _stopIfDue];
    }
}

- (void)_recordOwnIssue:(XCTIssue *)issue
{
    [self recordIssue:issue];
}

- (void)recordIssue:(XCTIssue *)issue
{
    SEL older = @selector(recordFailureWithDescription:inFile:atLine:expected:);
    if (case_from_older_method == self || ![self _overrides:older of:[XCTestCase class]]) {
        [self _deliverIssue:issue];
        return;
    }
    XCTIssue *outer = issue_in_older_method;
    issue_in_older_method = issue;
    @try {
        [self recordFailureWithDescription:[issue compactDescription]
                                    inFile:issue_file(issue) ?: @"<unknown>"
                                    atLine:[[[issue sourceCodeContext] location] lineNumber]
                                  expected:!issue_is_unexpected(issue)];
    } @finally {
        issue_in_older_method = outer;
    }
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)file
                              atLine:(NSUInteger)line
                            expected:(BOOL)expected
{
    XCTIssue *original = issue_in_older_method;
    XCTIssueType type = expected ? XCTIssueTypeAssertionFailure : XCTIssueTypeUncaughtException;
    XCTIssue *issue = issue_at(type, description, file, line);
    if (original) {
        XCTMutableIssue *changed = [original mutableCopy];
        [changed setCompactDescription:[issue compactDescription]];
        [changed setSourceCodeContext:[issue sourceCodeContext]];
        if (issue_is_unexpected(original) != !expected)
            [changed setType:type];
        [self _deliverIssue:changed];
        return;
    }
    XCTestCase *outer = case_from_older_method;
    case_from_older_method = self;
    @try {
        [self recordIssue:issue];
    } @finally {
        case_from_older_method = outer;
    }
}

// Not in Apple's headers, but libraries that catch a test's exceptions report them so.
- (void)_recordUnexpectedFailureWithDescription:(NSString *)description
                                      exception:(NSException *)exception
{
    XCTMutableIssue *issue = [issue_for_exception(exception) mutableCopy];
    if (description && ![description isEqual:[exception reason]])
        [issue setCompactDescription:format(@"%@: %@", description, [issue compactDescription])];
    [self recordIssue:issue];
}

@end
