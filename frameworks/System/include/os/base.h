// Short names for compiler attributes.
#ifndef __OS_BASE__
#define __OS_BASE__

#include <sys/cdefs.h>

#define OS_ALIGNED(bytes) __attribute__((__aligned__(bytes)))
#define OS_ALWAYS_INLINE __attribute__((__always_inline__))
#define OS_COLD __attribute__((__cold__))
#define OS_CONST __attribute__((__const__))
#define OS_FORMAT_PRINTF(string, first) __attribute__((__format__(__printf__, string, first)))
#define OS_INLINE static __inline__
#define OS_MALLOC __attribute__((__malloc__))
#define OS_NOESCAPE __attribute__((__noescape__))
#define OS_NOINLINE __attribute__((__noinline__))
#define OS_NONNULL_ALL __attribute__((__nonnull__))
#define OS_NORETURN __attribute__((__noreturn__))
#define OS_OVERLOADABLE __attribute__((__overloadable__))
#define OS_PURE __attribute__((__pure__))
#define OS_SENTINEL __attribute__((__sentinel__))
#define OS_USED __attribute__((__used__))
#define OS_WEAK __attribute__((__weak__))

// libdispatch's headers bring these as well.
#ifndef OS_EXPECT
#  define OS_EXPECT(value, expected) __builtin_expect((value), (expected))
#  define OS_UNUSED __attribute__((__unused__))
#  define OS_EXPORT extern __attribute__((__visibility__("default")))
#  define OS_NOTHROW __attribute__((__nothrow__))
#  define OS_WARN_RESULT __attribute__((__warn_unused_result__))
#  define OS_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#  define OS_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#  define OS_ENUM(name, type, ...) typedef enum : type { __VA_ARGS__ } name##_t
#endif

#endif
