// The result of running a test once.

#import <XCTest/XCTestDefines.h>

@class XCTest, XCTIssue;

NS_ASSUME_NONNULL_BEGIN

@interface XCTestRun : NSObject

+ (instancetype)testRunWithTest:(XCTest *)test;
- (instancetype)initWithTest:(XCTest *)test;

@property (readonly, strong) XCTest *test;
@property (readonly, copy, nullable) NSDate *startDate, *stopDate;
// The first includes a suite's time between its tests.
@property (readonly) NSTimeInterval totalDuration, testDuration;
@property (readonly) NSUInteger testCaseCount, executionCount, skipCount;
// The last is the sum of the others.
@property (readonly) NSUInteger failureCount, unexpectedExceptionCount, totalFailureCount;
@property (readonly) BOOL hasSucceeded, hasBeenSkipped;

- (void)start;
- (void)stop;
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(nullable NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;

@end

NS_ASSUME_NONNULL_END
