#import <objc/NSObject.h>

// Directly under NSObject the compiler may fix the offsets, so nothing here is made to slide.
@interface Upper : NSObject {
  @public
    long first;
}
@end
