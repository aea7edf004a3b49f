// What GNUstep Base asks about a runtime, to choose between that runtime's reference counts and
// pools and its own.
#ifndef GRAFT_GNUSTEP_CAPABILITIES_H
#define GRAFT_GNUSTEP_CAPABILITIES_H

#include <objc/objc.h>

// The runtime keeps reference counts and weak references.
#define OBJC_CAP_ARC 1

// The runtime keeps autorelease pools, and can count what is in them.
#define OBJC_ARC_AUTORELEASE_DEBUG 2

// 1 for the values above, 0 for any other.
OBJC_EXPORT int objc_test_capability(int capability);

#endif
