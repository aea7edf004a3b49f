// Which thread this is, and whether it has company.
#ifndef GRAFT_BASE_THREAD_H
#define GRAFT_BASE_THREAD_H

#include <sys/types.h>

#include "base/compiler.h"

#if defined(__GLIBC__) && !defined(GRAFT_TSAN)
#  include <sys/single_threaded.h>
// True until the process starts a second thread. Until then, no instruction needs to be atomic.
#  define thread_is_alone() unlikely(__libc_single_threaded)
#else
#  define thread_is_alone() false
#endif

// For a word that the caller has just read as `*seen`: a compare-and-swap, or with one thread a
// store.
#define thread_change_word(word, seen, desired, order) \
    (thread_is_alone() \
         ? (store_relaxed(word, desired), true) \
         : __atomic_compare_exchange_n(word, seen, desired, false, order, __ATOMIC_RELAXED))

// Never zero, and the same in a forked child as in the thread that forked. A later thread may get
// the value of one that has ended.
ALWAYS_INLINE uintptr_t thread_self(void) { return (uintptr_t)__builtin_thread_pointer(); }

// One turn of a loop that waits for another thread.
ALWAYS_INLINE void pause_briefly(void)
{
#ifdef __x86_64__
    __builtin_ia32_pause();
#else
    __asm__ volatile("yield");
#endif
}

// For what is held while the program's own code runs, and so may be held across a fork. No other
// thread ever has the same, in this process or its children. It is positive and even.
typedef uintptr_t thread_id_t;

thread_id_t thread_id(void);

// Whether a fork has left that thread behind in the parent.
bool thread_is_lost(thread_id_t thread);

// What the kernel calls a thread that is not lost.
pid_t thread_kernel_id(thread_id_t thread);

// In the child of a fork.
void thread_reset_after_fork(void);

#endif
