// Conversions between the machine's byte order, which is always little-endian, and the other.
// The macros are constant expressions when their argument is one.
#ifndef _OS_OSBYTEORDER_H
#define _OS_OSBYTEORDER_H

#include <stdint.h>

enum { OSUnknownByteOrder, OSLittleEndian, OSBigEndian };

static __inline__ int32_t OSHostByteOrder(void) { return OSLittleEndian; }

// The address need not be aligned.
#define GRAFT_BYTE_ACCESS(order, bits) \
    static __inline__ uint##bits##_t OSRead##order##Int##bits(const volatile void *base, \
                                                              uintptr_t offset) \
    { \
        uint##bits##_t value; \
        __builtin_memcpy(&value, (const char *)(uintptr_t)base + offset, sizeof value); \
        return OSSwap##order##ToHostInt##bits(value); \
    } \
    static __inline__ void OSWrite##order##Int##bits(volatile void *base, uintptr_t offset, \
                                                     uint##bits##_t value) \
    { \
        value = OSSwapHostTo##order##Int##bits(value); \
        __builtin_memcpy((char *)(uintptr_t)base + offset, &value, sizeof value); \
    }

#define OSSwapInt16(value) ((uint16_t)__builtin_bswap16(value))
#define OSSwapConstInt16(value) OSSwapInt16(value)
#define OSSwapHostToBigInt16(value) OSSwapInt16(value)
#define OSSwapBigToHostInt16(value) OSSwapInt16(value)
#define OSSwapHostToLittleInt16(value) ((uint16_t)(value))
#define OSSwapLittleToHostInt16(value) ((uint16_t)(value))
#define OSSwapHostToBigConstInt16(value) OSSwapInt16(value)
#define OSSwapBigToHostConstInt16(value) OSSwapInt16(value)
#define OSSwapHostToLittleConstInt16(value) ((uint16_t)(value))
#define OSSwapLittleToHostConstInt16(value) ((uint16_t)(value))
#define OSReadSwapInt16 OSReadBigInt16
#define OSWriteSwapInt16 OSWriteBigInt16
GRAFT_BYTE_ACCESS(Big, 16)
GRAFT_BYTE_ACCESS(Little, 16)

#define OSSwapInt32(value) ((uint32_t)__builtin_bswap32(value))
#define OSSwapConstInt32(value) OSSwapInt32(value)
#define OSSwapHostToBigInt32(value) OSSwapInt32(value)
#define OSSwapBigToHostInt32(value) OSSwapInt32(value)
#define OSSwapHostToLittleInt32(value) ((uint32_t)(value))
#define OSSwapLittleToHostInt32(value) ((uint32_t)(value))
#define OSSwapHostToBigConstInt32(value) OSSwapInt32(value)
#define OSSwapBigToHostConstInt32(value) OSSwapInt32(value)
#define OSSwapHostToLittleConstInt32(value) ((uint32_t)(value))
#define OSSwapLittleToHostConstInt32(value) ((uint32_t)(value))
#define OSReadSwapInt32 OSReadBigInt32
#define OSWriteSwapInt32 OSWriteBigInt32
GRAFT_BYTE_ACCESS(Big, 32)
GRAFT_BYTE_ACCESS(Little, 32)

#define OSSwapInt64(value) ((uint64_t)__builtin_bswap64(value))
#define OSSwapConstInt64(value) OSSwapInt64(value)
#define OSSwapHostToBigInt64(value) OSSwapInt64(value)
#define OSSwapBigToHostInt64(value) OSSwapInt64(value)
#define OSSwapHostToLittleInt64(value) ((uint64_t)(value))
#define OSSwapLittleToHostInt64(value) ((uint64_t)(value))
#define OSSwapHostToBigConstInt64(value) OSSwapInt64(value)
#define OSSwapBigToHostConstInt64(value) OSSwapInt64(value)
#define OSSwapHostToLittleConstInt64(value) ((uint64_t)(value))
#define OSSwapLittleToHostConstInt64(value) ((uint64_t)(value))
#define OSReadSwapInt64 OSReadBigInt64
#define OSWriteSwapInt64 OSWriteBigInt64
GRAFT_BYTE_ACCESS(Big, 64)
GRAFT_BYTE_ACCESS(Little, 64)

#endif
