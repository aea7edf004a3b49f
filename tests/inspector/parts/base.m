#import "base.h"

@implementation Root
@end

@implementation Animal
- (const char *)name
{
    return "animal";
}
- (int)speed
{
    return 1;
}
@end
