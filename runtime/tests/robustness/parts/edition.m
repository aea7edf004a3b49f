// Loaded many times over, as copies of one file.
// FLAGS: -Wno-objc-protocol-method-implementation

#import "workload.h"

@implementation Base (Edition)
+ (void)load
{
    __atomic_fetch_add(&editions_loaded, 1, __ATOMIC_RELEASE);
}

- (const char *)edition
{
    return "plug-in";
}
@end
