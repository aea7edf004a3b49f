// The structures of geometry, which Foundation's NSPoint, NSSize and NSRect are other names for.
#ifndef CF_DEFINES_CG_TYPES
#define CF_DEFINES_CG_TYPES

#include <float.h>
#include <stdint.h>

typedef double CGFloat;
#define CGFLOAT_TYPE double
#define CGFLOAT_DEFINED 1
#define CGFLOAT_IS_DOUBLE 1
#define CGFLOAT_MIN DBL_MIN
#define CGFLOAT_MAX DBL_MAX
#define CGFLOAT_EPSILON DBL_EPSILON

/// Lets @(value) put a structure into an NSValue.
#define CF_BOXABLE __attribute__((objc_boxable))

typedef struct CF_BOXABLE CGPoint {
    CGFloat x, y;
} CGPoint;

typedef struct CF_BOXABLE CGSize {
    CGFloat width, height;
} CGSize;

#define CGVECTOR_DEFINED 1
typedef struct CF_BOXABLE CGVector {
    CGFloat dx, dy;
} CGVector;

typedef struct CF_BOXABLE CGRect {
    CGPoint origin;
    CGSize size;
} CGRect;

__extension__ typedef enum CGRectEdge : uint32_t {
    CGRectMinXEdge,
    CGRectMinYEdge,
    CGRectMaxXEdge,
    CGRectMaxYEdge,
} CGRectEdge;

/// Takes (x, y) to (a x + c y + tx, b x + d y + ty).
typedef struct CGAffineTransform {
    CGFloat a, b, c, d, tx, ty;
} CGAffineTransform;

#endif
