// The integer types that NSObject's methods use.

#ifndef _OBJC_NSOBJCRUNTIME_H_
#define _OBJC_NSOBJCRUNTIME_H_

#include <limits.h>
#include <objc/objc.h>

/// A signed integer as wide as a pointer.
typedef long NSInteger;

/// An unsigned integer as wide as a pointer.
typedef unsigned long NSUInteger;

#define NSIntegerMax LONG_MAX
#define NSIntegerMin LONG_MIN
#define NSUIntegerMax ULONG_MAX
#define NSINTEGER_DEFINED 1

/// Marks the initializer that the class's others, and its subclasses', must call.
#ifndef NS_DESIGNATED_INITIALIZER
#  define NS_DESIGNATED_INITIALIZER OBJC_DESIGNATED_INITIALIZER
#endif

#endif
