// Darwin's names for the times of a file.
#include_next <sys/stat.h>

#if !defined(st_mtimespec) && !defined(_ANSI_SOURCE)
#  define st_atimespec st_atim
#  define st_mtimespec st_mtim
#  define st_ctimespec st_ctim
#endif
