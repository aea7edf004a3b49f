// Every lock of the runtime, and the order in which they may be taken.
//
// A mutex may be held for long, and its waiters sleep. A spin lock guards a few instructions,
// and unlocks with a plain store. Data that belongs to an address has a set of spin locks, the
// stripes, so that threads working on different objects rarely meet.
//
// No lock is recursive. Taking one twice is reported, since it means that code we called has
// called back where it may not.
#ifndef GRAFT_BASE_LOCK_H
#define GRAFT_BASE_LOCK_H

#include "base/compiler.h"
#include "base/fork.h"
#include "base/hash.h"
#include "base/log.h"
#include "base/thread.h"

// Outermost first. This list drives the debug build's checker and the care of fork. Two stripes
// of one set are taken in the order of their addresses. The lock that serializes +load stands
// outside: any code at all runs under it.
#define LOCKS(MUTEX, SPINLOCK, STRIPES) \
    STRIPES(weak_locks)        /* a load sends retainWeakReference, which can need any below */ \
    STRIPES(property_locks)    /* a getter retains, which can overflow a count */ \
    STRIPES(association_locks) /* likewise */ \
    MUTEX(initialize_lock)     /* finishing +initialize changes the class's flags */ \
    MUTEX(runtime_lock)        /* all classes, protocols and images; it registers selectors */ \
    MUTEX(selector_lock) \
    SPINLOCK(imp_lock) /* changes to a method's IMP */ \
    MUTEX(trampoline_lock) \
    MUTEX(scan_lock) /* dl_iterate_phdr, whose own lock glibc leaves taken in a forked child */ \
    STRIPES(sync_locks) \
    SPINLOCK(reentry_lock) \
    STRIPES(count_locks)

typedef enum {
#define LOCK_RANK(name) RANK_##name,
    LOCKS(LOCK_RANK, LOCK_RANK, LOCK_RANK)
#undef LOCK_RANK
        RANK_COUNT
} lock_rank_t;

enum { STRIPE_BITS = 6, STRIPE_COUNT = 1 << STRIPE_BITS };

// `owner` is the holder's thread_self(), or 0.
typedef struct {
    uintptr_t owner;
    uint32_t state;
} mutex_t;

typedef struct {
    _Alignas(CACHE_LINE) uintptr_t owner;
    struct loan_t *loans; // see object/loan.h; here, it costs a setter no second cache line
} spinlock_t;

#define DECLARE_MUTEX(name) extern INTERNAL mutex_t name;
#define DECLARE_SPINLOCK(name) extern INTERNAL spinlock_t name;
#define DECLARE_STRIPES(name) extern INTERNAL spinlock_t name[STRIPE_COUNT];
LOCKS(DECLARE_MUTEX, DECLARE_SPINLOCK, DECLARE_STRIPES)
#undef DECLARE_MUTEX
#undef DECLARE_SPINLOCK
#undef DECLARE_STRIPES

#ifdef GRAFT_DEBUG
void lock_check_acquire(const void *lock);
void lock_check_release(const void *lock);
#else
#  define lock_check_acquire(lock) ((void)0)
#  define lock_check_release(lock) ((void)0)
#endif

#define lock_is_held(lock) (load_relaxed(&(lock)->owner) == thread_self())
#define lock_assert_held(lock) debug_assert(lock_is_held(lock))

void mutex_lock(mutex_t *lock);
void mutex_unlock(mutex_t *lock);

// False at once if any thread holds the lock, the caller included, or a fork is under way.
bool mutex_try_lock(mutex_t *lock);

// The rare paths of a spin lock. They keep their callers' registers, so those need not save any.
#ifdef __x86_64__
#  define RARE_PATH COLD __attribute__((preserve_most))
#else
#  define RARE_PATH COLD
#endif
RARE_PATH void spinlock_lock_slowly(spinlock_t *lock);
RARE_PATH void spinlock_taken_during_fork(spinlock_t *lock);
RARE_PATH void lock_released_during_fork(void);

ALWAYS_INLINE bool spinlock_claim(spinlock_t *lock)
{
    uintptr_t unowned = 0;
    if (!thread_is_alone())
        return __atomic_compare_exchange_n(&lock->owner, &unowned, thread_self(), false,
                                           __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
    if (unlikely(load_relaxed(&lock->owner)))
        return false;
    store_relaxed(&lock->owner, thread_self());
    return true;
}

ALWAYS_INLINE void spinlock_lock(spinlock_t *lock)
{
    lock_check_acquire(lock);
    if (unlikely(!spinlock_claim(lock)))
        spinlock_lock_slowly(lock);
    if (fork_is_under_way())
        spinlock_taken_during_fork(lock);
}

ALWAYS_INLINE void spinlock_unlock(spinlock_t *lock)
{
    lock_check_release(lock);
    store_release(&lock->owner, 0);
    if (fork_is_under_way())
        lock_released_during_fork();
}

// Two stripes of one set. They may be the same.
ALWAYS_INLINE void spinlock_lock_pair(spinlock_t *one, spinlock_t *other)
{
    spinlock_lock(one < other ? one : other);
    if (one != other)
        spinlock_lock(one < other ? other : one);
}

ALWAYS_INLINE void spinlock_unlock_pair(spinlock_t *one, spinlock_t *other)
{
    spinlock_unlock(one);
    if (one != other)
        spinlock_unlock(other);
}

ALWAYS_INLINE size_t stripe_index(const void *address)
{
    return ((uintptr_t)address * HASH_GOLDEN) >> (64 - STRIPE_BITS);
}

ALWAYS_INLINE void mutex_leave_scope(mutex_t **lock) { mutex_unlock(*lock); }
ALWAYS_INLINE void spinlock_leave_scope(spinlock_t **lock) { spinlock_unlock(*lock); }

// Hold a lock to the end of the enclosing block, even if an exception ends it.
#define MUTEX_SCOPE(lock) \
    __attribute__((cleanup(mutex_leave_scope))) mutex_t *scope_mutex = (lock); \
    mutex_lock(scope_mutex)
#define SPINLOCK_SCOPE(lock) \
    __attribute__((cleanup(spinlock_leave_scope))) spinlock_t *scope_spinlock = (lock); \
    spinlock_lock(scope_spinlock)

// Returns once each lock has been free.
void locks_await_holders(void);

// Frees the locks of the threads that the child lacks. They had only just claimed them.
void locks_reset_after_fork(void);

#endif
