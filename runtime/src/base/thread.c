#include "base/thread.h"

#include <sys/syscall.h>
#include <unistd.h>

// An id is a serial number, the kernel's id for the thread, and a zero bit. So a later id is
// larger.
enum { KERNEL_ID_BITS = 23, SERIAL_SHIFT = KERNEL_ID_BITS + 1 };

static THREAD_LOCAL thread_id_t own_id;
static uintptr_t last_serial;

// Of the threads up to this serial number, the latest fork kept only one.
static uintptr_t last_serial_before_fork;
static thread_id_t survivor;

thread_id_t thread_id(void)
{
    if (unlikely(!own_id))
        own_id = __atomic_add_fetch(&last_serial, 1, __ATOMIC_RELAXED) << SERIAL_SHIFT |
                 (uintptr_t)syscall(SYS_gettid) << 1;
    return own_id;
}

bool thread_is_lost(thread_id_t thread)
{
    return thread >> SERIAL_SHIFT <= last_serial_before_fork && thread != survivor;
}

pid_t thread_kernel_id(thread_id_t thread)
{
    return thread == survivor ? getpid() : (pid_t)(thread >> 1 & ((1U << KERNEL_ID_BITS) - 1));
}

void thread_reset_after_fork(void)
{
    last_serial_before_fork = last_serial;
    survivor = own_id;
}
