// A class, and a category that gives -weight a second signature.

#import <objc/NSObject.h>

@interface Loaded : NSObject
@end

@implementation Loaded
@end

@implementation NSObject (Weight)
- (float)weight
{
    return 0;
}
@end
