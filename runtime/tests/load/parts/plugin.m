#import "base.h"

@implementation Base (Plugin)
+ (void)load
{
    note("Base(Plugin)");
}
@end

@interface Plugin : Base
@end

@implementation Plugin
+ (void)load
{
    note("Plugin");
}
@end

__attribute__((constructor)) static void construct(void) { note("plugin-constructor"); }
