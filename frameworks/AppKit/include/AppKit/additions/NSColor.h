// On a Mac, the colour spaces come with this header.
#import <AppKit/NSColorSpace.h>
// NSGraphicsContext.h leads here before it has declared what NSGraphics.h needs.
#ifndef _NSGraphicsContext_h_INCLUDE
#  import <AppKit/NSGraphics.h>
#endif
