// Stands in front of Graft's <objc/NSObject.h>, so that a program has one NSObject: Base's when it
// is compiled for Foundation or has imported it, and Graft's otherwise.
#if defined(GRAFT_FOUNDATION) || defined(__NSObject_h_GNUSTEP_BASE_INCLUDE)
#  ifdef __OBJC__
#    import <Foundation/NSObject.h>
#  endif
#else
#  include_next <objc/NSObject.h>
#endif
