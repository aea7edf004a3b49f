// Darwin's clock that returns a plain count.
#include_next <time.h>

#if !defined(GRAFT_SYSTEM_TIME_H) && !defined(_ANSI_SOURCE) && defined(CLOCK_MONOTONIC)
#  define GRAFT_SYSTEM_TIME_H
#  include <sys/cdefs.h>

/// The clock of mach_absolute_time, which stands still while the machine sleeps.
#  define CLOCK_UPTIME_RAW CLOCK_MONOTONIC

/// The clock's reading in nanoseconds. 0, with errno set, when there is no such clock.
GRAFT_SYSTEM_EXPORT __UINT64_TYPE__ clock_gettime_nsec_np(clockid_t clock);

#  if defined(GRAFT_SYSTEM_UNHIDES) && !defined(__USE_XOPEN)
GRAFT_SYSTEM_EXPORT char *strptime(const char *text, const char *format, struct tm *result);
#  endif
#endif
