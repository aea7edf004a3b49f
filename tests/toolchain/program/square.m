// FLAGS: -fobjc-arc

#import "shapes.h"

@implementation Square {
    int _side;
}

+ (void)load
{
    record_load("Square");
}

+ (instancetype)squareWithSide:(int)side
{
    Square *square = [self new];
    square->_side = side;
    return square;
}

- (int)area
{
    return [super area] + self.scale(_side * _side);
}

- (Bounds)bounds
{
    return (Bounds){-_side, -1, _side, 1};
}

- (double)diagonalTimes:(double)factor
{
    return _side * 1.5 * factor;
}

- (void)failWithCode:(int)code
{
    ShapeError *error = [ShapeError new];
    error.code = code;
    @throw error;
}

@end

// Only their names lead to these two, and a linker may fold their methods into one.

@interface Dot : Shape
@end

@implementation Dot
- (int)area
{
    return 1;
}
@end

@interface Speck : Shape
@end

@implementation Speck
- (int)area
{
    return 1;
}
@end
