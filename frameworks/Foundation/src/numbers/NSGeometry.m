// What is not inline of points, sizes and rectangles.

#define IN_NSGEOMETRY_M // makes this file export the header's inline functions too

#import <Foundation/NSGeometry.h>
#include <math.h>

#import "strings/scanning.h"

BOOL NSEqualPoints(NSPoint aPoint, NSPoint bPoint)
{
    return aPoint.x == bPoint.x && aPoint.y == bPoint.y;
}

BOOL NSEqualSizes(NSSize aSize, NSSize bSize)
{
    return aSize.width == bSize.width && aSize.height == bSize.height;
}

BOOL NSEqualRects(NSRect aRect, NSRect bRect)
{
    return NSEqualPoints(aRect.origin, bRect.origin) && NSEqualSizes(aRect.size, bRect.size);
}

BOOL NSEdgeInsetsEqual(NSEdgeInsets e1, NSEdgeInsets e2)
{
    return e1.top == e2.top && e1.left == e2.left && e1.bottom == e2.bottom && e1.right == e2.right;
}

void NSDivideRect(NSRect aRect, NSRect *slice, NSRect *remainder, CGFloat amount, NSRectEdge edge)
{
    NSRect low = NSIsEmptyRect(aRect) ? NSZeroRect : aRect, high = low;
    bool is_across = edge == NSMinXEdge || edge == NSMaxXEdge;
    bool is_from_low = edge == NSMinXEdge || edge == NSMinYEdge;
    CGFloat whole = is_across ? low.size.width : low.size.height;
    amount = fmax(0, fmin(amount, whole));
    CGFloat cut = is_from_low ? amount : whole - amount;
    *(is_across ? &low.size.width : &low.size.height) = cut;
    *(is_across ? &high.size.width : &high.size.height) = whole - cut;
    *(is_across ? &high.origin.x : &high.origin.y) += cut;
    if (slice)
        *slice = is_from_low ? low : high;
    if (remainder)
        *remainder = is_from_low ? high : low;
}

// MARK: Whole numbers

NSRect NSIntegralRect(NSRect aRect)
{
    return NSIsEmptyRect(aRect) ? NSZeroRect
                                : NSIntegralRectWithOptions(aRect, NSAlignAllEdgesOutward);
}

// NaN unless the options say how to round what `inward` names.
static CGFloat aligned(CGFloat value, NSAlignmentOptions options, NSAlignmentOptions inward,
                       bool halves_go_down)
{
    enum { OUTWARD_SHIFT = 8, NEAREST_SHIFT = 16 };
    bool is_minimum = inward & (NSAlignMinXInward | NSAlignMinYInward);
    if (options & inward)
        return is_minimum ? ceil(value) : floor(value);
    if (options & inward << OUTWARD_SHIFT)
        return is_minimum ? floor(value) : ceil(value);
    if (options & inward << NEAREST_SHIFT)
        return halves_go_down ? ceil(value - 0.5) : floor(value + 0.5);
    return NAN;
}

// `axis` is 0 for x and 1 for y, by which their options differ.
static void align_axis(CGFloat *origin, CGFloat *size, NSAlignmentOptions options, int axis)
{
    bool is_flipped = axis && options & NSAlignRectFlipped;
    CGFloat min = aligned(*origin, options, NSAlignMinXInward << axis, is_flipped);
    CGFloat max = aligned(*origin + *size, options, NSAlignMaxXInward << axis, is_flipped);
    CGFloat length = aligned(*size, options, NSAlignWidthInward << axis, false);
    if (!isnan(*origin + *size) && !!isnan(min) + !!isnan(max) + !!isnan(length) != 1)
        [NSException
             raise:NSInvalidArgumentException
            format:@"NSIntegralRectWithOptions: give two of an axis's minimum, maximum and length"];
    *origin = isnan(min) ? max - length : min;
    *size = isnan(length) ? fmax(max - min, 0) : length;
}

NSRect NSIntegralRectWithOptions(NSRect aRect, NSAlignmentOptions options)
{
    align_axis(&aRect.origin.x, &aRect.size.width, options, 0);
    align_axis(&aRect.origin.y, &aRect.size.height, options, 1);
    return aRect;
}

// MARK: Text

NSString *NSStringFromPoint(NSPoint aPoint)
{
    return [NSString stringWithFormat:@"{%.17g, %.17g}", aPoint.x, aPoint.y];
}

NSString *NSStringFromSize(NSSize aSize)
{
    return NSStringFromPoint((NSPoint){aSize.width, aSize.height});
}

NSString *NSStringFromRect(NSRect aRect)
{
    return [NSString stringWithFormat:@"{%@, %@}", NSStringFromPoint(aRect.origin),
                                      NSStringFromSize(aRect.size)];
}

// The first four numbers, whatever surrounds them. That also reads Base's "{x = 1; y = 2}".
NSRect NSRectFromString(NSString *string)
{
    TEXT_OF(text, string);
    double values[4] = {0};
    for (size_t i = 0, count = 0; i < text.length && count < 4; i++)
        count += scan_real(text, &i, 10, '.', &values[count]);
    return NSMakeRect(values[0], values[1], values[2], values[3]);
}

NSPoint NSPointFromString(NSString *string) { return NSRectFromString(string).origin; }

NSSize NSSizeFromString(NSString *string)
{
    NSPoint point = NSPointFromString(string);
    return (NSSize){point.x, point.y};
}
