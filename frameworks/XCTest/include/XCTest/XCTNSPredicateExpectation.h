// Fulfilled once a predicate holds and the handler, if any, agrees. The waiter asks it repeatedly.

#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCPredicateExpectationHandler)(void);

@interface XCTNSPredicateExpectation : XCTestExpectation

- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(nullable id)object;

@property (readonly, copy) NSPredicate *predicate;
@property (readonly, strong, nullable) id object;
@property (copy, nullable) XCPredicateExpectationHandler handler;

@end

NS_ASSUME_NONNULL_END
