// Darwin's name for a missing extended attribute.
#include_next <errno.h>

#if !defined(ENOATTR) && !defined(_ANSI_SOURCE)
#  define ENOATTR ENODATA
#endif
