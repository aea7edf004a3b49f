// What the files of the system library share.
#ifndef GRAFT_SYSTEM_SUPPORT_H
#define GRAFT_SYSTEM_SUPPORT_H

#include <stdio.h>
#include <stdlib.h>

// For misuse that the call has no way to report.
__attribute__((noreturn, cold)) static inline void die(const char *call, const char *reason)
{
    fprintf(stderr, "%s: %s\n", call, reason);
    abort();
}

static inline void *or_die(void *allocated)
{
    if (!allocated)
        die(getprogname(), "out of memory");
    return allocated;
}

#endif
