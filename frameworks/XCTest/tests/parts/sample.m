// A bundle for the runner's test, with a test for each way to end.

#import <XCTest/XCTest.h>
#import <signal.h>
#import <unistd.h>

@interface Principal : NSObject <XCTestObservation>
@end
@implementation Principal
- (instancetype)init
{
    if (getenv("DIE_AT_LOAD"))
        abort();
    [XCTestObservationCenter.sharedTestObservationCenter addTestObserver:self];
    return self;
}
- (void)testBundleWillStart:(NSBundle *)bundle
{
    fprintf(stderr, "start of %s\n", bundle.bundlePath.lastPathComponent.UTF8String);
}
- (void)testBundleDidFinish:(NSBundle *)bundle
{
    fputs("end of bundle\n", stderr);
}
@end

@interface Good : XCTestCase
@end
@implementation Good
- (void)testOne
{
    puts("from a test");
}
- (void)testOneMore
{
}
- (void)testSkip
{
    XCTSkip(@"not today");
}
- (void)testKnown
{
    XCTExpectFailure(@"known");
    XCTFail();
}
@end

@interface GoodToo : XCTestCase
@end
@implementation GoodToo
- (void)testActivity
{
    [XCTContext runActivityNamed:@"a step"
                           block:^(id<XCTActivity> activity) {
                               XCTAttachment *kept = [XCTAttachment attachmentWithString:@"kept"];
                               kept.name = @"../a/note";
                               kept.lifetime = XCTAttachmentLifetimeKeepAlways;
                               [activity addAttachment:kept];
                           }];
    [self addAttachment:[XCTAttachment attachmentWithString:@"dropped"]];
}
@end

@interface Bad : XCTestCase
@end
@implementation Bad
- (void)testRaises
{
    [NSException raise:@"Name" format:@"reason"];
}
- (void)testText
{
    [self addAttachment:[XCTAttachment attachmentWithString:@"evidence"]];
    unichar odd[] = {1, 0, 0xffff};
    XCTFail(@"<a b=\"&amp;\">]]> %%s é😀\r\n\t%@", [NSString stringWithCharacters:odd length:3]);
}
@end

// Exported, so that a stack names them.
void crash_here(void) { raise(SIGSEGV); }
void hang_here(void) { pause(); }
int overflow(volatile int depth) { return depth < 0 ? 0 : overflow(depth + 1) + 1; }

@interface Deadly : XCTestCase
@end
@implementation Deadly
- (void)test1Crashes
{
    XCTFail(@"before the crash");
    crash_here();
}
- (void)test2Exits
{
    exit(0);
}
- (void)test3Overflows
{
    overflow(0);
}
- (void)test4IsKilled
{
    raise(SIGKILL);
}
- (void)test5Survives
{
}
@end

@interface DeadlySetUp : XCTestCase
@end
@implementation DeadlySetUp
+ (void)setUp
{
    abort();
}
- (void)testNever
{
}
@end

@interface DeadlyTearDown : XCTestCase
@end
@implementation DeadlyTearDown
+ (void)tearDown
{
    abort();
}
- (void)testBefore
{
}
@end

@interface Slow : XCTestCase
@end
@implementation Slow
- (void)testHangs
{
    hang_here();
}
- (void)testThen
{
}
@end
