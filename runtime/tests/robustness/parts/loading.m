#import <objc/NSObject.h>

void called_from_load(void);

@implementation NSObject (Loading)
+ (void)load
{
    called_from_load();
}
@end
