// On request, NSObject's -init is a designated initializer, which a class with its own must
// override.
// ERROR: designated initializer of the superclass '-init' not found
// LEVELS: -O0

#define NS_ENFORCE_NSOBJECT_DESIGNATED_INITIALIZER 1
#import <objc/NSObject.h>

@interface Account : NSObject
- (instancetype)initWithNumber:(int)number NS_DESIGNATED_INITIALIZER;
@end

@implementation Account
- (instancetype)initWithNumber:(int)number
{
    return [super init];
}
@end

int main(void) {}
