// The program that the matrix builds in every way. Its parts are meant to be separate libraries:
//
//   plain.c    no classes; blocks and clean-ups in C
//   shape.m    a protocol and a base class
//   square.m   subclasses, one of which nothing refers to
//   extras.m   only categories, so no symbol that anything needs
//   main.m     uses them all, and prints expected.txt

#import "plain.h"
#import <objc/NSObject.h>

@protocol Measurable
- (int)area;
@end

EXPORT @interface Shape : NSObject<Measurable>
@property (copy) int (^scale)(int);
@property (weak) Shape *neighbour;
+ (int)liveCount;
- (const char *)origin;
@end

EXPORT @interface ShapeError : NSObject
@property int code;
@end

typedef struct {
    long left, top, right, bottom;
} Bounds;

EXPORT @interface Square : Shape
+ (instancetype)squareWithSide:(int)side;
- (Bounds)bounds;
- (double)diagonalTimes:(double)factor;
- (void)failWithCode:(int)code;
@end

@protocol Labelled
@property (strong) id label;
@end

@interface Shape (Extras) <Labelled>
@property (class, readonly) const char *family;
@end
