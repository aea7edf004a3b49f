// FLAGS: -fobjc-arc

#import <objc/NSObject.h>

@interface Automatic : NSObject {
    char unaligned;
    id strong;
    __weak id weak;
    __unsafe_unretained id unretained;
    // Both the gap and the run are too long for one nibble.
    long gap[20];
    id run[20];
    id last;
}
@end

@implementation Automatic
@end
