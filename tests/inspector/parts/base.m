#import "base.h"

@implementation Root
+ (void)initialize
{
} // or the runtime adds one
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
