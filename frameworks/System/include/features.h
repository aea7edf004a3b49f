// While the compiler acts as a Mac, the C library shows what a Mac's does, whatever -std says.
//
// _GNU_SOURCE would show too much, and change strerror_r. So where it is off, GRAFT_SYSTEM_UNHIDES
// tells our other headers to declare the calls that a Mac has and glibc keeps behind it.
#if defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__) && !defined(_FEATURES_H) && \
    !defined(_GNU_SOURCE) && !defined(_POSIX_C_SOURCE) && !defined(_ANSI_SOURCE)
#  undef _DEFAULT_SOURCE
#  define _DEFAULT_SOURCE 1
#  define GRAFT_SYSTEM_UNHIDES 1
#endif

#include_next <features.h>
