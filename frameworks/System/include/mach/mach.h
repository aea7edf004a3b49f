// What there is of Mach: its plain types and its clocks. Linux has no ports, tasks or hosts.
#include <mach/mach_time.h>
#include <mach/mach_types.h>
