// os_unfair_lock and OSSpinLock: one word, and a futex when it is contended.
//
// The word is 0, or the holder's number with WAITING set if a thread may be asleep. Threads are
// numbered here and not by the kernel, so that the child of a fork still holds what its thread
// held.
#include "support.h"

#include <errno.h>
#include <libkern/OSAtomic.h>
#include <linux/futex.h>
#include <os/lock.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { WAITING = 1, ANYBODY = 2, SPINS = 100 };

// ThreadSanitizer cannot see into this library, and is told what a lock orders.
extern void __tsan_acquire(void *address) __attribute__((weak, visibility("default")));
extern void __tsan_release(void *address) __attribute__((weak, visibility("default")));

static uint32_t own_number(void)
{
    static uint32_t last;
    static _Thread_local uint32_t number __attribute__((tls_model("initial-exec")));
    while (__builtin_expect(number == 0, 0))
        number = __atomic_add_fetch(&last, 2, __ATOMIC_RELAXED);
    return number;
}

static uint32_t holder(const uint32_t *word)
{
    return __atomic_load_n(word, __ATOMIC_RELAXED) & ~WAITING;
}

static void futex(uint32_t *word, int operation, uint32_t value)
{
    int saved = errno;
    syscall(SYS_futex, word, operation, value, NULL);
    errno = saved;
}

static bool try_take(uint32_t *word, uint32_t value)
{
    uint32_t free = 0;
    if (!__atomic_compare_exchange_n(word, &free, value, false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED))
        return false;
    if (__tsan_acquire)
        __tsan_acquire(word);
    return true;
}

__attribute__((noinline)) static void wait_and_take(uint32_t *word, uint32_t owner)
{
    for (int i = 0; i < SPINS; i++)
        if (!holder(word) && try_take(word, owner))
            return;
    // Others may be asleep behind us, so we take the lock as one that has waiters.
    while (!try_take(word, owner | WAITING)) {
        uint32_t seen = __atomic_load_n(word, __ATOMIC_RELAXED);
        if (seen && __atomic_compare_exchange_n(word, &seen, seen | WAITING, false,
                                                __ATOMIC_RELAXED, __ATOMIC_RELAXED))
            futex(word, FUTEX_WAIT_PRIVATE, seen | WAITING);
    }
}

// Returns the number of the thread that held the lock.
static uint32_t give_up(uint32_t *word)
{
    if (__tsan_release)
        __tsan_release(word);
    uint32_t old = __atomic_exchange_n(word, 0, __ATOMIC_RELEASE);
    if (old & WAITING)
        futex(word, FUTEX_WAKE_PRIVATE, 1);
    return old & ~WAITING;
}

void os_unfair_lock_lock(os_unfair_lock_t lock)
{
    if (try_take(&lock->_os_unfair_lock_opaque, own_number()))
        return;
    if (holder(&lock->_os_unfair_lock_opaque) == own_number())
        die(__func__, "this thread holds the lock already");
    wait_and_take(&lock->_os_unfair_lock_opaque, own_number());
}

bool os_unfair_lock_trylock(os_unfair_lock_t lock)
{
    return try_take(&lock->_os_unfair_lock_opaque, own_number());
}

void os_unfair_lock_unlock(os_unfair_lock_t lock)
{
    if (give_up(&lock->_os_unfair_lock_opaque) != own_number())
        die(__func__, "this thread does not hold the lock");
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock)
{
    if (holder(&lock->_os_unfair_lock_opaque) != own_number())
        die(__func__, "this thread does not hold the lock");
}

void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock)
{
    if (holder(&lock->_os_unfair_lock_opaque) == own_number())
        die(__func__, "this thread holds the lock");
}

bool OSSpinLockTry(volatile OSSpinLock *lock) { return try_take((uint32_t *)lock, ANYBODY); }

void OSSpinLockLock(volatile OSSpinLock *lock)
{
    if (!try_take((uint32_t *)lock, ANYBODY))
        wait_and_take((uint32_t *)lock, ANYBODY);
}

void OSSpinLockUnlock(volatile OSSpinLock *lock) { give_up((uint32_t *)lock); }

void OSAtomicEnqueue(OSQueueHead *stack, void *item, size_t offset)
{
    OSSpinLockLock(&stack->lock);
    *(void **)((char *)item + offset) = stack->top;
    stack->top = item;
    OSSpinLockUnlock(&stack->lock);
}

void *OSAtomicDequeue(OSQueueHead *stack, size_t offset)
{
    OSSpinLockLock(&stack->lock);
    char *item = stack->top;
    if (item)
        stack->top = *(void **)(item + offset);
    OSSpinLockUnlock(&stack->lock);
    return item;
}
