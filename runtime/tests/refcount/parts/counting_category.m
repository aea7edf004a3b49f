#import "check.h"
#import <objc/NSObject.h>

@interface Tracked : NSObject
@end

@implementation Tracked (Counting)
- (id)retain
{
    note("retain");
    return [super retain];
}
@end
