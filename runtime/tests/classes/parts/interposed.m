// The program exports a class of this name, so this library's class list points at that one.

#import "classes.h"

@interface Shared : NSObject
@end

@implementation Shared
+ (void)load
{
    note("library");
}
@end
