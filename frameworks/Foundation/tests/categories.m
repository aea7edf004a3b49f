// Categories on Foundation's classes: new methods, associated properties, and a swizzle.
// FLAGS: -fobjc-arc -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#if TARGET_OS_IPHONE || !TARGET_OS_LINUX
#  error "Foundation.h brings TargetConditionals.h"
#endif

NS_ASSUME_NONNULL_BEGIN

@interface NSString (Graft)
@property (nonatomic, copy, nullable) NSString *remark NS_SWIFT_NAME(note);
- (NSString *)shouted API_AVAILABLE(macos(10.10));
@end

NS_ASSUME_NONNULL_END

@implementation NSString (Graft)
- (NSString *)shouted
{
    return [self.uppercaseString stringByAppendingString:@"!"];
}

- (NSString *)remark
{
    return objc_getAssociatedObject(self, @selector(remark));
}

- (void)setRemark:(NSString *)remark
{
    objc_setAssociatedObject(self, @selector(remark), remark, OBJC_ASSOCIATION_COPY_NONATOMIC);
}
@end

@implementation NSScanner (Graft)
+ (void)load
{
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        method_exchangeImplementations(class_getInstanceMethod(self, @selector(scanInt:)),
                                       class_getInstanceMethod(self, @selector(noted_scanInt:)));
    });
}

- (BOOL)noted_scanInt:(int *)value
{
    note("scanInt");
    return [self noted_scanInt:value];
}
@end

int main(void)
{
    @autoreleasepool {
        for (NSString *string in @[ @"hey", [@"hey" mutableCopy] ]) {
            CHECK([string.shouted isEqual:@"HEY!"]);
            NSMutableString *remark = [@"first" mutableCopy];
            string.remark = remark;
            [remark setString:@"second"];
            CHECK([string.remark isEqual:@"first"]);
        }

        int value = 0;
        CHECK([[NSScanner scannerWithString:@"12"] scanInt:&value] && value == 12);
        CHECK_NOTES("scanInt");
    }
}
