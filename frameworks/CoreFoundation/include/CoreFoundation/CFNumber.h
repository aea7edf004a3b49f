// Numbers and booleans, which are both NSNumber.
#ifndef __COREFOUNDATION_CFNUMBER__
#define __COREFOUNDATION_CFNUMBER__

#include <CoreFoundation/CFBase.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(NSNumber) __CFNumber *CFNumberRef;
typedef const struct CF_BRIDGED_TYPE(NSNumber) __CFBoolean *CFBooleanRef;

typedef CF_ENUM(CFIndex, CFNumberType) {
    kCFNumberSInt8Type = 1,
    kCFNumberSInt16Type,
    kCFNumberSInt32Type,
    kCFNumberSInt64Type,
    kCFNumberFloat32Type,
    kCFNumberFloat64Type,
    kCFNumberCharType,
    kCFNumberShortType,
    kCFNumberIntType,
    kCFNumberLongType,
    kCFNumberLongLongType,
    kCFNumberFloatType,
    kCFNumberDoubleType,
    kCFNumberCFIndexType,
    kCFNumberNSIntegerType,
    kCFNumberCGFloatType,
    kCFNumberMaxType = kCFNumberCGFloatType,
};

/// @YES and @NO.
CF_EXPORT const CFBooleanRef kCFBooleanTrue, kCFBooleanFalse;
CF_EXPORT const CFNumberRef kCFNumberPositiveInfinity, kCFNumberNegativeInfinity, kCFNumberNaN;

CF_EXPORT CFTypeID CFBooleanGetTypeID(void);
CF_EXPORT Boolean CFBooleanGetValue(CFBooleanRef boolean);

CF_EXPORT CFTypeID CFNumberGetTypeID(void);

/// NULL for an unknown type.
CF_EXPORT CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFNumberType type,
                                     const void *value);

/// The narrowest of the fixed-width types that holds every value of the number's own type.
CF_EXPORT CFNumberType CFNumberGetType(CFNumberRef number);

CF_EXPORT Boolean CFNumberIsFloatType(CFNumberRef number);

CF_EXPORT CFIndex CFNumberGetByteSize(CFNumberRef number);

/// False if the conversion loses something. The nearest attempt is stored all the same.
CF_EXPORT Boolean CFNumberGetValue(CFNumberRef number, CFNumberType type, void *value);

/// Orders -0.0 before 0. NaN equals itself, and lies between -0.0 and 0. `context` is there for the
/// sake of CFComparatorFunction.
CF_EXPORT CFComparisonResult CFNumberCompare(CFNumberRef left, CFNumberRef right, void *context);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
