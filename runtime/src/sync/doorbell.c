#include "sync/doorbell.h"

#include <limits.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// From <linux/futex.h>, which musl's headers lack.
enum { FUTEX_WAIT_PRIVATE = 128, FUTEX_WAKE_PRIVATE = 129 };

enum { YIELDS = 2 };

void doorbell_wait(doorbell_t *bell, doorbell_listener_t *listener)
{
    static const struct timespec first_sleep = {.tv_nsec = 1000000};
    static const struct timespec later_sleep = {.tv_sec = 1};

    if (listener->yields < YIELDS) {
        listener->yields++;
        sched_yield();
    } else if (!listener->armed || listener->armed != load_relaxed(bell)) {
        listener->armed = __atomic_fetch_or(bell, 1, __ATOMIC_SEQ_CST) | 1;
        listener->slept = false;
    } else {
        // Unlike libc's waits, a bare system call is no cancellation point.
        syscall(SYS_futex, bell, FUTEX_WAIT_PRIVATE, listener->armed,
                listener->slept ? &later_sleep : &first_sleep);
        listener->slept = true;
    }
}

// All of them, since they may be waiting for different locks.
void doorbell_wake_listeners(doorbell_t *bell)
{
    doorbell_t armed = load_relaxed(bell);
    if (armed & 1 && __atomic_compare_exchange_n(bell, &armed, armed + 1, false, __ATOMIC_SEQ_CST,
                                                 __ATOMIC_RELAXED))
        syscall(SYS_futex, bell, FUTEX_WAKE_PRIVATE, INT_MAX);
}
