#include "base/wait.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

#include "base/futex.h"
#include "base/log.h"

// MARK: The dynamic loader's lock

#ifdef __GLIBC__
// The address of the word on which a thread sleeps, or 0. The bare calls are no cancellation
// points.
static uintptr_t futex_of(pid_t thread)
{
    char text[64];
    (void)snprintf(text, sizeof text, "/proc/self/task/%d/syscall", thread);
    long file = syscall(SYS_openat, AT_FDCWD, text, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    long length = syscall(SYS_read, file, text, sizeof text - 1);
    syscall(SYS_close, file);
    text[length > 0 ? length : 0] = '\0';
    char *arguments;
    return strtol(text, &arguments, 10) == SYS_futex ? strtoul(arguments, NULL, 16) : 0;
}

static bool lies_in_loader(uintptr_t address, size_t size)
{
    uintptr_t base = getauxval(AT_BASE);
    const ElfW(Ehdr) *header = (const void *)base;
    for (size_t i = 0; header && i < header->e_phnum; i++) {
        const ElfW(Phdr) *segment = (const ElfW(Phdr) *)(base + header->e_phoff) + i;
        uintptr_t start = base + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && address >= start &&
            address + size <= start + segment->p_memsz)
            return true;
    }
    return false;
}

// The loader's locks are mutexes, which begin with the word to sleep on and record their owner.
__attribute__((no_sanitize("thread"))) bool wait_is_behind_us(thread_id_t thread)
{
    int saved_errno = errno;
    uintptr_t mutex = futex_of(thread_kernel_id(thread));
    bool is_ours = mutex && lies_in_loader(mutex, sizeof(pthread_mutex_t)) &&
                   ((pthread_mutex_t *)mutex)->__data.__owner == syscall(SYS_gettid);
    errno = saved_errno;
    return is_ours;
}

static _Unwind_Reason_Code look_for_loader(struct _Unwind_Context *frame, void *is_found)
{
    *(bool *)is_found = lies_in_loader(_Unwind_GetIP(frame), 0);
    return *(bool *)is_found ? _URC_NORMAL_STOP : _URC_NO_REASON;
}

// As a constructor or a destructor is. The caller then holds the loader's lock, but for start-up.
static bool is_called_by_loader(void)
{
    bool is_found = false;
    _Unwind_Backtrace(look_for_loader, &is_found);
    return is_found;
}
#else
// musl runs constructors with no lock held.
bool wait_is_behind_us(thread_id_t thread)
{
    (void)thread;
    return false;
}

static bool is_called_by_loader(void) { return false; }
#endif

// MARK: Sleeping

bool wait_for_change(wait_t *wait, const void *word, uint32_t value)
{
    enum { REPORT_SECONDS = 2, REPORT_MICROSECONDS = REPORT_SECONDS * 1000000 };
    bool is_early = wait->waited_microseconds < REPORT_MICROSECONDS;
    long limit = wait->slice_microseconds ?: is_early ? REPORT_MICROSECONDS : FUTEX_FOR_EVER;
    if (futex_wait(word, value, limit))
        return true;
    wait->waited_microseconds += limit;
    if (is_early && wait->waited_microseconds >= REPORT_MICROSECONDS && is_called_by_loader())
        log_message("a thread that is loading an image has waited %d s for %s. If the thread that "
                    "it waits for needs the dynamic loader, this is a deadlock.",
                    REPORT_SECONDS, wait->what);
    return false;
}

// MARK: Owned words

bool wait_take_over(uintptr_t *word, uintptr_t state)
{
    return __atomic_compare_exchange_n(word, &state, thread_id() | (state & OWNER_HAS_WAITERS),
                                       false, __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
}

bool wait_for_owner(wait_t *wait, uintptr_t *word, uintptr_t state)
{
    uintptr_t flagged = state | OWNER_HAS_WAITERS;
    return !__atomic_compare_exchange_n(word, &state, flagged, false, __ATOMIC_RELAXED,
                                        __ATOMIC_RELAXED) ||
           wait_for_change(wait, word, (uint32_t)flagged);
}

void wait_hand_over(uintptr_t *word, uintptr_t state)
{
    if (__atomic_exchange_n(word, state, __ATOMIC_RELEASE) & OWNER_HAS_WAITERS)
        futex_wake(word, FUTEX_EVERYONE);
}
