// Making suites from classes and bundles, and running them.

#import "internal.h"

#import <dlfcn.h>
#import <objc/runtime.h>

NSArray<Class> *test_case_classes(void)
{
    return [[XCTestCase allSubclasses]
        sortedArrayUsingComparator:^NSComparisonResult(id left, id right) {
            int order = strcmp(class_getName(left), class_getName(right));
            return (order > 0) - (order < 0);
        }];
}

// Foundation chooses once. The programs that a test starts must not inherit the choice.
static void become_main_bundle(NSString *code)
{
    setenv("CFProcessPath", [code fileSystemRepresentation], true);
    [NSBundle mainBundle];
    unsetenv("CFProcessPath");
}

NSBundle *load_test_bundle(NSString *path, NSString **reason)
{
    BOOL isFolder;
    if (![[NSFileManager defaultManager] fileExistsAtPath:path isDirectory:&isFolder]) {
        *reason = @"there is no such file";
        return nil;
    }
    char real[PATH_MAX];
    path = realpath([path fileSystemRepresentation], real) ? text_of(real) : path;
    NSBundle *bundle =
        [NSBundle bundleWithPath:isFolder ? path : [path stringByDeletingLastPathComponent]];
    // Tests that carry the code of their host application stand for that, and say so by this key.
    NSString *host = isFolder ? [bundle infoDictionary][@"GraftHostExecutable"] : nil;
    NSString *code = host       ? format(@"%@/%@", path, host)
                     : isFolder ? [bundle executablePath]
                                : path;
    if (!code) {
        *reason = @"the bundle has no executable";
        return nil;
    }
    if (host)
        become_main_bundle(code);
    if (!dlopen([code fileSystemRepresentation], RTLD_LAZY | RTLD_GLOBAL)) {
        *reason = text_of(dlerror());
        return nil;
    }
    return bundle;
}

@implementation XCTestSuite {
    NSString *_xctName;
    NSMutableArray<XCTest *> *_xctTests;
}

+ (instancetype)testSuiteWithName:(NSString *)name
{
    return [[self alloc] initWithName:name];
}

+ (XCTestSuite *)defaultTestSuite
{
    XCTestSuite *suite = [self testSuiteWithName:@"All tests"];
    for (Class cls in test_case_classes())
        [suite _addTestsOf:cls];
    return suite;
}

+ (instancetype)testSuiteForBundlePath:(NSString *)path
{
    XCTestSuite *suite = [self testSuiteWithName:[path lastPathComponent]];
    NSString *reason;
    if (!load_test_bundle(path, &reason))
        [NSException raise:NSInvalidArgumentException format:@"Cannot load %@: %@", path, reason];
    NSString *inside = format(@"%@/", [path stringByResolvingSymlinksInPath]);
    for (Class cls in test_case_classes()) {
        NSString *image = [text_of(class_getImageName(cls) ?: "") stringByResolvingSymlinksInPath];
        if ([format(@"%@/", image) hasPrefix:inside])
            [suite _addTestsOf:cls];
    }
    return suite;
}

+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name
{
    NSArray<NSString *> *parts = [name componentsSeparatedByString:@"/"];
    Class cls = NSClassFromString(parts[0]);
    if (![cls isSubclassOfClass:[XCTestCase class]])
        return [self testSuiteWithName:name];
    XCTestSuite *suite = [self testSuiteForTestCaseClass:cls];
    if ([parts count] > 1)
        [suite _keepTestCases:^BOOL(XCTestCase *test) {
            return strcmp([test _methodName], utf8_of(parts[1])) == 0;
        }];
    return suite;
}

+ (instancetype)testSuiteForTestCaseClass:(Class)cls
{
    XCTestSuite *suite = [self testSuiteWithName:NSStringFromClass(cls)];
    suite._testCaseClass = cls;
    for (NSInvocation *invocation in [cls testInvocations])
        [suite addTest:[cls testCaseWithInvocation:invocation]];
    return suite;
}

- (instancetype)init
{
    return [self initWithName:NSStringFromClass([self class])];
}

- (instancetype)initWithName:(NSString *)name
{
    if ((self = [super init])) {
        _xctName = [name copy];
        _xctTests = [NSMutableArray array];
    }
    return self;
}

- (NSString *)name
{
    return _xctName;
}
- (NSArray *)tests
{
    return [_xctTests copy];
}
- (Class)testRunClass
{
    return [XCTestSuiteRun class];
}

- (void)addTest:(XCTest *)test
{
    if (test)
        [_xctTests addObject:test];
}

- (void)_addTestsOf:(Class)cls
{
    XCTestSuite *suite = [cls defaultTestSuite];
    if ([suite testCaseCount])
        [self addTest:suite];
}

- (NSUInteger)testCaseCount
{
    NSUInteger count = 0;
    for (XCTest *test in _xctTests)
        count += [test testCaseCount];
    return count;
}

- (void)_keepTestCases:(XCT_NOESCAPE BOOL (^)(XCTestCase *))keeps
{
    NSMutableArray *kept = [NSMutableArray array];
    for (id test in _xctTests) {
        if ([test isKindOfClass:[XCTestSuite class]])
            [test _keepTestCases:keeps];
        if ([test isKindOfClass:[XCTestCase class]] ? keeps(test) : [test testCaseCount] > 0)
            [kept addObject:test];
    }
    _xctTests = kept;
}

- (void)setUp
{
    [self._testCaseClass setUp];
}
- (void)tearDown
{
    [self._testCaseClass tearDown];
}

void pass_over(XCTest *test, XCTIssue *skip)
{
    XCTestRun *run = [[test testRunClass] testRunWithTest:test];
    [test _adoptRun:run];
    [run start];
    if ([test isKindOfClass:[XCTestSuite class]])
        for (XCTest *inner in [(XCTestSuite *)test tests]) {
            pass_over(inner, skip);
            [(XCTestSuiteRun *)run addTestRun:[inner testRun]];
        }
    else if (skip)
        run._skip = skip;
    else
        [run recordIssue:issue_at(XCTIssueTypeSystem, @"Not run, because its suite's set-up failed",
                                  nil, 0)];
    [run stop];
}

- (void)performTest:(XCTestRun *)run
{
    [self _adoptRun:run];
    run_as_current(self, ^{
        [run start];
        bool isSetUp = run_guarded(self, ^{
            @autoreleasepool {
                [self setUp];
            }
        });
        NSEnumerator *all = [[self tests] objectEnumerator];
        XCTest * (^next)(void) = self._nextTest ?: ^{
            return (XCTest *)[all nextObject];
        };
        for (XCTest *test; (test = next());)
            @autoreleasepool {
                if (isSetUp)
                    run_guarded(self, ^{
                        [test runTest];
                    });
                else
                    pass_over(test, run._skip);
                if ([test testRun])
                    [(XCTestSuiteRun *)run addTestRun:[test testRun]];
            }
        run_guarded(self, ^{
            @autoreleasepool {
                [self tearDown];
            }
        });
        close_expected_failures(run);
        [run stop];
    });
}

@end
