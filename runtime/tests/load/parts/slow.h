// A class, named by NAME, whose +load leaves another thread time to overlap with it.

#import "classes.h"

@interface NAME : NSObject
@end

@implementation NAME
+ (void)load
{
    note("begin");
    usleep(20000);
    note("end");
}
@end
