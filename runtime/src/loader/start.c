#include "loader/start.h"

#include <pthread.h>

#include "base/fork.h"
#include "base/log.h"
#include "base/options.h"
#include "blocks/blocks.h"
#include "class/protocol.h"
#include "class/tagged.h"
#include "dispatch/detour.h"
#include "dispatch/initialize.h"
#include "object/loan.h"
#include "object/pool.h"
#include "object/sanitizer.h"
#include "selector/selector.h"
#include "stack/stack.h"
#include "sync/sync.h"

static void reset_child(bool parent_had_threads)
{
    initialize_reset_after_fork(parent_had_threads);
    loans_reset_after_fork();
    sync_reset_after_fork();
}

static void start_once(void)
{
    options_read_environment();
    log_fatal_stack = stack_log_before_dying;
    sanitizer_initialize();
    selectors_initialize();
    detour_initialize();
    tagged_initialize();
    pools_initialize();
    protocol_class_initialize();
    blocks_initialize();
    fork_install_handlers(reset_child);
}

// In a static link the stub's constructor comes first. With no stub, nothing else would come.
__attribute__((constructor(101))) void runtime_start(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_once);
}
