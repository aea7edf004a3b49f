#include "base/lock.h"

#include <sched.h>

#include "base/futex.h"
#include "base/wait.h"

#define DEFINE_MUTEX(name) mutex_t name;
#define DEFINE_SPINLOCK(name) spinlock_t name;
#define DEFINE_STRIPES(name) spinlock_t name[STRIPE_COUNT];
LOCKS(DEFINE_MUTEX, DEFINE_SPINLOCK, DEFINE_STRIPES)

#define DESCRIBE_MUTEX(name) {#name, &(name), NULL, 0},
#define DESCRIBE_SPINLOCK(name) {#name, NULL, &(name), 1},
#define DESCRIBE_STRIPES(name) {#name, NULL, name, STRIPE_COUNT},
static const struct {
    const char *name;
    mutex_t *mutex;
    spinlock_t *stripes;
    size_t stripe_count;
} ranks[RANK_COUNT] = {LOCKS(DESCRIBE_MUTEX, DESCRIBE_SPINLOCK, DESCRIBE_STRIPES)};

static size_t rank_of(const void *lock)
{
    for (size_t rank = 0; rank < RANK_COUNT; rank++) {
        uintptr_t offset = (uintptr_t)lock - (uintptr_t)ranks[rank].stripes;
        if (lock == ranks[rank].mutex || offset < ranks[rank].stripe_count * sizeof(spinlock_t))
            return rank;
    }
    log_fatal("the lock at %p is not in the list of locks", lock);
}

static COLD _Noreturn void lock_report_reentry(const void *lock)
{
    log_fatal("deadlock: code that the runtime called while holding %s has called back into "
              "that part of the runtime",
              ranks[rank_of(lock)].name);
}

#ifdef GRAFT_DEBUG
// Bit n stands for stripe n of that rank, and bit 0 for a mutex.
static THREAD_LOCAL uint64_t held[RANK_COUNT];

static uint64_t bit_of(const void *lock, size_t rank)
{
    return ranks[rank].mutex ? 1 : 1ULL << ((const spinlock_t *)lock - ranks[rank].stripes);
}

void lock_check_acquire(const void *lock)
{
    size_t rank = rank_of(lock);
    uint64_t bit = bit_of(lock, rank);
    if (held[rank] & bit)
        lock_report_reentry(lock);
    for (size_t later = rank; later < RANK_COUNT; later++)
        if (held[later] > (later == rank ? bit : 0))
            log_fatal("lock order: %s is taken while %s is held", ranks[rank].name,
                      ranks[later].name);
    held[rank] |= bit;
}

void lock_check_release(const void *lock)
{
    size_t rank = rank_of(lock);
    if (!(held[rank] & bit_of(lock, rank)))
        log_fatal("lock order: %s is released but not held", ranks[rank].name);
    held[rank] &= ~bit_of(lock, rank);
}
#endif

// MARK: Taking and releasing, with no regard for fork

enum { FREE, HELD, CONTENDED };

ALWAYS_INLINE bool mutex_claim(mutex_t *lock)
{
    uint32_t state = FREE;
    if (!thread_is_alone())
        return __atomic_compare_exchange_n(&lock->state, &state, HELD, false, __ATOMIC_ACQUIRE,
                                           __ATOMIC_RELAXED);
    if (unlikely(lock->state != FREE))
        return false;
    lock->state = HELD;
    return true;
}

static COLD void mutex_wait(mutex_t *lock)
{
    if (lock_is_held(lock))
        lock_report_reentry(lock);
    fork_notice_child();
    wait_t wait = {.what = ranks[rank_of(lock)].name};
    while (__atomic_exchange_n(&lock->state, CONTENDED, __ATOMIC_ACQUIRE) != FREE)
        wait_for_change(&wait, &lock->state, CONTENDED);
}

ALWAYS_INLINE void mutex_take(mutex_t *lock)
{
    if (unlikely(!mutex_claim(lock)))
        mutex_wait(lock);
    store_relaxed(&lock->owner, thread_self());
}

ALWAYS_INLINE void mutex_release(mutex_t *lock)
{
    store_relaxed(&lock->owner, 0);
    if (thread_is_alone())
        store_release(&lock->state, FREE);
    else if (unlikely(__atomic_exchange_n(&lock->state, FREE, __ATOMIC_RELEASE) == CONTENDED))
        futex_wake(&lock->state, 1);
}

// Spin, then yield, then sleep: only sleeping lets a holder of lower priority run.
static void spinlock_take(spinlock_t *lock)
{
    enum { SPINS = 64, YIELDS = 8, SLEEP_MICROSECONDS = 50 };
    if (lock_is_held(lock))
        lock_report_reentry(lock);
    fork_notice_child();
    wait_t wait = {.slice_microseconds = SLEEP_MICROSECONDS};
    for (size_t attempt = 0;; attempt++) {
        uintptr_t owner = load_relaxed(&lock->owner);
        if (!owner && spinlock_claim(lock))
            return;
        if (attempt < SPINS) {
            pause_briefly();
        } else if (attempt < SPINS + YIELDS) {
            sched_yield();
        } else {
            wait.what = ranks[rank_of(lock)].name;
            wait_for_change(&wait, &lock->owner, (uint32_t)owner);
        }
    }
}

typedef struct {
    bool is_mutex;
    union {
        mutex_t *mutex;
        spinlock_t *spinlock;
    };
} any_lock_t;

static void take(any_lock_t lock)
{
    if (lock.is_mutex)
        mutex_take(lock.mutex);
    else
        spinlock_take(lock.spinlock);
}

static void release(any_lock_t lock)
{
    if (lock.is_mutex)
        mutex_release(lock.mutex);
    else
        store_release(&lock.spinlock->owner, 0);
}

static bool is_ours(any_lock_t lock)
{
    return lock.is_mutex ? lock_is_held(lock.mutex) : lock_is_held(lock.spinlock);
}

// In the order of the list. Returns how many answered true.
static size_t count_locks_that(bool (*visit)(any_lock_t))
{
    size_t count = 0;
    for (size_t rank = 0; rank < RANK_COUNT; rank++) {
        if (ranks[rank].mutex)
            count += visit((any_lock_t){true, .mutex = ranks[rank].mutex});
        for (size_t i = 0; i < ranks[rank].stripe_count; i++)
            count += visit((any_lock_t){.spinlock = &ranks[rank].stripes[i]});
    }
    return count;
}

// MARK: While a fork is under way

// How many locks this thread holds from inside fork's gate.
static THREAD_LOCAL unsigned held_in_gate;

static COLD void taken_during_fork(any_lock_t lock)
{
    // The fork is still waiting for a lock that we held before it began, and will come to this one
    // afterwards.
    if (!held_in_gate && count_locks_that(is_ours) > 1)
        return;
    for (bool is_in_gate = held_in_gate; !is_in_gate;) {
        release(lock);
        is_in_gate = fork_gate_enter();
        take(lock);
        if (!fork_is_under_way())
            return;
    }
    held_in_gate++;
}

void lock_released_during_fork(void)
{
    if (!held_in_gate)
        return;
    if (--held_in_gate == 0)
        fork_gate_leave();
}

static bool await_holder(any_lock_t lock)
{
    take(lock);
    release(lock);
    return true;
}

void locks_await_holders(void) { count_locks_that(await_holder); }

// A lock that is free is not written, so that its page stays shared with the parent.
static bool reset(any_lock_t lock)
{
    bool is_stale = !is_ours(lock) && (lock.is_mutex ? lock.mutex->state : lock.spinlock->owner);
    if (is_stale)
        release(lock);
    return is_stale;
}

void locks_reset_after_fork(void) { count_locks_that(reset); }

// MARK: The calls

void spinlock_lock_slowly(spinlock_t *lock) { spinlock_take(lock); }

void spinlock_taken_during_fork(spinlock_t *lock)
{
    taken_during_fork((any_lock_t){.spinlock = lock});
}

void mutex_lock(mutex_t *lock)
{
    lock_check_acquire(lock);
    mutex_take(lock);
    if (fork_is_under_way())
        taken_during_fork((any_lock_t){true, .mutex = lock});
}

void mutex_unlock(mutex_t *lock)
{
    lock_check_release(lock);
    mutex_release(lock);
    if (fork_is_under_way())
        lock_released_during_fork();
}

bool mutex_try_lock(mutex_t *lock)
{
    if (!mutex_claim(lock))
        return false;
    if (fork_is_under_way()) {
        mutex_release(lock);
        return false;
    }
    lock_check_acquire(lock);
    store_relaxed(&lock->owner, thread_self());
    return true;
}
