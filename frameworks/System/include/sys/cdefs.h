// The attribute macros that every header of a Mac's C library brings.
//
// Like each file here that is named for a header of the C library, this one includes the real
// header and then adds to it. As on a Mac, defining _ANSI_SOURCE turns the additions off.
#include_next <sys/cdefs.h>

#ifndef GRAFT_SYSTEM_EXPORT
#  ifdef __cplusplus
#    define GRAFT_SYSTEM_EXPORT extern "C" __attribute__((__visibility__("default")))
#  else
#    define GRAFT_SYSTEM_EXPORT extern __attribute__((__visibility__("default")))
#  endif

// A few headers of the C library and the kernel have a field called __unused or __used. Each has a
// file of its name here, which hides the macro from it.
#  ifndef _ANSI_SOURCE
#    ifndef __unused
#      define __unused __attribute__((__unused__))
#    endif
#    ifndef __used
#      define __used __attribute__((__used__))
#    endif
#    ifndef __deprecated
#      define __deprecated __attribute__((__deprecated__))
#    endif
#    ifndef __deprecated_msg
#      define __deprecated_msg(advice) __attribute__((__deprecated__(advice)))
#    endif
#    ifndef __unavailable
#      define __unavailable __attribute__((__unavailable__))
#    endif
#    ifndef __dead2
#      define __dead2 __attribute__((__noreturn__))
#    endif
#    ifndef __pure2
#      define __pure2 __attribute__((__const__))
#    endif
#    ifndef __result_use_check
#      define __result_use_check __attribute__((__warn_unused_result__))
#    endif
#    ifndef __printflike
#      define __printflike(string, first) __attribute__((__format__(__printf__, string, first)))
#    endif
#    ifndef __scanflike
#      define __scanflike(string, first) __attribute__((__format__(__scanf__, string, first)))
#    endif
#  endif
#endif
