// A superclass with an ivar that its subclasses cannot see, so that theirs slide.

#import "base.h"

@implementation Base {
    long _hidden[40];
}

- (instancetype)init
{
    _shown = 7;
    _hidden[39] = 9;
    return self;
}

@end
