// One class, on which each image of a test puts a category that overrides -who.

#import "classes.h"

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@interface Layered : NSObject
- (const char *)who;
@end

// clang-format off
#define LAYER(name) \
    @implementation Layered (name) \
    - (const char *)who { return #name; } \
    @end
// clang-format on
