// Rectangles and transforms, here from C++.
// FLAGS: -framework CoreGraphics
// LEVELS: -O1

#include <QuartzCore/QuartzCore.h>

#include "check.h"

static bool is(CGRect rect, CGFloat x, CGFloat y, CGFloat width, CGFloat height)
{
    return fabs(rect.origin.x - x) + fabs(rect.origin.y - y) + fabs(rect.size.width - width) +
               fabs(rect.size.height - height) <
           1e-9;
}

static void check_rectangles()
{
    CGRect rect = CGRectMake(5, 8, -4, -6), beside = CGRectMake(5, 2, 1, 1),
           apart = CGRectMake(9, 9, 1, 1);
    CHECK(is(CGRectStandardize(rect), 1, 2, 4, 6) &&
          CGRectEqualToRect(rect, CGRectMake(1, 2, 4, 6)));
    CHECK(CGRectGetMinX(rect) == 1 && CGRectGetMidY(rect) == 5 && CGRectGetMaxY(rect) == 8 &&
          CGRectGetWidth(rect) == 4);
    CHECK(is(CGRectInset(rect, 1, -1), 2, 1, 2, 8) && CGRectIsNull(CGRectInset(rect, 3, 0)));
    CHECK(is(CGRectOffset(rect, 1, 1), 2, 3, 4, 6) && CGRectIsNull(CGRectOffset(CGRectNull, 1, 1)));
    CHECK(is(CGRectIntegral(CGRectMake(0.5, -0.5, 1, 1)), 0, -1, 2, 2));
    CHECK(is(CGRectUnion(rect, apart), 1, 2, 9, 8) &&
          is(CGRectUnion(CGRectNull, apart), 9, 9, 1, 1));
    CHECK(is(CGRectIntersection(rect, beside), 5, 2, 0, 1) &&
          CGRectIsNull(CGRectIntersection(rect, apart)));
    CHECK(!CGRectIntersectsRect(rect, beside) && !CGRectIntersectsRect(rect, apart) &&
          CGRectIntersectsRect(rect, CGRectMake(0, 0, 2, 3)));
    CHECK(CGRectContainsPoint(rect, CGPointMake(1, 2)) &&
          !CGRectContainsPoint(rect, CGPointMake(5, 2)));
    CHECK(CGRectContainsRect(rect, rect) && !CGRectContainsRect(rect, beside) &&
          CGRectContainsRect(CGRectInfinite, rect));
    CHECK(CGRectIsEmpty(CGRectZero) && CGRectIsEmpty(CGRectNull) && !CGRectIsNull(CGRectZero) &&
          CGRectIsInfinite(CGRectInfinite));
    CHECK(CGPointEqualToPoint(CGRectZero.origin, CGPointZero) &&
          !CGSizeEqualToSize(CGSizeMake(0, 1), CGSizeZero) && CGVectorMake(1, 2).dy == 2);

    CGRect slice, rest;
    CGRectDivide(rect, &slice, &rest, 1, CGRectMinXEdge);
    CHECK(is(slice, 1, 2, 1, 6) && is(rest, 2, 2, 3, 6));
    CGRectDivide(rect, &slice, &rest, 2, CGRectMaxYEdge);
    CHECK(is(slice, 1, 6, 4, 2) && is(rest, 1, 2, 4, 4));
    CGRectDivide(rect, &slice, &rest, 99, CGRectMaxXEdge);
    CHECK(is(slice, 1, 2, 4, 6) && is(rest, 1, 2, 0, 6));

    CFDictionaryRef fields = CGRectCreateDictionaryRepresentation(beside),
                    point = CGPointCreateDictionaryRepresentation(CGPointZero);
    CHECK(CGRectMakeWithDictionaryRepresentation(fields, &rest) && is(rest, 5, 2, 1, 1));
    CHECK(CGPointMakeWithDictionaryRepresentation(point, &rest.origin) &&
          !CGSizeMakeWithDictionaryRepresentation(point, &rest.size));
    CHECK(is(rest, 0, 0, 1, 1) && CFDictionaryContainsKey(fields, CFSTR("Width")));
    CFRelease(fields), CFRelease(point);
}

static void check_transforms()
{
    // The last step that is added is the first to act.
    CGAffineTransform t = CGAffineTransformScale(
        CGAffineTransformRotate(CGAffineTransformMakeTranslation(10, 0), M_PI_2), 2, 3);
    CGRect unit = CGRectMake(0, 0, 1, 1), moved = CGRectApplyAffineTransform(unit, t);
    CHECK(is(moved, 7, 0, 3, 2) &&
          is(CGRectApplyAffineTransform(moved, CGAffineTransformInvert(t)), 0, 0, 1, 1));
    CHECK(is({CGPointApplyAffineTransform({1, 0}, t), CGSizeApplyAffineTransform({1, 0}, t)}, 10, 2,
             0, 2));
    CGAffineTransform flat = CGAffineTransformMakeScale(0, 1);
    CHECK(CGAffineTransformEqualToTransform(CGAffineTransformInvert(flat), flat) &&
          !CGAffineTransformIsIdentity(flat));
    CHECK(CGAffineTransformIsIdentity(
        CGAffineTransformTranslate(CGAffineTransformMake(1, 0, 0, 1, 2, 3), -2, -3)));
}

int main()
{
    check_rectangles();
    check_transforms();
    CFTimeInterval start = CACurrentMediaTime();
    usleep(1000);
    CHECK(CACurrentMediaTime() - start > 0.0009);
}
