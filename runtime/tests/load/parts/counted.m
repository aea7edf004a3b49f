#import <objc/NSObject.h>

extern int loads;

@implementation NSObject (Counted)
+ (void)load
{
    loads++;
}
+ (const char *)plugin
{
    return "counted";
}
@end
