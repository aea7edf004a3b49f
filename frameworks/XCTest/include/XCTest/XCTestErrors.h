// The errors that a wait's handler receives.

#import <XCTest/XCTestDefines.h>

XCT_EXPORT NSString *const XCTestErrorDomain;

typedef NS_ENUM(NSInteger, XCTestErrorCode) {
    XCTestErrorCodeTimeoutWhileWaiting,
    XCTestErrorCodeFailureWhileWaiting,
};
