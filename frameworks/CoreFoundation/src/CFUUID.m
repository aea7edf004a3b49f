// UUIDs.
#import "bridge.h"

#import <Foundation/Foundation.h>

CFTypeID CFUUIDGetTypeID(void) { return TYPE_ID(NSUUID); }

CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator) { return CREATED([NSUUID new]); }
CFUUIDRef CFUUIDCreateFromUUIDBytes(CFAllocatorRef allocator, CFUUIDBytes bytes)
{
    return CREATED([[NSUUID alloc] initWithUUIDBytes:(UInt8 *)&bytes]);
}

CFUUIDRef CFUUIDCreateWithBytes(CFAllocatorRef allocator, UInt8 b0, UInt8 b1, UInt8 b2, UInt8 b3,
                                UInt8 b4, UInt8 b5, UInt8 b6, UInt8 b7, UInt8 b8, UInt8 b9,
                                UInt8 b10, UInt8 b11, UInt8 b12, UInt8 b13, UInt8 b14, UInt8 b15)
{
    return CFUUIDCreateFromUUIDBytes(allocator, (CFUUIDBytes){b0, b1, b2, b3, b4, b5, b6, b7, b8,
                                                              b9, b10, b11, b12, b13, b14, b15});
}

CFUUIDRef CFUUIDGetConstantUUIDWithBytes(CFAllocatorRef allocator, UInt8 b0, UInt8 b1, UInt8 b2,
                                         UInt8 b3, UInt8 b4, UInt8 b5, UInt8 b6, UInt8 b7, UInt8 b8,
                                         UInt8 b9, UInt8 b10, UInt8 b11, UInt8 b12, UInt8 b13,
                                         UInt8 b14, UInt8 b15)
{
    return BORROWED([NSUUID class], CFBridgingRelease(CFUUIDCreateWithBytes(
                                        allocator, b0, b1, b2, b3, b4, b5, b6, b7, b8, b9, b10, b11,
                                        b12, b13, b14, b15)));
}

CFUUIDRef CFUUIDCreateFromString(CFAllocatorRef allocator, CFStringRef string)
{
    return string ? CREATED([[NSUUID alloc] initWithUUIDString:(id)string]) : NULL;
}
CFStringRef CFUUIDCreateString(CFAllocatorRef allocator, CFUUIDRef uuid)
{
    return OWNED([(NSUUID *)uuid UUIDString]);
}

CFUUIDBytes CFUUIDGetUUIDBytes(CFUUIDRef uuid)
{
    CFUUIDBytes bytes = {0};
    [(NSUUID *)uuid getUUIDBytes:(UInt8 *)&bytes];
    return bytes;
}
