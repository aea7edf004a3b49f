// Foundation from Objective-C++: members are built and destroyed, and exceptions keep apart.
// FLAGS: -fobjc-arc -framework Foundation

#import "check.h"
#import <Foundation/Foundation.h>
#include <stdexcept>
#include <vector>

// It links only if the macro gives it the linkage of C.
FOUNDATION_EXPORT const char *gnu_get_libc_version(void) noexcept;

struct Member {
    Member() { note("construct"); }
    ~Member() { note("destruct"); }
};

@interface Holder : NSObject {
    Member member;
}
@end

@implementation Holder
@end

int main()
{
    CHECK(gnu_get_libc_version());
    @autoreleasepool {
        std::vector<id> objects { [Holder new], @"text", @[] };
        CHECK_EQUAL(objects.size(), 3);
    }
    CHECK_NOTES("construct destruct");

    @autoreleasepool {
        try {
            [NSException raise:@"Trouble" format:@"raised"];
        } catch (NSException *exception) {
            note("%s", exception.reason.UTF8String);
        }
        try {
            @try {
                throw std::runtime_error("thrown");
            } @catch (id anything) {
                note("wrong");
            }
        } catch (const std::exception &error) {
            note("%s", error.what());
        }
        CHECK_NOTES("raised thrown");
    }
}
