// The run of one test case.

#import <XCTest/XCTestRun.h>

@interface XCTestCaseRun : XCTestRun
@end
