// A Mac always declares dladdr, RTLD_DEFAULT and RTLD_NEXT, and glibc only for _GNU_SOURCE.
#include <features.h>

#if defined(GRAFT_SYSTEM_UNHIDES) && !defined(__USE_GNU)
#  define __USE_GNU 1
#  include_next <dlfcn.h>
#  undef __USE_GNU
#else
#  include_next <dlfcn.h>
#endif
