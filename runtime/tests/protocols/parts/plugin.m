#import <objc/NSObject.h>

// The program's protocol of this name has another method.
@protocol Shared
- (void)second;
@end

@protocol Derived <Shared>
@end

@interface Adopter : NSObject <Shared, Derived>
@end

@implementation Adopter
- (void)second
{
}
@end

Protocol *plugin_protocol(void) { return @protocol(Shared); }
