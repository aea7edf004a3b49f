#import <objc/NSObject.h>

@protocol Late
@end

@interface Middle : NSObject
@end

@interface Middle (Late) <Late>
@property (readonly) const char *inherited;
@property (class, readonly) const char *inherited;
@end

@implementation Middle (Late)
+ (const char *)inherited
{
    return "+late";
}
- (const char *)inherited
{
    return "late";
}
- (const char *)own
{
    return "late";
}
- (const char *)missing
{
    return "found";
}
@end

@implementation NSObject (Late)
- (const char *)everywhere
{
    return "root";
}
@end
