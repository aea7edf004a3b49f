// FLAGS: -fobjc-arc

#import "shapes.h"

static int live;

@implementation Shape {
    // Unknown to the library of the subclasses, whose ivars must slide past it.
    char _padding[40];
}

+ (void)load
{
    record_load("Shape");
    // The runtime can only have found that category by the note in the program's image.
    if ([self instancesRespondToSelector:@selector(legs)])
        record_load("Shape sees NSObject(Main)");
}

+ (int)liveCount
{
    return live;
}

- (instancetype)init
{
    if ((self = [super init])) {
        __builtin_memset(_padding, 0xff, sizeof _padding);
        live++;
    }
    return self;
}

- (void)dealloc
{
    live--;
}

- (int)area
{
    return 0;
}

- (const char *)origin
{
    return "the class";
}

@end

@implementation ShapeError
@end
