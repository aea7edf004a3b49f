// Points, sizes, vectors and rectangles.
//
// A rectangle with a negative width or height extends the other way from its origin. Every function
// treats it as the same rectangle with a positive size.
#ifndef CGGEOMETRY_H_
#define CGGEOMETRY_H_

#include <CoreFoundation/CFDictionary.h>
#include <CoreGraphics/CGBase.h>

CG_INLINE CGPoint CGPointMake(CGFloat x, CGFloat y)
{
    CGPoint point = {x, y};
    return point;
}

CG_INLINE CGSize CGSizeMake(CGFloat width, CGFloat height)
{
    CGSize size = {width, height};
    return size;
}

CG_INLINE CGVector CGVectorMake(CGFloat dx, CGFloat dy)
{
    CGVector vector = {dx, dy};
    return vector;
}

CG_INLINE CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width, CGFloat height)
{
    CGRect rect = {{x, y}, {width, height}};
    return rect;
}

CF_IMPLICIT_BRIDGING_ENABLED

CG_EXTERN const CGPoint CGPointZero;
CG_EXTERN const CGSize CGSizeZero;
CG_EXTERN const CGRect CGRectZero;

/// No rectangle at all, such as the intersection of two that lie apart.
CG_EXTERN const CGRect CGRectNull;
CG_EXTERN const CGRect CGRectInfinite;

CG_EXTERN CGFloat CGRectGetWidth(CGRect rect);
CG_EXTERN CGFloat CGRectGetHeight(CGRect rect);
CG_EXTERN CGFloat CGRectGetMinX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMinY(CGRect rect);
CG_EXTERN CGFloat CGRectGetMidX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMidY(CGRect rect);
CG_EXTERN CGFloat CGRectGetMaxX(CGRect rect);
CG_EXTERN CGFloat CGRectGetMaxY(CGRect rect);

CG_EXTERN bool CGPointEqualToPoint(CGPoint a, CGPoint b);
CG_EXTERN bool CGSizeEqualToSize(CGSize a, CGSize b);

CG_EXTERN bool CGRectEqualToRect(CGRect a, CGRect b);
CG_EXTERN bool CGRectIsNull(CGRect rect);
CG_EXTERN bool CGRectIsEmpty(CGRect rect);
CG_EXTERN bool CGRectIsInfinite(CGRect rect);

CG_EXTERN CGRect CGRectStandardize(CGRect rect);

/// CGRectNull if nothing is left.
CG_EXTERN CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy);

CG_EXTERN CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy);

/// The smallest rectangle with whole coordinates around this one.
CG_EXTERN CGRect CGRectIntegral(CGRect rect);

CG_EXTERN CGRect CGRectUnion(CGRect a, CGRect b);

/// Empty for two that touch, and CGRectNull for two that lie apart.
CG_EXTERN CGRect CGRectIntersection(CGRect a, CGRect b);

/// The least edges of a rectangle are in it, and the greatest are not.
CG_EXTERN bool CGRectContainsPoint(CGRect rect, CGPoint point);

CG_EXTERN bool CGRectContainsRect(CGRect outer, CGRect inner);
CG_EXTERN bool CGRectIntersectsRect(CGRect a, CGRect b);

/// Cuts a slice of that thickness, or what there is, from one edge.
CG_EXTERN void CGRectDivide(CGRect rect, CGRect *slice, CGRect *remainder, CGFloat amount,
                            CGRectEdge edge);

/// Dictionaries with the keys X, Y, Width and Height.
CG_EXTERN CFDictionaryRef CGPointCreateDictionaryRepresentation(CGPoint point);
CG_EXTERN CFDictionaryRef CGSizeCreateDictionaryRepresentation(CGSize size);

CG_EXTERN CFDictionaryRef CGRectCreateDictionaryRepresentation(CGRect rect);
CG_EXTERN bool CGPointMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGPoint *point);
CG_EXTERN bool CGSizeMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGSize *size);
CG_EXTERN bool CGRectMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGRect *rect);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
