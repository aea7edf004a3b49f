// Something that a test waits for. Any thread may fulfil it.

#import <XCTest/XCTestDefines.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestExpectation : NSObject

- (instancetype)initWithDescription:(NSString *)expectationDescription;

@property (copy) NSString *expectationDescription;
// An inverted expectation must not be fulfilled.
@property (getter=isInverted) BOOL inverted;
@property (nonatomic) NSUInteger expectedFulfillmentCount;
// Whether one -fulfill too many raises. On by default for -expectationWithDescription:.
@property (nonatomic) BOOL assertForOverFulfill;

- (void)fulfill;

@end

NS_ASSUME_NONNULL_END
