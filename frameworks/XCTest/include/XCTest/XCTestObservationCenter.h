// Tells observers of each test. A bundle's NSPrincipalClass is made early enough to add one.

#import <XCTest/XCTestObservation.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTestObservationCenter : NSObject

@property (class, readonly) XCTestObservationCenter *sharedTestObservationCenter;

// The center keeps the observer alive.
- (void)addTestObserver:(id<XCTestObservation>)testObserver;
- (void)removeTestObserver:(id<XCTestObservation>)testObserver;

@end

NS_ASSUME_NONNULL_END
