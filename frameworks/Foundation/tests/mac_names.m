// The macros, types and methods that a Mac's Foundation brings need no other import.
// FLAGS: -fobjc-arc -framework Foundation

#import <Foundation/Foundation.h>

static int pause_briefly(void) { return usleep(1); }

#import "check.h"

NS_HEADER_AUDIT_BEGIN(nullability, sendability)

typedef NSString *Fruit NS_TYPED_ENUM;
typedef NS_CLOSED_ENUM(UInt8, Ripeness) { GREEN, RIPE };

NS_SWIFT_SENDABLE API_AVAILABLE(macos(10.15)) @interface Apple : NSObject
@property Ripeness ripeness NS_SWIFT_NAME(state) NS_AVAILABLE_IOS(8_0);
@end

NS_HEADER_AUDIT_END(nullability, sendability)

@implementation Apple
- (NSString *)description
{
    return @"an apple";
}
@end

int main(void)
{
    @autoreleasepool {
        CHECK_EQUAL(pause_briefly(), 0);
        CHECK_STRING(([NSString stringWithFormat:@"%p", NULL].UTF8String), "0x0");
        CHECK_STRING(@encode(Ripeness), "C");
        CHECK_STRING(@encode(SInt32), "i");
        CHECK_STRING(@encode(UInt64), "Q");
        CHECK([[Apple new].debugDescription isEqual:@"an apple"]);
        CHECK([[Apple debugDescription] isEqual:@"Apple"]);
        CHECK([[NSProxy alloc] debugDescription].length > 0);
        CHECK_STRING(NSFileTypeForHFSTypeCode(0x54455854).UTF8String, "'TEXT'");
        CHECK_EQUAL(NSHFSTypeCodeFromFileType(@"'caf\u00e9'"), 0x6361668E);
        CHECK(NSHFSTypeCodeFromFileType(@"TEXT") == 0 && !NSHFSTypeOfFile(@"absent"));
        CHECK_STRING(NSHFSTypeOfFile(@".").UTF8String, "''");
    }
}
