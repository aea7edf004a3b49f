// What BSD adds to <stdlib.h>, mostly from libbsd, and the forms that take a block.
#include_next <stdlib.h>

#if !defined(GRAFT_SYSTEM_STDLIB_H) && !defined(_ANSI_SOURCE)
#  define GRAFT_SYSTEM_STDLIB_H
#  include <sys/cdefs.h>

/// Like realloc, but frees the old block when it fails.
GRAFT_SYSTEM_EXPORT void *reallocf(void *block, size_t size);
GRAFT_SYSTEM_EXPORT const char *getprogname(void);
GRAFT_SYSTEM_EXPORT void setprogname(const char *name);
GRAFT_SYSTEM_EXPORT long long strtonum(const char *text, long long least, long long most,
                                       const char **problem);

#  if !(__GLIBC_PREREQ(2, 36) && defined(__USE_MISC))
GRAFT_SYSTEM_EXPORT unsigned int arc4random(void);
GRAFT_SYSTEM_EXPORT unsigned int arc4random_uniform(unsigned int limit);
GRAFT_SYSTEM_EXPORT void arc4random_buf(void *bytes, size_t count);
#  endif

// A program written for Linux may well have functions of its own by these names.
#  ifdef __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__
GRAFT_SYSTEM_EXPORT int heapsort(void *items, size_t count, size_t size,
                                 int (*compare)(const void *, const void *));
GRAFT_SYSTEM_EXPORT int mergesort(void *items, size_t count, size_t size,
                                  int (*compare)(const void *, const void *));
#  endif

// With BSD's order of arguments, for a file that has not asked for GNU's.
#  ifdef GRAFT_SYSTEM_UNHIDES
GRAFT_SYSTEM_EXPORT void graft_qsort_r(void *items, size_t count, size_t size, void *context,
                                       int (*compare)(void *context, const void *, const void *));
#    define qsort_r graft_qsort_r
#  endif

#  ifdef __BLOCKS__
GRAFT_SYSTEM_EXPORT int atexit_b(void (^block)(void));
GRAFT_SYSTEM_EXPORT void qsort_b(void *items, size_t count, size_t size,
                                 int (^compare)(const void *, const void *));
GRAFT_SYSTEM_EXPORT void *bsearch_b(const void *key, const void *items, size_t count, size_t size,
                                    int (^compare)(const void *, const void *));
#  endif
#endif
