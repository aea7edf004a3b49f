// The macros that the other headers are written in: linkage, visibility and annotations. Code
// written for Apple's headers uses several of them too, so they keep Apple's names.

#ifndef _OBJC_OBJC_API_H_
#define _OBJC_OBJC_API_H_

#include <sys/types.h>

// GCC can compile the plain C parts of these headers, but knows none of clang's annotations.
#ifndef __clang__
#  ifndef __has_feature
#    define __has_feature(feature) 0
#  endif
#  define _Nullable
#  define _Nonnull
#  define _Null_unspecified
#  define OBJC_ASSUME_NONNULL_BEGIN
#  define OBJC_ASSUME_NONNULL_END
#else
/// Between these two, a pointer without a nullability annotation is never null.
#  define OBJC_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#  define OBJC_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")
#endif

/// The modern runtime: opaque structures, reached through functions.
#ifndef OBJC_API_VERSION
#  define OBJC_API_VERSION 2
#endif

/// There is no garbage collector.
#define OBJC_NO_GC 1
#define OBJC_NO_GC_API 1

/// Define as 1 to declare `IMP` and the messengers as variadic functions that need no cast.
#ifndef OBJC_OLD_DISPATCH_PROTOTYPES
#  define OBJC_OLD_DISPATCH_PROTOTYPES 0
#endif

#ifdef __cplusplus
#  define OBJC_EXTERN extern "C"
#else
#  define OBJC_EXTERN extern
#endif

/// Keeps a symbol visible from other images, even under `-fvisibility=hidden`.
#define OBJC_VISIBLE __attribute__((visibility("default")))
#define OBJC_EXPORT OBJC_EXTERN OBJC_VISIBLE
#define OBJC_IMPORT extern
#define OBJC_INLINE __inline

#define OBJC_NORETURN __attribute__((noreturn))
#define OBJC_COLD __attribute__((cold))
#define OBJC_DEPRECATED(advice) __attribute__((deprecated(advice)))

/// Versions of Apple's systems mean nothing here: everything declared is available.
#define OBJC_AVAILABLE(...)
#define OBJC_OSX_AVAILABLE_OTHERS_UNAVAILABLE(...)
#define OBJC_ISA_AVAILABILITY
#define OBJC_SWIFT_UNAVAILABLE(advice)
#define OBJC_GC_UNAVAILABLE

/// Marks a call that manages memory by hand.
#if __has_feature(objc_arc)
#  define OBJC_ARC_UNAVAILABLE __attribute__((unavailable("not available under ARC")))
#else
#  define OBJC_ARC_UNAVAILABLE
#endif

/// Marks a structure-return variant. On aarch64 the ordinary call serves every result.
#ifdef __aarch64__
#  define OBJC_ARM64_UNAVAILABLE __attribute__((unavailable("not available on aarch64")))
#else
#  define OBJC_ARM64_UNAVAILABLE
#endif

#if defined(__OBJC__) && defined(__clang__)
/// The caller owns the result, and must release it.
#  define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))
/// The class has no superclass on purpose.
#  define OBJC_ROOT_CLASS __attribute__((objc_root_class))
#  define OBJC_DESIGNATED_INITIALIZER __attribute__((objc_designated_initializer))
#else
#  define OBJC_RETURNS_RETAINED
#  define OBJC_ROOT_CLASS
#  define OBJC_DESIGNATED_INITIALIZER
#endif

/// The callee is done with the block when it returns.
#ifdef __clang__
#  define OBJC_NOESCAPE __attribute__((noescape))
#else
#  define OBJC_NOESCAPE
#endif

/// The function looks at who called it, so a call must not become a jump.
#ifdef __clang__
#  define OBJC_NOT_TAIL_CALLED __attribute__((not_tail_called))
#else
#  define OBJC_NOT_TAIL_CALLED
#endif

/// `typedef OBJC_ENUM(type, name) {...};` declares an enumeration of a given width.
#if defined(__OBJC__) && defined(__clang__)
#  define OBJC_ENUM(type, name) \
      enum name : type name; \
      enum name : type
#else
#  define OBJC_ENUM(type, name) \
      type name; \
      enum
#endif

/// The same for flags, whose combinations are plain integers.
#define OBJC_OPTIONS(type, name) \
    type name; \
    enum

#endif
