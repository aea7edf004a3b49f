#include "base/futex.h"

#include <errno.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

// From <linux/futex.h> and <linux/membarrier.h>, which musl's headers lack.
enum { WAIT_PRIVATE = 128, WAKE_PRIVATE = 129 };
enum { BARRIER_PRIVATE = 1 << 3, REGISTER_FOR_BARRIER_PRIVATE = 1 << 4 };

// Gives the error, or 0.
static int call_kernel(long number, long first, long second, long third, const void *fourth)
{
    int saved_errno = errno;
    int error = syscall(number, first, second, third, fourth) < 0 ? errno : 0;
    errno = saved_errno;
    return error;
}

bool futex_wait(const void *word, uint32_t value, long microseconds)
{
    struct timespec limit = {microseconds / 1000000, microseconds % 1000000 * 1000};
    return call_kernel(SYS_futex, (long)word, WAIT_PRIVATE, value,
                       microseconds == FUTEX_FOR_EVER ? NULL : &limit) != ETIMEDOUT;
}

void futex_wake(const void *word, int count)
{
    call_kernel(SYS_futex, (long)word, WAKE_PRIVATE, count, NULL);
}

static bool membarrier(int command) { return !call_kernel(SYS_membarrier, command, 0, 0, NULL); }

bool futex_fence_other_threads(void)
{
    return membarrier(BARRIER_PRIVATE) ||
           (membarrier(REGISTER_FOR_BARRIER_PRIVATE) && membarrier(BARRIER_PRIVATE));
}
