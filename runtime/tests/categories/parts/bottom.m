#import "layers.h"

@implementation Layered
- (const char *)who
{
    return "Class";
}
@end

LAYER(Bottom)
