// What a test case and a suite have in common: a name, and a run that holds the result.

#import <XCTest/XCTestDefines.h>

@class XCTestRun;

NS_ASSUME_NONNULL_BEGIN

@interface XCTest : NSObject

@property (readonly) NSUInteger testCaseCount;
@property (readonly, copy) NSString *name;
@property (readonly, nullable) Class testRunClass;
// Nil until the test has started.
@property (readonly, nullable) XCTestRun *testRun;

- (void)runTest;
- (__kindof XCTestRun *)run;
- (void)performTest:(XCTestRun *)run;

// Called in this order, around each test.
- (void)setUpWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
- (void)tearDownWithCompletionHandler:(void (^)(NSError *_Nullable error))completion;

@end

NS_ASSUME_NONNULL_END
