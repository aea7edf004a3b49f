// Each assertion passes and fails when it should, in Apple's words.
// FLAGS: -fobjc-arc -framework XCTest
// LEVELS: -O0

#import "parts/harness.h"
#import <SenTestingKit/SenTestingKit.h>

@interface Special : NSException
@end
@implementation Special
@end

static id boom(void) { @throw [NSException exceptionWithName:@"Boom" reason:@"why" userInfo:nil]; }
static void special(void) { @throw [[Special alloc] initWithName:@"S" reason:@"how" userInfo:nil]; }

static void check_truth(void)
{
    PASSES(XCTAssert(1); XCTAssertTrue(256); XCTAssertTrue(0.5); XCTAssertFalse(NO);
           XCTAssertNil(nil); XCTAssertNotNil(test));
    FAILS("failed", XCTFail());
    FAILS("failed - 100% of é", XCTFail(@"%d%% of %@", 100, @"é"));
    FAILS("((1 > 2) is true) failed - a C string", XCTAssert(1 > 2, "a C string"));
    FAILS("((NO) is true) failed", XCTAssertTrue(NO, @""));
    FAILS("((5 % 2) is false) failed", XCTAssertFalse(5 % 2));
    FAILS("((@\"x\") == nil) failed: \"x\"", XCTAssertNil(@"x"));
    FAILS("((nil) != nil) failed", XCTAssertNotNil(nil));

    __block int operands = 0, messages = 0;
    PASSES(XCTAssertEqual(operands++, 0, @"%d", messages++));
    CHECK(operands == 1 && messages == 0);

    RUN(XCTFail());
    CHECK_EQUAL(issues[0].sourceCodeContext.location.lineNumber, __LINE__ - 1);
    CHECK([issues[0].sourceCodeContext.location.fileURL.lastPathComponent isEqual:@"assertions.m"]);
}

static void check_equality(void)
{
    NSString *a = [@"same" mutableCopy], *b = [@"same" mutableCopy];
    PASSES(XCTAssertEqualObjects(a, b); XCTAssertEqualObjects(nil, nil);
           XCTAssertNotEqualObjects(a, nil));
    PASSES(XCTAssertIdentical(a, a); XCTAssertNotIdentical(a, b); XCTAssertNotEqual(a, nil);
           XCTAssertEqual(a.length, 4));
    FAILS("((nil) equal to (a)) failed: (\"(null)\") is not equal to (\"same\")",
          XCTAssertEqualObjects(nil, a));
    FAILS("((a) not equal to (b)) failed: (\"same\") is equal to (\"same\")",
          XCTAssertNotEqualObjects(a, b));
    FAILS("((a) identical to (b)) failed: (\"same\") is not identical to (\"same\")",
          XCTAssertIdentical(a, b));
    FAILS("((a) not identical to (a)) failed: (\"same\") is identical to (\"same\")",
          XCTAssertNotIdentical(a, a));
    FAILS("((-1) equal to (2UL)) failed: (\"-1\") is not equal to (\"2\")",
          XCTAssertEqual(-1, 2UL));
    FAILS(
        "((0.1 + 0.2) equal to (0.3f)) failed: (\"0.30000000000000004\") is not equal to (\"0.3\")",
        XCTAssertEqual(0.1 + 0.2, 0.3f));
    FAILS("((1) not equal to (1)) failed: (\"1\") is equal to (\"1\")", XCTAssertNotEqual(1, 1));
    FAILS("((@selector(hash)) equal to (@selector(copy))) failed: (\"hash\") is not equal to "
          "(\"copy\")",
          XCTAssertEqual(@selector(hash), @selector(copy)));
}

static void check_order(void)
{
    PASSES(XCTAssertGreaterThan(2, 1); XCTAssertGreaterThanOrEqual(1, 1); XCTAssertLessThan(1, 1.5);
           XCTAssertLessThanOrEqual(1, 1));
    FAILS("((1) greater than (1)) failed: (\"1\") is not greater than (\"1\")",
          XCTAssertGreaterThan(1, 1));
    FAILS("((1) greater than or equal to (2)) failed: (\"1\") is less than (\"2\")",
          XCTAssertGreaterThanOrEqual(1, 2));
    FAILS("((1) less than (1)) failed: (\"1\") is not less than (\"1\")", XCTAssertLessThan(1, 1));
    FAILS("((2) less than or equal to (1)) failed: (\"2\") is greater than (\"1\")",
          XCTAssertLessThanOrEqual(2, 1));

    PASSES(XCTAssertEqualWithAccuracy(1U, 2U, 1U);
           XCTAssertEqualWithAccuracy(INFINITY, INFINITY, 0);
           XCTAssertNotEqualWithAccuracy(NAN, NAN, 1));
    FAILS("((1) equal to (2) +/- (0.5)) failed: (\"1\") is not equal to (\"2\") +/- (\"0.5\")",
          XCTAssertEqualWithAccuracy(1, 2, 0.5));
    FAILS("((1) not equal to (2) +/- (1)) failed: (\"1\") is equal to (\"2\") +/- (\"1\")",
          XCTAssertNotEqualWithAccuracy(1, 2, 1));
}

static void check_exceptions(void)
{
    PASSES(XCTAssertThrows(boom()); XCTAssertThrowsSpecific(special(), NSException);
           XCTAssertThrowsSpecificNamed(special(), Special, @"S"));
    PASSES(XCTAssertNoThrow(1); XCTAssertNoThrowSpecific(boom(), Special);
           XCTAssertNoThrowSpecificNamed(boom(), NSException, @"S"));
    FAILS("((1) throws) failed", XCTAssertThrows(1));
    FAILS("((boom()) throws <Special>) failed: throwing <NSException, \"Boom\">, \"why\"",
          XCTAssertThrowsSpecific(boom(), Special));
    FAILS("((special()) throws <Special, @\"T\">) failed: throwing <Special, \"S\">, \"how\"",
          XCTAssertThrowsSpecificNamed(special(), Special, @"T"));
    FAILS("((boom()) does not throw) failed: throwing \"why\"", XCTAssertNoThrow(boom()));
    CHECK_EQUAL(RUN(XCTAssertNoThrowSpecific(special(), Special);
                    XCTAssertNoThrowSpecificNamed(special(), Special, @"S"))
                    .failureCount,
                2);

    // One that nobody asked for is counted apart, and ends the test only outside an assertion.
    XCTestRun *result = RUN(XCTAssertNil(boom()); boom(); XCTFail());
    CHECK_STRING(failures(),
                 "((boom()) == nil) failed: throwing \"why\"\nfailed: caught \"Boom\", \"why\"");
    CHECK(result.unexpectedExceptionCount == 2 && result.failureCount == 0 && !result.hasSucceeded);
    FAILS("failed: caught \"text\"", @throw @"text");
}

static void check_the_forerunner(void)
{
    CHECK([SenTestCase class] == [XCTestCase class]);
    PASSES(STAssertTrue(1, nil); STAssertFalse(0, nil); STAssertNil(nil, nil);
           STAssertNotNil(test, nil));
    PASSES(STAssertEquals(NSMakeRange(1, 2), NSMakeRange(1, 2), nil);
           STAssertEqualsWithAccuracy(1.0, 1.2, 0.5, nil));
    PASSES(STAssertThrowsSpecificNamed(special(), Special, @"S", nil); STAssertNoThrow(1, nil));
    FAILS("((1) equal to (2)) failed: (\"1\") is not equal to (\"2\") - 3 left",
          STAssertEquals(1, 2, @"%d left", 3));
    FAILS("((1) throws) failed", STAssertThrows(1, nil));
    FAILS("failed - no", STFail(@"no"));
}

int main(void)
{
    @autoreleasepool {
        check_truth();
        check_equality();
        check_order();
        check_exceptions();
        check_the_forerunner();
    }
}
