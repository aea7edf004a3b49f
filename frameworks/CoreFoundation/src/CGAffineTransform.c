// Affine transforms.
#include <CoreGraphics/CGAffineTransform.h>
#include <math.h>

const CGAffineTransform CGAffineTransformIdentity = {1, 0, 0, 1, 0, 0};

CGAffineTransform CGAffineTransformMake(CGFloat a, CGFloat b, CGFloat c, CGFloat d, CGFloat tx,
                                        CGFloat ty)
{
    return (CGAffineTransform){a, b, c, d, tx, ty};
}
CGAffineTransform CGAffineTransformMakeTranslation(CGFloat tx, CGFloat ty)
{
    return (CGAffineTransform){1, 0, 0, 1, tx, ty};
}
CGAffineTransform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy)
{
    return (CGAffineTransform){sx, 0, 0, sy, 0, 0};
}
CGAffineTransform CGAffineTransformMakeRotation(CGFloat angle)
{
    return (CGAffineTransform){cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0};
}

CGAffineTransform CGAffineTransformConcat(CGAffineTransform first, CGAffineTransform second)
{
    CGSize x = CGSizeApplyAffineTransform(CGSizeMake(first.a, first.b), second);
    CGSize y = CGSizeApplyAffineTransform(CGSizeMake(first.c, first.d), second);
    CGPoint origin = CGPointApplyAffineTransform(CGPointMake(first.tx, first.ty), second);
    return (CGAffineTransform){x.width, x.height, y.width, y.height, origin.x, origin.y};
}

CGAffineTransform CGAffineTransformTranslate(CGAffineTransform t, CGFloat tx, CGFloat ty)
{
    return CGAffineTransformConcat(CGAffineTransformMakeTranslation(tx, ty), t);
}
CGAffineTransform CGAffineTransformScale(CGAffineTransform t, CGFloat sx, CGFloat sy)
{
    return CGAffineTransformConcat(CGAffineTransformMakeScale(sx, sy), t);
}
CGAffineTransform CGAffineTransformRotate(CGAffineTransform t, CGFloat angle)
{
    return CGAffineTransformConcat(CGAffineTransformMakeRotation(angle), t);
}

CGAffineTransform CGAffineTransformInvert(CGAffineTransform t)
{
    CGFloat determinant = t.a * t.d - t.b * t.c;
    if (determinant == 0)
        return t;
    CGAffineTransform linear = {
        t.d / determinant, -t.b / determinant, -t.c / determinant, t.a / determinant, 0, 0};
    return CGAffineTransformTranslate(linear, -t.tx, -t.ty);
}

bool CGAffineTransformEqualToTransform(CGAffineTransform t, CGAffineTransform u)
{
    return t.a == u.a && t.b == u.b && t.c == u.c && t.d == u.d && t.tx == u.tx && t.ty == u.ty;
}

bool CGAffineTransformIsIdentity(CGAffineTransform t)
{
    return CGAffineTransformEqualToTransform(t, CGAffineTransformIdentity);
}

CGPoint CGPointApplyAffineTransform(CGPoint point, CGAffineTransform t)
{
    return CGPointMake(t.a * point.x + t.c * point.y + t.tx, t.b * point.x + t.d * point.y + t.ty);
}
CGSize CGSizeApplyAffineTransform(CGSize size, CGAffineTransform t)
{
    return CGSizeMake(t.a * size.width + t.c * size.height, t.b * size.width + t.d * size.height);
}

CGRect CGRectApplyAffineTransform(CGRect rect, CGAffineTransform t)
{
    if (CGRectIsNull(rect) || CGRectIsInfinite(rect))
        return rect;
    CGRect bounds = CGRectNull;
    for (int i = 0; i < 4; i++) {
        CGPoint corner = {i & 1 ? CGRectGetMaxX(rect) : CGRectGetMinX(rect),
                          i & 2 ? CGRectGetMaxY(rect) : CGRectGetMinY(rect)};
        bounds = CGRectUnion(bounds, (CGRect){CGPointApplyAffineTransform(corner, t), {0, 0}});
    }
    return bounds;
}
