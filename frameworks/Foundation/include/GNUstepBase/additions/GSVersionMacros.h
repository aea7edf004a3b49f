// Gives Foundation's users the version macros of a Mac. Base would take the version of the SDK for
// a request to hide its own extensions, and has its own idea of that version.
#ifndef GRAFT_FOUNDATION_VERSION_MACROS_H
#define GRAFT_FOUNDATION_VERSION_MACROS_H

#include <AvailabilityMacros.h>

#if TARGET_OS_OSX
#  undef GS_OPENSTEP_V
#  if MAC_OS_X_VERSION_MAX_ALLOWED == GS_API_LATEST
#    undef MAC_OS_X_VERSION_MAX_ALLOWED
#    define MAC_OS_X_VERSION_MAX_ALLOWED __MAC_OS_X_VERSION_MAX_ALLOWED
#  endif
#endif

#endif
