// The tree and the geometry of layers.
// FLAGS: -fobjc-arc -framework QuartzCore
// LEVELS: -O1

#import "check.h"
#import <QuartzCore/QuartzCore.h>

static CALayer *named(NSString *name)
{
    CALayer *layer = [CALayer layer];
    layer.name = name;
    return layer;
}

static const char *order(CALayer *layer)
{
    return [[[layer.sublayers valueForKey:@"name"] componentsJoinedByString:@""] UTF8String];
}

int main(void)
{
    CALayer *survivor;
    @autoreleasepool {
        CALayer *root = named(@"root"), *a = named(@"a"), *b = named(@"b"), *c = named(@"c");
        root.sublayers = @[ a, b ];
        [root insertSublayer:c below:b];
        CHECK_STRING(order(root), "acb");
        [root insertSublayer:a above:c];
        [root insertSublayer:b atIndex:0];
        CHECK_STRING(order(root), "bca");
        [root replaceSublayer:c with:named(@"d")];
        [a addSublayer:b];
        CHECK_STRING(order(root), "da");
        CHECK(b.superlayer == a && !c.superlayer && !c.sublayers);
        @try {
            [b addSublayer:root];
        } @catch (NSException *exception) {
            note("%s", exception.name.UTF8String);
        }
        CHECK_NOTES("CALayerInvalid");

        a.frame = CGRectMake(10, 20, 100, 40);
        CHECK(CGPointEqualToPoint(a.position, CGPointMake(60, 40)));
        b.affineTransform = CGAffineTransformMakeScale(2, 2);
        b.frame = CGRectMake(0, 0, 8, 4);
        CHECK(CGRectEqualToRect(b.bounds, CGRectMake(0, 0, 4, 2)));
        CHECK(CGRectEqualToRect([b convertRect:b.bounds toLayer:root], CGRectMake(10, 20, 8, 4)));
        CHECK(CGPointEqualToPoint([b convertPoint:CGPointMake(12, 22) fromLayer:nil],
                                  CGPointMake(1, 1)));
        CHECK([root hitTest:CGPointMake(12, 22)] == b && ![root hitTest:CGPointMake(9, 22)]);
        b.hidden = YES;
        CHECK([root hitTest:CGPointMake(12, 22)] == a);

        [a setValue:@7 forKey:@"anything"];
        CHECK([[a valueForKey:@"anything"] isEqual:@7] && ![b valueForKey:@"anything"]);
        survivor = a;
    }
    CHECK(!survivor.superlayer);
}
