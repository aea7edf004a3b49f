// A small lock that sleeps in the kernel when it is contended, and knows which thread holds it.
#ifndef __OS_LOCK__
#define __OS_LOCK__

#include <Availability.h>
#include <os/base.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct os_unfair_lock_s {
    uint32_t _os_unfair_lock_opaque;
} os_unfair_lock, *os_unfair_lock_t;

#ifdef __cplusplus
#  define OS_UNFAIR_LOCK_INIT (os_unfair_lock())
#else
#  define OS_UNFAIR_LOCK_INIT ((os_unfair_lock){0})
#endif

/// Ends the program if the caller holds the lock already.
GRAFT_SYSTEM_EXPORT void os_unfair_lock_lock(os_unfair_lock_t lock);
GRAFT_SYSTEM_EXPORT bool os_unfair_lock_trylock(os_unfair_lock_t lock);

/// Ends the program unless the caller holds the lock.
GRAFT_SYSTEM_EXPORT void os_unfair_lock_unlock(os_unfair_lock_t lock);

GRAFT_SYSTEM_EXPORT void os_unfair_lock_assert_owner(const os_unfair_lock *lock);
GRAFT_SYSTEM_EXPORT void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock);

#endif
