// Activities: the named steps of a test, which the log shows.

#import <XCTest/XCTAttachment.h>
#import <XCTest/XCTestCase.h>

NS_ASSUME_NONNULL_BEGIN

@protocol XCTActivity <NSObject>
@property (readonly, copy) NSString *name;
- (void)addAttachment:(XCTAttachment *)attachment;
@end

@interface XCTestCase (XCTActivity) <XCTActivity>
@end

@interface XCTContext : NSObject
+ (void)runActivityNamed:(NSString *)name
                   block:(XCT_NOESCAPE void (^)(id<XCTActivity> activity))block;
@end

NS_ASSUME_NONNULL_END
