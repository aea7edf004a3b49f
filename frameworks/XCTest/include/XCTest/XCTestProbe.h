// The user default by which Xcode 5 chose tests, and its values. Old suites still look it up. As in
// today's Xcode, nothing sets it.

#import <XCTest/XCTestDefines.h>

static NSString *const XCTestScopeKey = @"XCTest";
static NSString *const XCTestScopeAll = @"All";
static NSString *const XCTestScopeNone = @"None";
static NSString *const XCTestScopeSelf = @"Self";
