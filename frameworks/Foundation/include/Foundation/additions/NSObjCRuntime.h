// Macros and type names that a Mac's Foundation brings and Base's headers lack.
#ifndef GRAFT_FOUNDATION_MAC_NAMES_H
#define GRAFT_FOUNDATION_MAC_NAMES_H

#include <Availability.h>
#include <MacTypes.h>
#include <TargetConditionals.h>
#include <os/availability.h>

// How portable code recognizes Base. A program that acts as a Mac wants its branches for a Mac.
#if !defined(GNUSTEP) && !TARGET_OS_MAC
#  define GNUSTEP 1
#endif

#ifndef TRUE
#  define TRUE 1
#endif
#ifndef FALSE
#  define FALSE 0
#endif

// Base has its own idea of some of these.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wmacro-redefined"

// Swift, and the versions of Apple's systems, mean nothing here.
#define NS_SWIFT_NAME(name)
#define NS_SWIFT_UNAVAILABLE(advice)
#define NS_SWIFT_UNAVAILABLE_FROM_ASYNC(advice)
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_NONSENDABLE
#define NS_SWIFT_NONISOLATED
#define NS_SWIFT_UI_ACTOR
#define NS_SWIFT_DISABLE_ASYNC
#define NS_SWIFT_ASYNC(index)
#define NS_SWIFT_ASYNC_NAME(name)
#define NS_SWIFT_ASYNC_THROWS_ON_FALSE(index)
#define NS_SWIFT_ASYNC_THROWS_ON_TRUE(index)
#define NS_SWIFT_BRIDGED_TYPEDEF
#define NS_REFINED_FOR_SWIFT
#define NS_REFINED_FOR_SWIFT_ASYNC(index)
#define NS_STRING_ENUM
#define NS_EXTENSIBLE_STRING_ENUM
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM
#define NS_AVAILABLE_IOS(...)
#define NS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_WITH_REPLACEMENT_MAC(...)
#define NS_CLASS_AVAILABLE_IOS(...)
#define NS_CLASS_DEPRECATED_IOS(...)
#define NS_ENUM_AVAILABLE_IOS(...)
#define NS_ENUM_DEPRECATED_IOS(...)
#define NS_EXTENSION_UNAVAILABLE(advice)
#define NS_EXTENSION_UNAVAILABLE_MAC(advice)
#define NS_EXTENSION_UNAVAILABLE_IOS(advice)
#define NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE __attribute__((objc_arc_weak_reference_unavailable))

#define NS_CLOSED_ENUM(type, name) NS_ENUM(type, name)
#define GRAFT_NAMED_ERROR_ENUM(domain, name) NS_ENUM(NSInteger, name)
#define GRAFT_UNNAMED_ERROR_ENUM(domain) NS_ENUM(NSInteger)
#define NS_ERROR_ENUM(...) \
    _GS_GET_ENUM_MACRO(__VA_ARGS__, GRAFT_NAMED_ERROR_ENUM, GRAFT_UNNAMED_ERROR_ENUM, )(__VA_ARGS__)
#ifndef __cplusplus
#  define NS_OPTIONS(type, name) \
      enum __attribute__((flag_enum)) name : type name; \
      enum name : type
#endif

#define NS_HEADER_AUDIT_BEGIN(...) NS_ASSUME_NONNULL_BEGIN
#define NS_HEADER_AUDIT_END(...) NS_ASSUME_NONNULL_END

#ifdef __cplusplus
#  define FOUNDATION_EXTERN extern "C"
#else
#  define FOUNDATION_EXTERN extern
#endif
#define FOUNDATION_EXPORT FOUNDATION_EXTERN
#define FOUNDATION_IMPORT FOUNDATION_EXTERN
#define FOUNDATION_STATIC_INLINE static __inline__
#define FOUNDATION_EXTERN_INLINE extern __inline__

#define NS_INLINE static __inline__ __attribute__((always_inline))
#define NS_NONATOMIC_IOSONLY atomic
#define NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION \
    __attribute__((objc_protocol_requires_explicit_implementation))
#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))
#define NS_REPLACES_RECEIVER __attribute__((ns_consumes_self)) NS_RETURNS_RETAINED
#define NS_REQUIRES_PROPERTY_DEFINITIONS __attribute__((objc_requires_property_definitions))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_UNAVAILABLE __attribute__((unavailable))
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#define NS_WARN_UNUSED_RESULT __attribute__((warn_unused_result))

// Each argument is evaluated once, and the macros nest.
#define GRAFT_JOIN(prefix, number) prefix##number
#define GRAFT_CHOOSE(a, comparison, b, n) \
    ({ \
        __typeof__(a) GRAFT_JOIN(__left, n) = (a); \
        __typeof__(b) GRAFT_JOIN(__right, n) = (b); \
        GRAFT_JOIN(__left, n) \
        comparison GRAFT_JOIN(__right, n) ? GRAFT_JOIN(__right, n) : GRAFT_JOIN(__left, n); \
    })
#if TARGET_OS_MAC
#  define MAX(a, b) GRAFT_CHOOSE(a, <, b, __COUNTER__)
#  define MIN(a, b) GRAFT_CHOOSE(a, >, b, __COUNTER__)
#endif
#ifndef ABS
#  define GRAFT_MAGNITUDE(a, n) \
      ({ \
        __typeof__(a) GRAFT_JOIN(__value, n) = (a); \
        GRAFT_JOIN(__value, n) < 0 ? -GRAFT_JOIN(__value, n) : GRAFT_JOIN(__value, n); \
      })
#  define ABS(a) GRAFT_MAGNITUDE(a, __COUNTER__)
#endif

#pragma clang diagnostic pop

/// Which Foundation this is, in Apple's numbering: that of macOS 10.15.
FOUNDATION_EXPORT double NSFoundationVersionNumber;
#define NSFoundationVersionNumber10_4 567.00
#define NSFoundationVersionNumber10_5 677.00
#define NSFoundationVersionNumber10_6 751.00
#define NSFoundationVersionNumber10_7 833.10
#define NSFoundationVersionNumber10_8 945.00
#define NSFoundationVersionNumber10_9 1056
#define NSFoundationVersionNumber10_9_2 1056.13
#define NSFoundationVersionNumber10_10 1151.16
#define NSFoundationVersionNumber10_10_Max 1199
#define NSFoundationVersionNumber10_11 1252
#define NSFoundationVersionNumber10_11_Max 1299

#define NS_QUALITY_OF_SERVICE_DEFINED 1
typedef NS_ENUM(NSInteger, NSQualityOfService) {
    NSQualityOfServiceUserInteractive = 0x21,
    NSQualityOfServiceUserInitiated = 0x19,
    NSQualityOfServiceUtility = 0x11,
    NSQualityOfServiceBackground = 0x09,
    NSQualityOfServiceDefault = -1,
};

@class NSString;
typedef NSString *NSErrorUserInfoKey;
typedef NSString *NSFileAttributeKey;
typedef NSString *NSKeyValueChangeKey;
typedef NSString *NSRunLoopMode;

#endif
