// Failures that are known, and so do not fail their test.

#import <XCTest/XCTIssue.h>

NS_ASSUME_NONNULL_BEGIN

@interface XCTExpectedFailureOptions : NSObject <NSCopying>

+ (XCTExpectedFailureOptions *)nonStrictOptions;
// Picks the issues that are expected: all, by default.
@property (copy) BOOL (^issueMatcher)(XCTIssue *issue);
@property (getter=isEnabled) BOOL enabled;
// Whether the test fails if no such issue arises.
@property (getter=isStrict) BOOL strict;

@end

@interface XCTExpectedFailure : NSObject

@property (readonly, copy, nullable) NSString *failureReason;
@property (readonly) XCTIssue *issue;

@end

// For the rest of the test, on any thread.
XCT_EXPORT void XCTExpectFailure(NSString *_Nullable reason);
XCT_EXPORT void XCTExpectFailureWithOptions(NSString *_Nullable reason,
                                            XCTExpectedFailureOptions *options);
// For the block alone, on the calling thread.
XCT_EXPORT void XCTExpectFailureInBlock(NSString *_Nullable reason,
                                        XCT_NOESCAPE void (^block)(void));
XCT_EXPORT void XCTExpectFailureWithOptionsInBlock(NSString *_Nullable reason,
                                                   XCTExpectedFailureOptions *options,
                                                   XCT_NOESCAPE void (^block)(void));

NS_ASSUME_NONNULL_END
