#include "loader/start.h"

#include <sys/stat.h>

#ifdef __GLIBC__
#  include <sys/single_threaded.h>
#endif

#include "base/lock.h"
#include "blocks/blocks.h"
#include "class/protocol.h"
#include "class/tagged.h"
#include "dispatch/detour.h"
#include "dispatch/initialize.h"
#include "loader/load_methods.h"
#include "object/loan.h"
#include "object/pool.h"
#include "selector/selector.h"
#include "sync/sync.h"

static bool has_threads(void)
{
#ifdef __GLIBC__
    return !__libc_single_threaded;
#else
    struct stat tasks; // a folder has two links, and one for each folder in it
    return stat("/proc/self/task", &tasks) == 0 && tasks.st_nlink > 3;
#endif
}

static bool parent_had_threads;

static void prepare_fork(void)
{
    locks_take_all();
    parent_had_threads = has_threads();
}

static void resume_in_child(void)
{
    initialize_reset_after_fork(parent_had_threads);
    loans_reset_after_fork();
    load_lock_reset_after_fork();
    locks_release_all();
    sync_reset_after_fork();
}

static void start_once(void)
{
    options_read_environment();
    selectors_initialize();
    detour_initialize();
    tagged_initialize();
    pools_initialize();
    protocol_class_initialize();
    blocks_initialize();
    if (pthread_atfork(prepare_fork, locks_release_all, resume_in_child) != 0)
        log_fatal("out of memory: cannot install the fork handlers");
}

// In a static link the stub's constructor comes first. With no stub, nothing else would come.
__attribute__((constructor(101))) void runtime_start(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_once);
}
