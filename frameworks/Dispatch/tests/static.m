// libdispatch comes with a static program too, in time for +load.
// FLAGS: -fobjc-arc -static
// LEVELS: -O1

#import "check.h"
#import <dispatch/dispatch.h>
#import <objc/NSObject.h>

static dispatch_queue_t queue;

@interface Early : NSObject
@end

@implementation Early
+ (void)load
{
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        queue = dispatch_queue_create("early", NULL);
    });
    CHECK([queue isKindOfClass:[NSObject class]]);
}
@end

int main(void)
{
    dispatch_async(queue, ^{
        note("first");
    });
    dispatch_sync(queue, ^{
        note("second");
    });
    CHECK_NOTES("first second");
}
