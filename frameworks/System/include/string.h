// The string functions of BSD, which libbsd provides.
#include_next <string.h>

#if !defined(GRAFT_SYSTEM_STRING_H) && !defined(_ANSI_SOURCE)
#  define GRAFT_SYSTEM_STRING_H
#  include <sys/cdefs.h>

#  if !(__GLIBC_PREREQ(2, 38) && defined(__USE_MISC))
/// Both write at most `size` bytes, the last a NUL, and return the length that they tried to make.
GRAFT_SYSTEM_EXPORT size_t strlcpy(char *destination, const char *source, size_t size);
GRAFT_SYSTEM_EXPORT size_t strlcat(char *destination, const char *source, size_t size);
#  endif

/// Like strstr, within the first `length` bytes of `text`.
GRAFT_SYSTEM_EXPORT char *strnstr(const char *text, const char *wanted, size_t length);

#  ifdef GRAFT_SYSTEM_UNHIDES
GRAFT_SYSTEM_EXPORT char *strcasestr(const char *text, const char *wanted);
GRAFT_SYSTEM_EXPORT void *memmem(const void *bytes, size_t count, const void *wanted,
                                 size_t length);
#  endif
#endif
