// What code that draws nothing takes from QuartzCore: the geometry, and the clock. Layers and
// animations are absent.
#ifndef QUARTZCORE_H
#define QUARTZCORE_H

#include <CoreFoundation/CoreFoundation.h>
#include <CoreGraphics/CoreGraphics.h>
#ifdef __OBJC__
#  import <Foundation/Foundation.h>
#endif

/// mach_absolute_time, in seconds.
CF_EXPORT CFTimeInterval CACurrentMediaTime(void);

#endif
