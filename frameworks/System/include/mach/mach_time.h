// Clocks for measuring intervals. Their unit is the nanosecond, so the time base is 1/1.
#ifndef _MACH_MACH_TIME_H_
#define _MACH_MACH_TIME_H_

#include <mach/mach_types.h>
#include <stdint.h>
#include <sys/cdefs.h>

typedef struct mach_timebase_info {
    uint32_t numer, denom;
} mach_timebase_info_data_t, *mach_timebase_info_t;

GRAFT_SYSTEM_EXPORT kern_return_t mach_timebase_info(mach_timebase_info_t base);

/// Stands still while the machine sleeps.
GRAFT_SYSTEM_EXPORT uint64_t mach_absolute_time(void);

/// The same clock as of the kernel's last tick, which is cheaper to read.
GRAFT_SYSTEM_EXPORT uint64_t mach_approximate_time(void);

/// Runs on while the machine sleeps.
GRAFT_SYSTEM_EXPORT uint64_t mach_continuous_time(void);

/// Sleeps until mach_absolute_time reaches the deadline. KERN_ABORTED if a signal comes first.
GRAFT_SYSTEM_EXPORT kern_return_t mach_wait_until(uint64_t deadline);

#endif
