// Data.
#import "bridge.h"

#import <Foundation/Foundation.h>

CFTypeID CFDataGetTypeID(void) { return TYPE_ID(NSData); }

CFDataRef CFDataCreate(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length)
{
    return CREATED([[NSData alloc] initWithBytes:bytes length:length]);
}

CFDataRef CFDataCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                      CFAllocatorRef deallocator)
{
    id kept = (id)deallocator;
    void (^give_back)(void *, NSUInteger) = ^(void *freed, NSUInteger size) {
        CFAllocatorDeallocate((CFAllocatorRef)kept, freed);
    };
    return CREATED([[NSData alloc] initWithBytesNoCopy:(void *)bytes
                                                length:length
                                           deallocator:[[give_back copy] autorelease]]);
}

CFDataRef CFDataCreateCopy(CFAllocatorRef allocator, CFDataRef data)
{
    return CFDataCreate(allocator, CFDataGetBytePtr(data), CFDataGetLength(data));
}
CFMutableDataRef CFDataCreateMutable(CFAllocatorRef allocator, CFIndex capacity)
{
    return CREATED([[NSMutableData alloc] initWithCapacity:capacity]);
}
CFMutableDataRef CFDataCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFDataRef data)
{
    return CREATED([(id)data mutableCopy]);
}

CFIndex CFDataGetLength(CFDataRef data) { return [(NSData *)data length]; }
const UInt8 *CFDataGetBytePtr(CFDataRef data) { return [(NSData *)data bytes]; }
UInt8 *CFDataGetMutableBytePtr(CFMutableDataRef data)
{
    return [(NSMutableData *)data mutableBytes];
}
void CFDataGetBytes(CFDataRef data, CFRange range, UInt8 *bytes)
{
    [(NSData *)data getBytes:bytes range:NS_RANGE(range)];
}

CFRange CFDataFind(CFDataRef data, CFDataRef wanted, CFRange range, CFDataSearchFlags flags)
{
    NSRange found = [(NSData *)data rangeOfData:(id)wanted options:flags range:NS_RANGE(range)];
    return found.length ? CFRangeMake(found.location, found.length) : CFRangeMake(kCFNotFound, 0);
}

void CFDataSetLength(CFMutableDataRef data, CFIndex length)
{
    [(NSMutableData *)data setLength:length];
}
void CFDataIncreaseLength(CFMutableDataRef data, CFIndex increase)
{
    [(NSMutableData *)data increaseLengthBy:increase];
}

void CFDataAppendBytes(CFMutableDataRef data, const UInt8 *bytes, CFIndex length)
{
    [(NSMutableData *)data appendBytes:bytes length:length];
}
void CFDataDeleteBytes(CFMutableDataRef data, CFRange range)
{
    CFDataReplaceBytes(data, range, NULL, 0);
}

void CFDataReplaceBytes(CFMutableDataRef data, CFRange range, const UInt8 *bytes, CFIndex length)
{
    bridge_check_range(__func__, range, CFDataGetLength(data));
    [(NSMutableData *)data replaceBytesInRange:NS_RANGE(range) withBytes:bytes length:length];
}
