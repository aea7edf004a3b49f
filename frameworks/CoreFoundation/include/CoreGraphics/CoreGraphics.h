// The geometry of Core Graphics. Its contexts, paths, colours and images are absent.
#include <CoreGraphics/CGAffineTransform.h>
#include <CoreGraphics/CGGeometry.h>
