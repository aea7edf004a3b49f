// Darwin's own calls on threads.
#include_next <pthread.h>

#if !defined(GRAFT_SYSTEM_PTHREAD_H) && !defined(_ANSI_SOURCE)
#  define GRAFT_SYSTEM_PTHREAD_H
#  include <sys/qos.h>

// clang-format off
#  define PTHREAD_RECURSIVE_MUTEX_INITIALIZER \
      {{__PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_RECURSIVE_NP)}}
#  define PTHREAD_ERRORCHECK_MUTEX_INITIALIZER \
      {{__PTHREAD_MUTEX_INITIALIZER(PTHREAD_MUTEX_ERRORCHECK_NP)}}
// clang-format on

/// Nonzero on the process's first thread.
GRAFT_SYSTEM_EXPORT int pthread_main_np(void);

/// Gives the kernel's number for a thread, or for the caller if `thread` is 0.
GRAFT_SYSTEM_EXPORT int pthread_threadid_np(pthread_t thread, __UINT64_TYPE__ *number);

/// The same number, where a Mac gives the name of a port. 0 for a thread that has ended.
GRAFT_SYSTEM_EXPORT unsigned int pthread_mach_thread_np(pthread_t thread);

/// The highest address of the stack, from which it grows down.
GRAFT_SYSTEM_EXPORT void *pthread_get_stackaddr_np(pthread_t thread);
GRAFT_SYSTEM_EXPORT size_t pthread_get_stacksize_np(pthread_t thread);

GRAFT_SYSTEM_EXPORT void pthread_yield_np(void);
GRAFT_SYSTEM_EXPORT int pthread_cond_timedwait_relative_np(pthread_cond_t *condition,
                                                           pthread_mutex_t *mutex,
                                                           const struct timespec *interval);

/// The kernel schedules a thread below QOS_CLASS_DEFAULT as batch work.
GRAFT_SYSTEM_EXPORT int pthread_set_qos_class_self_np(qos_class_t qos, int relative_priority);

/// Answers for the calling thread alone, and gives ENOTSUP for another.
GRAFT_SYSTEM_EXPORT int pthread_get_qos_class_np(pthread_t thread, qos_class_t *qos,
                                                 int *relative_priority);

#  ifndef __USE_GNU
GRAFT_SYSTEM_EXPORT int pthread_getname_np(pthread_t thread, char *name, size_t size);
GRAFT_SYSTEM_EXPORT int pthread_setname_np(pthread_t thread, const char *name);
#  endif

/// With one argument, as on a Mac, pthread_setname_np names the caller. Linux keeps 15 bytes.
GRAFT_SYSTEM_EXPORT int graft_pthread_setname_self(const char *name);
#  define GRAFT_PTHREAD_THIRD(first, second, third, ...) third
#  define pthread_setname_np(...) \
      GRAFT_PTHREAD_THIRD(__VA_ARGS__, pthread_setname_np, graft_pthread_setname_self, 0) \
      (__VA_ARGS__)

// Mac code passes NULL for the thread, and pthread_t is an integer here.
#  define pthread_threadid_np(thread, number) pthread_threadid_np((pthread_t)(thread), number)
#endif
