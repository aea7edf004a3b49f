// XCTest, for unit tests. docs/xctest.md says what it has.

#import <XCTest/XCAbstractTest.h>
#import <XCTest/XCTAttachment.h>
#import <XCTest/XCTContext.h>
#import <XCTest/XCTExpectedFailure.h>
#import <XCTest/XCTIssue.h>
#import <XCTest/XCTKVOExpectation.h>
#import <XCTest/XCTMetric.h>
#import <XCTest/XCTNSNotificationExpectation.h>
#import <XCTest/XCTNSPredicateExpectation.h>
#import <XCTest/XCTSourceCodeContext.h>
#import <XCTest/XCTWaiter.h>
#import <XCTest/XCTestAssertions.h>
#import <XCTest/XCTestCase+AsynchronousTesting.h>
#import <XCTest/XCTestCase+Performance.h>
#import <XCTest/XCTestCase.h>
#import <XCTest/XCTestCaseRun.h>
#import <XCTest/XCTestDefines.h>
#import <XCTest/XCTestErrors.h>
#import <XCTest/XCTestExpectation.h>
#import <XCTest/XCTestMain.h>
#import <XCTest/XCTestObservation.h>
#import <XCTest/XCTestObservationCenter.h>
#import <XCTest/XCTestProbe.h>
#import <XCTest/XCTestRun.h>
#import <XCTest/XCTestSkipping.h>
#import <XCTest/XCTestSuite.h>
#import <XCTest/XCTestSuiteRun.h>

// A Mac's XCTest imports AppKit, and tests lean on that for the geometry and for layers.
#import <QuartzCore/QuartzCore.h>
