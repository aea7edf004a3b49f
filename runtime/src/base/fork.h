// Keeps fork from copying a table that is half changed, while the runtime stays usable.
//
// Taking every lock in a pthread_atfork handler would not do. The handlers of a library that
// registered earlier run inside ours, and may use the runtime or wait for a thread that does.
//
// So our handler only announces the fork, and waits until each lock has been free once. From then
// on a thread enters a gate before it takes its first lock, and leaves it after its last. The gate
// is glibc's lock on its list of streams, which fork takes after all handlers, and holds while it
// copies the process. musl has no such lock: there our handler closes a gate of our own, and only
// the thread that forks can pass.
#ifndef GRAFT_BASE_FORK_H
#define GRAFT_BASE_FORK_H

#include "base/compiler.h"

// Stays above zero for as long as a thread is inside the gate.
extern INTERNAL uint32_t forks_under_way;

// The handler takes and releases each lock after it counts, so a later holder sees the count.
#define fork_is_under_way() unlikely(load_relaxed(&forks_under_way))

// `reset_child` runs in each child, with no lock held, before the child gets its first.
void fork_install_handlers(void (*reset_child)(bool parent_had_threads));

// For a thread that holds no lock. False, with the gate not entered, if the forks are over.
bool fork_gate_enter(void);
void fork_gate_leave(void);

// Another library's handler may run in the child before ours. So whoever is about to wait, or to
// trust what another thread left, calls this first.
void fork_notice_child(void);

#endif
