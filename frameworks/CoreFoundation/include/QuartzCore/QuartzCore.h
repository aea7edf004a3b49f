// What code that draws nothing takes from QuartzCore: the geometry, the clock, and layers as a
// model. Animations are absent.
#ifndef QUARTZCORE_H
#define QUARTZCORE_H

#include <CoreFoundation/CoreFoundation.h>
#include <CoreGraphics/CoreGraphics.h>
#ifdef __OBJC__
#  import <QuartzCore/CALayer.h>
#endif

/// mach_absolute_time, in seconds.
CF_EXPORT CFTimeInterval CACurrentMediaTime(void);

#endif
