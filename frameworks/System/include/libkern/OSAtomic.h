// The atomic operations that Mac code used before <stdatomic.h>, with spin locks and atomic stacks.
//
// Each operation has a second form whose name ends in Barrier, which also orders the accesses
// around it. Arithmetic and logic return the new value, and the Orig forms the old one.
#ifndef _OSATOMIC_H_
#define _OSATOMIC_H_

#include <Availability.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/cdefs.h>

typedef int64_t OSAtomic_int64_aligned64_t;

#define GRAFT_ATOMIC_ARITHMETIC(bits, suffix, order) \
    static __inline__ int##bits##_t OSAtomicAdd##bits##suffix(int##bits##_t amount, \
                                                              volatile int##bits##_t *value) \
    { \
        return __atomic_add_fetch(value, amount, order); \
    } \
    static __inline__ int##bits##_t OSAtomicIncrement##bits##suffix(volatile int##bits##_t *value) \
    { \
        return __atomic_add_fetch(value, 1, order); \
    } \
    static __inline__ int##bits##_t OSAtomicDecrement##bits##suffix(volatile int##bits##_t *value) \
    { \
        return __atomic_sub_fetch(value, 1, order); \
    }

#define GRAFT_ATOMIC_LOGIC(name, builtin, order) \
    static __inline__ int32_t name(uint32_t mask, volatile uint32_t *value) \
    { \
        return (int32_t)builtin(value, mask, order); \
    }

#define GRAFT_ATOMIC_SWAP(name, type, order) \
    static __inline__ bool name(type expected, type desired, type volatile *value) \
    { \
        return __atomic_compare_exchange_n(value, &expected, desired, false, order, order); \
    }

// Bit 0 is the highest bit of the first byte. Returns the bit's old value.
#define GRAFT_ATOMIC_BIT(name, builtin, invert, order) \
    static __inline__ bool name(uint32_t bit, volatile void *bytes) \
    { \
        uint8_t mask = (uint8_t)(0x80 >> bit % 8); \
        return builtin((volatile uint8_t *)bytes + bit / 8, (uint8_t)(mask ^ invert), order) & \
               mask; \
    }

#define GRAFT_ATOMIC_OPERATIONS(suffix, order) \
    GRAFT_ATOMIC_ARITHMETIC(32, suffix, order) \
    GRAFT_ATOMIC_ARITHMETIC(64, suffix, order) \
    GRAFT_ATOMIC_LOGIC(OSAtomicOr32##suffix, __atomic_or_fetch, order) \
    GRAFT_ATOMIC_LOGIC(OSAtomicAnd32##suffix, __atomic_and_fetch, order) \
    GRAFT_ATOMIC_LOGIC(OSAtomicXor32##suffix, __atomic_xor_fetch, order) \
    GRAFT_ATOMIC_LOGIC(OSAtomicOr32Orig##suffix, __atomic_fetch_or, order) \
    GRAFT_ATOMIC_LOGIC(OSAtomicAnd32Orig##suffix, __atomic_fetch_and, order) \
    GRAFT_ATOMIC_LOGIC(OSAtomicXor32Orig##suffix, __atomic_fetch_xor, order) \
    GRAFT_ATOMIC_SWAP(OSAtomicCompareAndSwap32##suffix, int32_t, order) \
    GRAFT_ATOMIC_SWAP(OSAtomicCompareAndSwap64##suffix, int64_t, order) \
    GRAFT_ATOMIC_SWAP(OSAtomicCompareAndSwapInt##suffix, int, order) \
    GRAFT_ATOMIC_SWAP(OSAtomicCompareAndSwapLong##suffix, long, order) \
    GRAFT_ATOMIC_SWAP(OSAtomicCompareAndSwapPtr##suffix, void *, order) \
    GRAFT_ATOMIC_BIT(OSAtomicTestAndSet##suffix, __atomic_fetch_or, 0, order) \
    GRAFT_ATOMIC_BIT(OSAtomicTestAndClear##suffix, __atomic_fetch_and, 0xff, order)

GRAFT_ATOMIC_OPERATIONS(, __ATOMIC_RELAXED)
GRAFT_ATOMIC_OPERATIONS(Barrier, __ATOMIC_SEQ_CST)

static __inline__ void OSMemoryBarrier(void) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

/// A lock without an owner: any thread may unlock it. A thread that must wait sleeps.
typedef int32_t OSSpinLock;
#define OS_SPINLOCK_INIT 0

GRAFT_SYSTEM_EXPORT void OSSpinLockLock(volatile OSSpinLock *lock);
GRAFT_SYSTEM_EXPORT bool OSSpinLockTry(volatile OSSpinLock *lock);
GRAFT_SYSTEM_EXPORT void OSSpinLockUnlock(volatile OSSpinLock *lock);

/// A stack of the caller's structures, each of which has room for a link at `offset`.
typedef volatile struct {
    void *top;
    OSSpinLock lock;
} OSQueueHead;
// clang-format off
#define OS_ATOMIC_QUEUE_INIT {NULL, 0}
// clang-format on

GRAFT_SYSTEM_EXPORT void OSAtomicEnqueue(OSQueueHead *stack, void *item, size_t offset);

/// The item that was added last, or NULL.
GRAFT_SYSTEM_EXPORT void *OSAtomicDequeue(OSQueueHead *stack, size_t offset);

#endif
