#import <Foundation/NSOrderedCollectionDifference.h>
#include <unistd.h> // A Mac's Foundation brings it, and so programs call sleep without it.

// Other programs may have a CGRectMake of their own.
#ifdef __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__
#  if __has_include(<CoreGraphics/CGGeometry.h>)
#    include <CoreGraphics/CGGeometry.h>
#  endif
#endif
