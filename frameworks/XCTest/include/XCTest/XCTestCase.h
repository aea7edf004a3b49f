// A subclass's tests are its methods, inherited ones too, that begin with "test", take nothing and
// return nothing. Each runs in an instance of its own.

#import <XCTest/XCAbstractTest.h>

@class XCTestSuite, XCTIssue;

NS_ASSUME_NONNULL_BEGIN

@interface XCTestCase : XCTest

+ (instancetype)testCaseWithInvocation:(nullable NSInvocation *)invocation;
- (instancetype)initWithInvocation:(nullable NSInvocation *)invocation;
+ (nullable instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithSelector:(SEL)selector;

@property (class, readonly, copy) NSArray<NSInvocation *> *testInvocations;
@property (class, readonly) XCTestSuite *defaultTestSuite;
@property (strong, nullable) NSInvocation *invocation;
@property BOOL continueAfterFailure;
// Takes the place of the runner's time limit. Rounded up to whole minutes.
@property NSTimeInterval executionTimeAllowance;

// Called once, around all the tests of the class.
+ (void)setUp;
+ (void)tearDown;

// Sets up, calls the test's method, and tears down.
- (void)invokeTest;
// The blocks run before -tearDown, the last one first.
- (void)addTeardownBlock:(void (^)(void))block;
- (void)addAsyncTeardownBlock:(void (^)(void (^completion)(NSError *_Nullable error)))block;

// Every failure passes through both, so a subclass may override either.
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;

@end

NS_ASSUME_NONNULL_END
