// FLAGS: -Wno-objc-protocol-method-implementation

#import <objc/NSObject.h>

@interface Base : NSObject
@end

@implementation Base {
    long hidden;
}
+ (void)load
{
}
- (id)retain
{
    return [super retain];
}
@end

@implementation Base (Loading)
+ (void)load
{
}
@end
