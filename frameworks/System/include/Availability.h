// Which version of macOS a file is compiled for, and the annotations that depend on it.
//
// The version macros exist only while the compiler acts as a Mac, with -mmacosx-version-min=N.
// Whatever Graft declares is there when the program runs, so no annotation restricts anything.
#ifndef __AVAILABILITY__
#define __AVAILABILITY__

#include <AvailabilityVersions.h>
#include <TargetConditionals.h>
#include <os/availability.h>

#if TARGET_OS_OSX
#  ifndef __MAC_OS_X_VERSION_MIN_REQUIRED
#    define __MAC_OS_X_VERSION_MIN_REQUIRED __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__
#  endif
// The version of the SDK, which is never older than the oldest system that the file asks for.
#  ifndef __MAC_OS_X_VERSION_MAX_ALLOWED
#    if __MAC_OS_X_VERSION_MIN_REQUIRED > __MAC_14_0
#      define __MAC_OS_X_VERSION_MAX_ALLOWED __MAC_OS_X_VERSION_MIN_REQUIRED
#    else
#      define __MAC_OS_X_VERSION_MAX_ALLOWED __MAC_14_0
#    endif
#  endif
#endif

#define __API_AVAILABLE(...)
#define __API_AVAILABLE_BEGIN(...)
#define __API_AVAILABLE_END
#define __API_DEPRECATED(...)
#define __API_DEPRECATED_WITH_REPLACEMENT(...)
#define __API_UNAVAILABLE(...)

#define __OSX_AVAILABLE(version)
#define __OSX_AVAILABLE_STARTING(mac, phone)
#define __OSX_AVAILABLE_BUT_DEPRECATED(...)
#define __OSX_AVAILABLE_BUT_DEPRECATED_MSG(...)
#define __OSX_DEPRECATED(...)
#define __OSX_UNAVAILABLE
#define __OSX_EXTENSION_UNAVAILABLE(advice)
#define __OS_EXTENSION_UNAVAILABLE(advice)
#define __IOS_AVAILABLE(version)
#define __IOS_DEPRECATED(...)
#define __IOS_UNAVAILABLE
#define __IOS_PROHIBITED
#define __IOS_EXTENSION_UNAVAILABLE(advice)
#define __TVOS_AVAILABLE(version)
#define __TVOS_DEPRECATED(...)
#define __TVOS_UNAVAILABLE
#define __TVOS_PROHIBITED
#define __WATCHOS_AVAILABLE(version)
#define __WATCHOS_DEPRECATED(...)
#define __WATCHOS_UNAVAILABLE
#define __WATCHOS_PROHIBITED
#define __SWIFT_UNAVAILABLE
#define __SWIFT_UNAVAILABLE_MSG(advice)

#endif
