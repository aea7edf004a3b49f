// Fulfilled by each notification that its handler, if it has one, accepts.

#import <XCTest/XCTestExpectation.h>

NS_ASSUME_NONNULL_BEGIN

typedef BOOL (^XCNotificationExpectationHandler)(NSNotification *notification);

@interface XCTNSNotificationExpectation : XCTestExpectation

- (instancetype)initWithName:(NSString *)notificationName;
- (instancetype)initWithName:(NSString *)notificationName object:(nullable id)object;
- (instancetype)initWithName:(NSString *)notificationName
                      object:(nullable id)object
          notificationCenter:(NSNotificationCenter *)notificationCenter;

@property (readonly, copy) NSString *notificationName;
@property (readonly, strong, nullable) id observedObject;
@property (readonly, strong) NSNotificationCenter *notificationCenter;
@property (copy, nullable) XCNotificationExpectationHandler handler;

@end

NS_ASSUME_NONNULL_END
