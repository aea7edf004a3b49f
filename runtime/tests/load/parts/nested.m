#import "classes.h"

@interface Nested : NSObject
@end

@implementation Nested (Own)
+ (void)load
{
    note("Nested(Own)");
}
@end

@implementation Nested
+ (void)load
{
    note("Nested");
}
@end
