// On a Mac, the colour spaces come with this header. NSGraphics.h, which has their names, cannot be
// imported here: it needs NSFont.h, which needs this.
#import <AppKit/NSColorSpace.h>

APPKIT_EXPORT NSString *NSCalibratedWhiteColorSpace, *NSCalibratedRGBColorSpace,
    *NSDeviceWhiteColorSpace, *NSDeviceRGBColorSpace, *NSDeviceCMYKColorSpace, *NSNamedColorSpace,
    *NSPatternColorSpace, *NSCustomColorSpace;
