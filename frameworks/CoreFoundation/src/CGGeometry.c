// Points, sizes and rectangles.
#include <CoreFoundation/CoreFoundation.h>
#include <CoreGraphics/CGGeometry.h>

const CGPoint CGPointZero = {0, 0};
const CGSize CGSizeZero = {0, 0};
const CGRect CGRectZero = {{0, 0}, {0, 0}};

const CGRect CGRectNull = {{INFINITY, INFINITY}, {0, 0}};
const CGRect CGRectInfinite = {{-CGFLOAT_MAX / 2, -CGFLOAT_MAX / 2}, {CGFLOAT_MAX, CGFLOAT_MAX}};

CGFloat CGRectGetWidth(CGRect rect) { return fabs(rect.size.width); }
CGFloat CGRectGetHeight(CGRect rect) { return fabs(rect.size.height); }
CGFloat CGRectGetMinX(CGRect rect) { return rect.origin.x + fmin(rect.size.width, 0); }
CGFloat CGRectGetMinY(CGRect rect) { return rect.origin.y + fmin(rect.size.height, 0); }
CGFloat CGRectGetMidX(CGRect rect) { return rect.origin.x + rect.size.width / 2; }
CGFloat CGRectGetMidY(CGRect rect) { return rect.origin.y + rect.size.height / 2; }
CGFloat CGRectGetMaxX(CGRect rect) { return rect.origin.x + fmax(rect.size.width, 0); }
CGFloat CGRectGetMaxY(CGRect rect) { return rect.origin.y + fmax(rect.size.height, 0); }

bool CGPointEqualToPoint(CGPoint a, CGPoint b) { return a.x == b.x && a.y == b.y; }
bool CGSizeEqualToSize(CGSize a, CGSize b) { return a.width == b.width && a.height == b.height; }

bool CGRectEqualToRect(CGRect a, CGRect b)
{
    a = CGRectStandardize(a), b = CGRectStandardize(b);
    return CGPointEqualToPoint(a.origin, b.origin) && CGSizeEqualToSize(a.size, b.size);
}

bool CGRectIsNull(CGRect rect) { return rect.origin.x == INFINITY || rect.origin.y == INFINITY; }
bool CGRectIsEmpty(CGRect rect)
{
    return CGRectIsNull(rect) || rect.size.width == 0 || rect.size.height == 0;
}
bool CGRectIsInfinite(CGRect rect) { return CGRectEqualToRect(rect, CGRectInfinite); }

CGRect CGRectStandardize(CGRect rect)
{
    return CGRectIsNull(rect) ? CGRectNull
                              : CGRectMake(CGRectGetMinX(rect), CGRectGetMinY(rect),
                                           CGRectGetWidth(rect), CGRectGetHeight(rect));
}

static CGRect from_edges(CGFloat left, CGFloat bottom, CGFloat right, CGFloat top)
{
    return left > right || bottom > top ? CGRectNull
                                        : CGRectMake(left, bottom, right - left, top - bottom);
}

CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy)
{
    rect = CGRectOffset(rect, dx, dy);
    rect.size = CGSizeMake(rect.size.width - 2 * dx, rect.size.height - 2 * dy);
    return CGRectIsNull(rect) || rect.size.width < 0 || rect.size.height < 0 ? CGRectNull : rect;
}

CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy)
{
    rect = CGRectStandardize(rect);
    return CGRectMake(rect.origin.x + dx, rect.origin.y + dy, rect.size.width, rect.size.height);
}

CGRect CGRectIntegral(CGRect rect)
{
    if (CGRectIsNull(rect))
        return CGRectNull;
    return from_edges(floor(CGRectGetMinX(rect)), floor(CGRectGetMinY(rect)),
                      ceil(CGRectGetMaxX(rect)), ceil(CGRectGetMaxY(rect)));
}

CGRect CGRectUnion(CGRect a, CGRect b)
{
    if (CGRectIsNull(a) || CGRectIsNull(b))
        return CGRectIsNull(a) ? b : a;
    return from_edges(
        fmin(CGRectGetMinX(a), CGRectGetMinX(b)), fmin(CGRectGetMinY(a), CGRectGetMinY(b)),
        fmax(CGRectGetMaxX(a), CGRectGetMaxX(b)), fmax(CGRectGetMaxY(a), CGRectGetMaxY(b)));
}

CGRect CGRectIntersection(CGRect a, CGRect b)
{
    if (CGRectIsNull(a) || CGRectIsNull(b))
        return CGRectNull;
    return from_edges(
        fmax(CGRectGetMinX(a), CGRectGetMinX(b)), fmax(CGRectGetMinY(a), CGRectGetMinY(b)),
        fmin(CGRectGetMaxX(a), CGRectGetMaxX(b)), fmin(CGRectGetMaxY(a), CGRectGetMaxY(b)));
}

bool CGRectContainsPoint(CGRect rect, CGPoint point)
{
    return point.x >= CGRectGetMinX(rect) && point.x < CGRectGetMaxX(rect) &&
           point.y >= CGRectGetMinY(rect) && point.y < CGRectGetMaxY(rect);
}

bool CGRectContainsRect(CGRect outer, CGRect inner)
{
    return CGRectIsNull(inner) || (CGRectGetMinX(inner) >= CGRectGetMinX(outer) &&
                                   CGRectGetMaxX(inner) <= CGRectGetMaxX(outer) &&
                                   CGRectGetMinY(inner) >= CGRectGetMinY(outer) &&
                                   CGRectGetMaxY(inner) <= CGRectGetMaxY(outer));
}

bool CGRectIntersectsRect(CGRect a, CGRect b)
{
    CGPoint corner = CGRectIntersection(a, b).origin;
    bool within_a = CGRectIsEmpty(a) || CGRectContainsPoint(a, corner);
    return corner.x != INFINITY && within_a && (CGRectIsEmpty(b) || CGRectContainsPoint(b, corner));
}

void CGRectDivide(CGRect rect, CGRect *slice, CGRect *remainder, CGFloat amount, CGRectEdge edge)
{
    bool is_x = edge == CGRectMinXEdge || edge == CGRectMaxXEdge;
    bool from_least = edge == CGRectMinXEdge || edge == CGRectMinYEdge;
    CGRect cut = CGRectStandardize(rect), rest = cut, *second = from_least ? &rest : &cut;
    CGFloat whole = is_x ? cut.size.width : cut.size.height;
    amount = fmin(fmax(amount, 0), whole);
    *(is_x ? &cut.size.width : &cut.size.height) = amount;
    *(is_x ? &rest.size.width : &rest.size.height) = whole - amount;
    *(is_x ? &second->origin.x : &second->origin.y) += from_least ? amount : whole - amount;
    if (slice)
        *slice = cut;
    if (remainder)
        *remainder = rest;
}

// The fields of a rectangle, of which a point has the first two and a size the others.
static const CFStringRef keys[] = {CFSTR("X"), CFSTR("Y"), CFSTR("Width"), CFSTR("Height")};

static CFDictionaryRef create_dictionary(const CFStringRef *names, const CGFloat *fields, int count)
{
    const void *numbers[4];
    for (int i = 0; i < count; i++)
        numbers[i] = CFNumberCreate(NULL, kCFNumberCGFloatType, &fields[i]);
    CFDictionaryRef dictionary =
        CFDictionaryCreate(NULL, (const void **)names, numbers, count,
                           &kCFTypeDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks);
    for (int i = 0; i < count; i++)
        CFRelease(numbers[i]);
    return dictionary;
}

static bool read_dictionary(CFDictionaryRef dictionary, const CFStringRef *names, void *result,
                            int count)
{
    CGFloat fields[4];
    for (int i = 0; i < count; i++) {
        CFNumberRef number = dictionary ? CFDictionaryGetValue(dictionary, names[i]) : NULL;
        if (!number || CFGetTypeID(number) != CFNumberGetTypeID())
            return false;
        CFNumberGetValue(number, kCFNumberCGFloatType, &fields[i]);
    }
    memcpy(result, fields, count * sizeof *fields);
    return true;
}

CFDictionaryRef CGPointCreateDictionaryRepresentation(CGPoint point)
{
    return create_dictionary(keys, (CGFloat[]){point.x, point.y}, 2);
}
CFDictionaryRef CGSizeCreateDictionaryRepresentation(CGSize size)
{
    return create_dictionary(keys + 2, (CGFloat[]){size.width, size.height}, 2);
}

CFDictionaryRef CGRectCreateDictionaryRepresentation(CGRect rect)
{
    return create_dictionary(
        keys, (CGFloat[]){rect.origin.x, rect.origin.y, rect.size.width, rect.size.height}, 4);
}

bool CGPointMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGPoint *point)
{
    return read_dictionary(dictionary, keys, point, 2);
}
bool CGSizeMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGSize *size)
{
    return read_dictionary(dictionary, keys + 2, size, 2);
}
bool CGRectMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGRect *rect)
{
    return read_dictionary(dictionary, keys, rect, 4);
}
