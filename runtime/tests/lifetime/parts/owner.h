#import <objc/NSObject.h>

// Compiled with ARC, so its ivars have layouts. Their names give their ownership.
@interface Owner : NSObject
@end

@interface OwnerChild : Owner
@end
