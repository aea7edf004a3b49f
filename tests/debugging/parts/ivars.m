// Ivars of each kind, in a program or in a plug-in.

#import "base.h"

@interface Derived : Base {
  @public
    char _letter;
    int _a, _b;
    unsigned _low : 3, _high : 7;
    double _real;
}
@property long number;
@end

@implementation Derived

- (int)fill:(int)b
{
    _letter = 'x';
    _a = 11;
    _b = b;
    _low = 5;
    _high = 100;
    _real = 2.5;
    _number = 77;
    return _a + _b; // filled
}

@end

int play(void)
{
    Derived *object = [Derived new];
    [object fill:21];
    int sum = [object fill:22];
    [object release];
    return sum;
}
