// One of each thing that the inspector shows.
// FLAGS: -fobjc-arc

#import "base.h"

struct Point {
    double x, y;
};

@protocol Striped <Named>
@property (readonly) int stripes;
- (void)greet:(Animal *)other then:(void (^)(Animal *, int))done;
+ (Class)relative;
@optional
@property (class, readonly) long population;
- (oneway void)rest;
@end

@interface Zebra : Animal <Striped> {
    struct Point _place;
    unsigned _flags : 3;
    short _steps[2][3];
    int (*_compare)(int, int);
}
@property (nonatomic, copy) id<Named> tag;
@property (weak) Zebra *mother;
@property (nonatomic, getter=isTame, setter=makeTame:) _Bool tame;
@property (class, readonly) int herdSize;
@end

@implementation Zebra
- (int)stripes
{
    return 26;
}
- (void)greet:(Animal *)other then:(void (^)(Animal *, int))done
{
    done(other, 1);
}
- (struct Point)moveBy:(const struct Point *)step times:(unsigned long)times
{
    return (struct Point){step->x * (double)times, step->y};
}
+ (Class)relative
{
    return (Class)0;
}
+ (int)herdSize
{
    return 12;
}
@end

@interface Foal : Zebra
@end

@implementation Foal
@end

@interface Animal (Feeding) <Named>
@property (readonly) float appetite;
@property (class, readonly) int meals;
@end

@implementation Animal (Feeding)
- (float)appetite
{
    return 1;
}
+ (int)meals
{
    return 3;
}
@end

int main(void) { return 0; }
