// Universally unique identifiers, which are NSUUID.
#ifndef __COREFOUNDATION_CFUUID__
#define __COREFOUNDATION_CFUUID__

#include <CoreFoundation/CFBase.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(id) __CFUUID *CFUUIDRef;

typedef struct {
    UInt8 byte0, byte1, byte2, byte3, byte4, byte5, byte6, byte7;
    UInt8 byte8, byte9, byte10, byte11, byte12, byte13, byte14, byte15;
} CFUUIDBytes;

CF_EXPORT CFTypeID CFUUIDGetTypeID(void);

/// A random one.
CF_EXPORT CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator);
CF_EXPORT CFUUIDRef CFUUIDCreateFromUUIDBytes(CFAllocatorRef allocator, CFUUIDBytes bytes);

CF_EXPORT CFUUIDRef CFUUIDCreateWithBytes(CFAllocatorRef allocator, UInt8 b0, UInt8 b1, UInt8 b2,
                                          UInt8 b3, UInt8 b4, UInt8 b5, UInt8 b6, UInt8 b7,
                                          UInt8 b8, UInt8 b9, UInt8 b10, UInt8 b11, UInt8 b12,
                                          UInt8 b13, UInt8 b14, UInt8 b15);

/// The same bytes always give the same object, which never dies.
CF_EXPORT CFUUIDRef CFUUIDGetConstantUUIDWithBytes(CFAllocatorRef allocator, UInt8 b0, UInt8 b1,
                                                   UInt8 b2, UInt8 b3, UInt8 b4, UInt8 b5, UInt8 b6,
                                                   UInt8 b7, UInt8 b8, UInt8 b9, UInt8 b10,
                                                   UInt8 b11, UInt8 b12, UInt8 b13, UInt8 b14,
                                                   UInt8 b15);

/// NULL for a string that is no UUID.
CF_EXPORT CFUUIDRef CFUUIDCreateFromString(CFAllocatorRef allocator, CFStringRef string);
CF_EXPORT CFStringRef CFUUIDCreateString(CFAllocatorRef allocator, CFUUIDRef uuid);

CF_EXPORT CFUUIDBytes CFUUIDGetUUIDBytes(CFUUIDRef uuid);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
