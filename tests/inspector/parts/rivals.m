// One of each mistake that `graft check` finds in a single image, and its harmless lookalikes.

#import "base.h"

#pragma clang diagnostic ignored "-Wobjc-property-implementation"
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@protocol Tagged
@property (readonly) int tag;
@optional
@property (readonly) int colour;
@end

@interface Horse : Animal
@end

@implementation Horse
+ (void)load
{
}
- (int)speed
{
    return 2;
} // overriding a superclass is no mistake
- (int)trot
{
    return 1;
}
+ (int)breed
{
    return 1;
}
- (int)height
{
    return 1;
}
@end

@interface Horse (First) <Tagged>
@property int weight;
@property int age;
@property int provided;
@property (class, readonly) int count;
@property (readonly) int height; // the class has it
@property (readonly) int speed;
@end

@implementation Horse (First)
@dynamic provided;
+ (void)load
{
}
- (int)trot
{
    return 2;
}
- (int)gallop
{
    return 1;
}
- (int)breed
{
    return 2;
} // the class's is on the other side
- (int)age
{
    return 1;
}
@end

@implementation Horse (Second)
+ (void)load
{
}
- (int)trot
{
    return 3;
}
- (int)gallop
{
    return 2;
}
+ (int)breed
{
    return 3;
}
@end
