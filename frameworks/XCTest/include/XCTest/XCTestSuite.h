// Tests that run one after the other.

#import <XCTest/XCAbstractTest.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestSuite : XCTest

// Every test in the process.
@property (class, readonly) XCTestSuite *defaultTestSuite;
@property (readonly, copy) NSArray<__kindof XCTest *> *tests;

+ (instancetype)testSuiteForBundlePath:(NSString *)bundlePath;
// The name is "Class" or "Class/method".
+ (instancetype)testSuiteForTestCaseWithName:(NSString *)name;
+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass;
+ (instancetype)testSuiteWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name;
- (void)addTest:(XCTest *)test;

@end

NS_ASSUME_NONNULL_END
