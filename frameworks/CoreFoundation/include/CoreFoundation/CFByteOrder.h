// Conversions between the machine's byte order and the other, under Core Foundation's names.
#ifndef __COREFOUNDATION_CFBYTEORDER__
#define __COREFOUNDATION_CFBYTEORDER__

#include <CoreFoundation/CFBase.h>
#include <libkern/OSByteOrder.h>

typedef CF_ENUM(CFIndex, CFByteOrder) {
    CFByteOrderUnknown,
    CFByteOrderLittleEndian,
    CFByteOrderBigEndian,
};

CF_INLINE CFByteOrder CFByteOrderGetCurrent(void) { return CFByteOrderLittleEndian; }

#define GRAFT_CF_SWAP(bits, direction) \
    CF_INLINE uint##bits##_t CFSwapInt##bits##direction(uint##bits##_t value) \
    { \
        return OSSwap##direction##Int##bits(value); \
    }

#define GRAFT_CF_SWAPS(bits) \
    GRAFT_CF_SWAP(bits, ) \
    GRAFT_CF_SWAP(bits, HostToBig) \
    GRAFT_CF_SWAP(bits, BigToHost) \
    GRAFT_CF_SWAP(bits, HostToLittle) \
    GRAFT_CF_SWAP(bits, LittleToHost)

GRAFT_CF_SWAPS(16)
GRAFT_CF_SWAPS(32)
GRAFT_CF_SWAPS(64)

/// The bits of a floating-point number, big-endian.
typedef struct {
    uint32_t v;
} CFSwappedFloat32;

typedef struct {
    uint64_t v;
} CFSwappedFloat64;

#define GRAFT_CF_FLOAT_SWAPS(name, bits) \
    CF_INLINE CFSwappedFloat##bits CFConvert##name##HostToSwapped(Float##bits value) \
    { \
        CFSwappedFloat##bits swapped = {OSReadBigInt##bits(&value, 0)}; \
        return swapped; \
    } \
    CF_INLINE Float##bits CFConvert##name##SwappedToHost(CFSwappedFloat##bits swapped) \
    { \
        Float##bits value; \
        OSWriteBigInt##bits(&value, 0, swapped.v); \
        return value; \
    }

GRAFT_CF_FLOAT_SWAPS(Float32, 32)
GRAFT_CF_FLOAT_SWAPS(Float, 32)
GRAFT_CF_FLOAT_SWAPS(Float64, 64)
GRAFT_CF_FLOAT_SWAPS(Double, 64)

#endif
