// What an observer of tests may hear of.

#import <XCTest/XCTestDefines.h>

@class XCTestCase, XCTestSuite, XCTIssue, XCTExpectedFailure;

NS_ASSUME_NONNULL_BEGIN

@protocol XCTestObservation <NSObject>
@optional

- (void)testBundleWillStart:(NSBundle *)testBundle;
- (void)testBundleDidFinish:(NSBundle *)testBundle;

- (void)testSuiteWillStart:(XCTestSuite *)testSuite;
- (void)testSuite:(XCTestSuite *)testSuite didRecordIssue:(XCTIssue *)issue;
- (void)testSuite:(XCTestSuite *)testSuite didRecordExpectedFailure:(XCTExpectedFailure *)failure;
- (void)testSuiteDidFinish:(XCTestSuite *)testSuite;

- (void)testCaseWillStart:(XCTestCase *)testCase;
- (void)testCase:(XCTestCase *)testCase didRecordIssue:(XCTIssue *)issue;
- (void)testCase:(XCTestCase *)testCase didRecordExpectedFailure:(XCTExpectedFailure *)failure;
- (void)testCaseDidFinish:(XCTestCase *)testCase;

// For an observer that has no method for issues.
- (void)testSuite:(XCTestSuite *)testSuite
    didFailWithDescription:(NSString *)description
                    inFile:(nullable NSString *)filePath
                    atLine:(NSUInteger)lineNumber;
- (void)testCase:(XCTestCase *)testCase
    didFailWithDescription:(NSString *)description
                    inFile:(nullable NSString *)filePath
                    atLine:(NSUInteger)lineNumber;

@end

NS_ASSUME_NONNULL_END
