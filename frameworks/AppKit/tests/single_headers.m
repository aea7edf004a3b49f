// GUI's headers import each other in circles, which our additions must not upset.
// FLAGS: -fobjc-arc -framework AppKit
// LEVELS: -O0
// RUN: DISPLAY= HOME=. TMPDIR=.

#import <AppKit/NSBezierPath.h>

#import "check.h"

int main(void) { CHECK([NSDeviceRGBColorSpace isEqual:@"NSDeviceRGBColorSpace"]); }
