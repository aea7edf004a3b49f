#include "base/lock.h"

#include <errno.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define DEFINE_MUTEX(name) mutex_t name = {.mutex = PTHREAD_MUTEX_INITIALIZER};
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

void lock_report_reentry(const void *lock)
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

bool mutex_try_lock(mutex_t *lock)
{
    if (pthread_mutex_trylock(&lock->mutex) != 0)
        return false;
    lock_check_acquire(lock);
    store_relaxed(&lock->owner, thread_self());
    return true;
}

void mutex_wait(mutex_t *lock, pthread_cond_t *condition)
{
    // A message send is no cancellation point.
    int cancel_state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state);
    store_relaxed(&lock->owner, 0);
    pthread_cond_wait(condition, &lock->mutex);
    store_relaxed(&lock->owner, thread_self());
    pthread_setcancelstate(cancel_state, NULL);
}

static void pause_briefly(void)
{
#ifdef __x86_64__
    __builtin_ia32_pause();
#else
    __asm__ volatile("yield");
#endif
}

// Spin, then yield, then sleep: only sleeping lets a holder of lower priority run.
void spinlock_wait(spinlock_t *lock)
{
    enum { SPINS = 64, YIELDS = 8, SLEEP_NS = 50000 };
    if (lock_is_held(lock))
        lock_report_reentry(lock);
    int saved_errno = errno;
    for (size_t attempt = 0; load_relaxed(&lock->owner) || !spinlock_claim(lock); attempt++) {
        if (attempt < SPINS)
            pause_briefly();
        else if (attempt < SPINS + YIELDS)
            sched_yield();
        else // libc's nanosleep is a cancellation point
            syscall(SYS_nanosleep, &(struct timespec){.tv_nsec = SLEEP_NS}, NULL);
    }
    errno = saved_errno;
}

void locks_take_all(void)
{
    for (size_t rank = 0; rank < RANK_COUNT; rank++) {
        if (ranks[rank].mutex)
            mutex_lock(ranks[rank].mutex);
        for (size_t i = 0; i < ranks[rank].stripe_count; i++)
            spinlock_lock(&ranks[rank].stripes[i]);
    }
}

void locks_release_all(void)
{
    for (size_t rank = 0; rank < RANK_COUNT; rank++) {
        if (ranks[rank].mutex)
            mutex_unlock(ranks[rank].mutex);
        for (size_t i = 0; i < ranks[rank].stripe_count; i++)
            spinlock_unlock(&ranks[rank].stripes[i]);
    }
}
