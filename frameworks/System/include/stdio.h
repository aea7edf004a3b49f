// The calls that a Mac declares here, and glibc only for _GNU_SOURCE.
#include_next <stdio.h>

#if !defined(GRAFT_SYSTEM_STDIO_H) && defined(GRAFT_SYSTEM_UNHIDES)
#  define GRAFT_SYSTEM_STDIO_H

GRAFT_SYSTEM_EXPORT int asprintf(char **result, const char *format, ...) __printflike(2, 3);
GRAFT_SYSTEM_EXPORT int vasprintf(char **result, const char *format, __builtin_va_list arguments)
    __printflike(2, 0);
#endif
