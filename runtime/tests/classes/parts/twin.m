// A class that stays private to its library, under a name that the program uses too.
// FLAGS: -fvisibility=hidden

#import "classes.h"

@interface Twin : NSObject
@end

@implementation Twin
+ (const char *)who
{
    return "library";
}
@end

OBJC_VISIBLE Class library_twin(void) { return [Twin class]; }
