// Macros and type names that a Mac's Foundation brings and Base's headers lack.
#ifndef GRAFT_FOUNDATION_MAC_NAMES_H
#define GRAFT_FOUNDATION_MAC_NAMES_H

#include <TargetConditionals.h>

// How portable code recognizes Base.
#ifndef GNUSTEP
#  define GNUSTEP 1
#endif

// Newer versions of Base define some of these, to the same effect.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wmacro-redefined"

// Swift, and the versions of Apple's systems, mean nothing here.
#define NS_SWIFT_NAME(name)
#define NS_SWIFT_UNAVAILABLE(advice)
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_REFINED_FOR_SWIFT
#define NS_STRING_ENUM
#define NS_EXTENSIBLE_STRING_ENUM
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM
#define NS_AVAILABLE_IOS(version)
#define NS_DEPRECATED_IOS(...)
#define API_AVAILABLE(...)
#define API_UNAVAILABLE(...)
#define API_DEPRECATED(...)
#define API_DEPRECATED_WITH_REPLACEMENT(...)

#define NS_CLOSED_ENUM(type, name) NS_ENUM(type, name)
#define NS_ERROR_ENUM(domain, name) NS_ENUM(NSInteger, name)

#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END

#define FOUNDATION_EXTERN FOUNDATION_EXPORT
#define NS_INLINE static __inline__ __attribute__((always_inline))
#define NS_NOESCAPE __attribute__((noescape))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_UNAVAILABLE __attribute__((unavailable))
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#define DEPRECATED_ATTRIBUTE __attribute__((deprecated))
#define DEPRECATED_MSG_ATTRIBUTE(advice) __attribute__((deprecated(advice)))
#define __deprecated __attribute__((__deprecated__))
#define __deprecated_msg(advice) __attribute__((__deprecated__(advice)))
#define __unused __attribute__((__unused__))

#pragma clang diagnostic pop

typedef unsigned char Boolean, Byte, UInt8;
typedef unsigned short UInt16;
typedef unsigned int UInt32;
typedef unsigned long long UInt64;
typedef signed char SInt8;
typedef short SInt16;
typedef int SInt32;
typedef long long SInt64;
typedef float Float32;
typedef double Float64;

#ifdef __OBJC__
@class NSString;
typedef NSString *NSErrorUserInfoKey;
typedef NSString *NSFileAttributeKey;
typedef NSString *NSKeyValueChangeKey;
#endif

#endif
