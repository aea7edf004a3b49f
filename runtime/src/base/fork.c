#include "base/fork.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/futex.h"
#include "base/lock.h"

uint32_t forks_under_way;

static void (*reset_upper_layers)(bool parent_had_threads);

// From our first handler to our last, in the thread that forks.
static THREAD_LOCAL struct {
    pid_t parent; // 0 at other times
    bool parent_had_threads;
} own_fork;

// MARK: The gate

// ThreadSanitizer stops every watched thread during a fork, which must not find one in the gate.
#define UNWATCHED __attribute__((disable_sanitizer_instrumentation))

#ifdef __GLIBC__
#  include <sys/single_threaded.h>

EXPORTED void _IO_list_lock(void);
EXPORTED void _IO_list_unlock(void);
EXPORTED void *__libc_malloc(size_t size);

static bool has_threads(void) { return !__libc_single_threaded; }

static bool fork_seems_stuck;

// Another allocator than glibc's locks itself in a handler, before fork reaches the gate. A thread
// that called it from inside would stop for good, and fork with it. So it waits for the fork to
// end, unless that takes so long that some handler must be waiting in turn. True if it
// has ended. The gate is then to be left alone, since the next fork may begin at any moment.
static bool give_way_to_allocator(void)
{
    enum { PATIENCE_MICROSECONDS = 2000000 };
    if (malloc == __libc_malloc || own_fork.parent)
        return false;
    for (uint32_t forks;
         (forks = load_relaxed(&forks_under_way)) && !load_relaxed(&fork_seems_stuck);)
        if (!futex_wait(&forks_under_way, forks, PATIENCE_MICROSECONDS))
            store_relaxed(&fork_seems_stuck, true);
    return !load_relaxed(&fork_seems_stuck);
}

UNWATCHED static void lock_gate(void) { _IO_list_lock(); }
UNWATCHED void fork_gate_leave(void) { _IO_list_unlock(); }

static void close_gate(void) {}

static void reopen_gate(void) { store_relaxed(&fork_seems_stuck, false); }
#else
static bool has_threads(void)
{
    struct stat tasks; // a folder has two links, and one for each folder in it
    return stat("/proc/self/task", &tasks) == 0 && tasks.st_nlink > 3;
}

static bool give_way_to_allocator(void) { return false; }

static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;

static void lock_gate(void)
{
    if (!own_fork.parent)
        pthread_mutex_lock(&gate);
}

void fork_gate_leave(void)
{
    if (!own_fork.parent)
        pthread_mutex_unlock(&gate);
}

static void close_gate(void) { pthread_mutex_lock(&gate); }

static void reopen_gate(void) { pthread_mutex_unlock(&gate); }
#endif

bool fork_gate_enter(void)
{
    fork_notice_child();
    if (give_way_to_allocator())
        return false;
    lock_gate();
    if (fork_is_under_way())
        return true;
    fork_gate_leave();
    return false;
}

// MARK: The handlers

static void prepare(void)
{
    own_fork.parent = getpid();
    own_fork.parent_had_threads = has_threads();
    __atomic_fetch_add(&forks_under_way, 1, __ATOMIC_RELAXED);
    if (!thread_is_alone())
        locks_await_holders();
    close_gate();
}

UNWATCHED static void resume_in_parent(void)
{
    lock_gate();
    __atomic_fetch_sub(&forks_under_way, 1, __ATOMIC_RELAXED);
    fork_gate_leave();
    own_fork.parent = 0;
    reopen_gate();
    futex_wake(&forks_under_way, FUTEX_EVERYONE);
}

static void resume_in_child(void)
{
    if (!own_fork.parent)
        return;
    own_fork.parent = 0;
    forks_under_way = 0;
    reopen_gate();
    locks_reset_after_fork();
    thread_reset_after_fork();
    reset_upper_layers(own_fork.parent_had_threads);
}

void fork_notice_child(void)
{
    if (unlikely(own_fork.parent) && own_fork.parent != getpid())
        resume_in_child();
}

void fork_install_handlers(void (*reset_child)(bool parent_had_threads))
{
    reset_upper_layers = reset_child;
    if (pthread_atfork(prepare, resume_in_parent, resume_in_child) != 0)
        log_fatal("out of memory: cannot install the fork handlers");
}
