#ifndef NSGEOMETRY_TYPES_SAME_AS_CGGEOMETRY_TYPES
#define NSGEOMETRY_TYPES_SAME_AS_CGGEOMETRY_TYPES 1

#define NSRectEdgeMinX NSMinXEdge
#define NSRectEdgeMinY NSMinYEdge
#define NSRectEdgeMaxX NSMaxXEdge
#define NSRectEdgeMaxY NSMaxYEdge

typedef struct __attribute__((objc_boxable)) NSEdgeInsets NSEdgeInsets;
#endif
