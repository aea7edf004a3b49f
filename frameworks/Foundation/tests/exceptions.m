// NSException is thrown and caught natively, and an unrecognized selector raises one.
// FLAGS: -fobjc-arc -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>

@interface NSObject (Absent)
- (void)vanish;
+ (void)vanish;
@end

static void expect_unrecognized(void (^send)(void), NSString *selector)
{
    @try {
        send();
    } @catch (NSException *exception) {
        CHECK([exception.name isEqual:NSInvalidArgumentException]);
        CHECK([exception.reason containsString:selector]);
        return;
    }
    CHECK(!"an exception");
}

static void report(NSException *exception) { NSLog(@"handled %@", exception.name); }

int main(void)
{
    @autoreleasepool {
        @try {
            [NSException raise:@"Trouble" format:@"number %d", 7];
        } @catch (NSString *wrong) {
            note("wrong");
        } @catch (NSException *exception) {
            note("%s %s", exception.name.UTF8String, exception.reason.UTF8String);
        } @finally {
            note("finally");
        }
        CHECK_NOTES("Trouble number 7 finally");

        expect_unrecognized(
            ^{
                [[NSObject new] vanish];
            },
            @"-[NSObject vanish]: unrecognized selector sent to instance");
        expect_unrecognized(
            ^{
                [NSObject vanish];
            },
            @"+[NSObject vanish]: unrecognized selector");
        expect_unrecognized(
            ^{
                [(id) @"text" objectForKey:@1];
            },
            @"objectForKey:");

        CHECK_CHILD(1, "handled Trouble*Uncaught exception Trouble, reason: loose", {
            NSSetUncaughtExceptionHandler(report);
            [NSException raise:@"Trouble" format:@"loose"];
        });
    }
}
