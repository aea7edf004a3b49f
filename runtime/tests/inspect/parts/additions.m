// Categories in another image than their classes.

#import <objc/NSObject.h>

@interface Dog : NSObject
@end
@implementation Dog (Additions)
- (void)speak
{
}
@end

@interface Sleeper : NSObject
@end
@implementation Sleeper (Additions)
- (void)snore
{
}
@end
