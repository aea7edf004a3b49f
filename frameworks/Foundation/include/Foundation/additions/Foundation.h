#include <unistd.h> // A Mac's Foundation brings it, and so programs call sleep without it.

#if __has_include(<CoreGraphics/CGGeometry.h>)
#  include <CoreGraphics/CGGeometry.h>
#endif
