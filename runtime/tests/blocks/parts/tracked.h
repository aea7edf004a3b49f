// An object that notes its death, with or without ARC.

#import "check.h"
#import <Block.h>
#import <objc/NSObject.h>
#import <objc/runtime.h>

@interface Tracked : NSObject
@end

@implementation Tracked
- (void)dealloc
{
    note("dealloc");
#if !__has_feature(objc_arc)
    [super dealloc];
#endif
}
@end
