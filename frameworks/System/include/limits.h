// BSD's names for the limits of some types.
#include_next <limits.h>

#if !defined(GRAFT_SYSTEM_LIMITS_H) && !defined(_ANSI_SOURCE)
#  define GRAFT_SYSTEM_LIMITS_H

#  ifndef LONG_LONG_MAX
#    define LONG_LONG_MAX __LONG_LONG_MAX__
#    define LONG_LONG_MIN (-__LONG_LONG_MAX__ - 1LL)
#    define ULONG_LONG_MAX (__LONG_LONG_MAX__ * 2ULL + 1ULL)
#  endif
#  ifndef SIZE_T_MAX
#    define SIZE_T_MAX __SIZE_MAX__
#  endif
#  define QUAD_MAX LONG_LONG_MAX
#  define QUAD_MIN LONG_LONG_MIN
#  define UQUAD_MAX ULONG_LONG_MAX
#endif
