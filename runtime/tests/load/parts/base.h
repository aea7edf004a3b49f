#import "classes.h"

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@interface Base : NSObject
- (const char *)who;
@end
