// What the model test shares with its categories.

#import <objc/NSObject.h>

// They have a root of their own, so that the model knows every method there is.
__attribute__((objc_root_class))
@interface Top {
    Class isa;
}
@end

@interface Mid : Top
@end

@interface Low : Mid
@end

@protocol P0
@end
@protocol P1 <P0>
@end
