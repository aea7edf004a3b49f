// What all of Core Foundation is written in, and the calls that take an object of any type.
//
// An object of Core Foundation is an object of Foundation, so a cast is all that bridging takes.
// The caller owns the result of a function with Create or Copy in its name, and no other. An
// object's own memory always comes from the runtime, whichever allocator is named for it.
#ifndef __COREFOUNDATION_CFBASE__
#define __COREFOUNDATION_CFBASE__

#include <MacTypes.h>
#include <stdint.h>

#ifndef TRUE
#  define TRUE 1
#endif
#ifndef FALSE
#  define FALSE 0
#endif

#ifdef __cplusplus
#  define CF_EXTERN_C_BEGIN extern "C" {
#  define CF_EXTERN_C_END }
#  define CF_EXPORT extern "C" __attribute__((visibility("default")))
#else
#  define CF_EXTERN_C_BEGIN
#  define CF_EXTERN_C_END
#  define CF_EXPORT extern __attribute__((visibility("default")))
#endif
#define CF_INLINE static __inline__ __attribute__((always_inline))

#define CF_RETURNS_RETAINED __attribute__((cf_returns_retained))
#define CF_RETURNS_NOT_RETAINED __attribute__((cf_returns_not_retained))
#define CF_CONSUMED __attribute__((cf_consumed))
#define CF_RELEASES_ARGUMENT CF_CONSUMED
#define CF_NOESCAPE __attribute__((noescape))
#define CF_WARN_UNUSED_RESULT __attribute__((warn_unused_result))
#define CF_FORMAT_FUNCTION(string, first) __attribute__((format(CFString, string, first)))
#define CF_FORMAT_ARGUMENT(string) __attribute__((format_arg(string)))
#define CF_BRIDGED_TYPE(name) __attribute__((objc_bridge(name)))
#define CF_BRIDGED_MUTABLE_TYPE(name) __attribute__((objc_bridge_mutable(name)))
#define CF_ASSUME_NONNULL_BEGIN _Pragma("clang assume_nonnull begin")
#define CF_ASSUME_NONNULL_END _Pragma("clang assume_nonnull end")

/// Between these two, functions follow the rule of Create and Copy, and ARC may rely on that.
#define CF_IMPLICIT_BRIDGING_ENABLED _Pragma("clang arc_cf_code_audited begin")
#define CF_IMPLICIT_BRIDGING_DISABLED _Pragma("clang arc_cf_code_audited end")

// Swift, and the versions of Apple's systems, mean nothing here.
#define CF_AVAILABLE(...)
#define CF_AVAILABLE_MAC(version)
#define CF_AVAILABLE_IOS(version)
#define CF_DEPRECATED(...)
#define CF_ENUM_AVAILABLE(...)
#define CF_ENUM_DEPRECATED(...)
#define CF_SWIFT_NAME(name)
#define CF_SWIFT_UNAVAILABLE(advice)
#define CF_REFINED_FOR_SWIFT
#define CF_STRING_ENUM
#define CF_EXTENSIBLE_STRING_ENUM
#define CF_TYPED_ENUM
#define CF_TYPED_EXTENSIBLE_ENUM

/// `typedef CF_ENUM(type, name) {...};` declares an enumeration of a given width, and
/// `CF_ENUM(type) {...};` one without a name.
#define CF_ENUM(...) \
    GRAFT_CF_THIRD(__VA_ARGS__, GRAFT_CF_NAMED_ENUM, GRAFT_CF_PLAIN_ENUM, 0)(__VA_ARGS__)
#define CF_CLOSED_ENUM CF_ENUM
#define GRAFT_CF_THIRD(first, second, third, ...) third
#define GRAFT_CF_PLAIN_ENUM(type) enum : type
#ifdef __OBJC__
#  define GRAFT_CF_NAMED_ENUM(type, name) \
      enum name : type name; \
      enum name : type
#else
#  define GRAFT_CF_NAMED_ENUM(type, name) \
      type name; \
      enum : type
#endif

/// The same for flags, whose combinations are plain integers.
#define CF_OPTIONS(type, name) \
    type name; \
    enum : type

CF_IMPLICIT_BRIDGING_ENABLED

typedef long CFIndex;
typedef unsigned long CFTypeID, CFOptionFlags, CFHashCode;

typedef const CF_BRIDGED_TYPE(id) void *CFTypeRef;
typedef CFTypeRef CFPropertyListRef;
typedef const struct CF_BRIDGED_TYPE(NSString) __CFString *CFStringRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(NSMutableString) __CFString *CFMutableStringRef;
typedef const struct CF_BRIDGED_TYPE(NSNull) __CFNull *CFNullRef;
typedef const struct CF_BRIDGED_TYPE(id) __CFAllocator *CFAllocatorRef;

typedef CF_ENUM(CFIndex, CFComparisonResult) {
    kCFCompareLessThan = -1,
    kCFCompareEqualTo = 0,
    kCFCompareGreaterThan = 1,
};

typedef CFComparisonResult (*CFComparatorFunction)(const void *left, const void *right,
                                                   void *context);

enum : CFIndex { kCFNotFound = -1 };

typedef struct {
    CFIndex location, length;
} CFRange;

CF_INLINE CFRange CFRangeMake(CFIndex location, CFIndex length)
{
    CFRange range = {location, length};
    return range;
}

/// [NSNull null].
CF_EXPORT const CFNullRef kCFNull;

/// As on a Mac, these end the program when they are given NULL.
CF_EXPORT CFTypeRef CFRetain(CFTypeRef object);
CF_EXPORT void CFRelease(CFTypeRef object);
CF_EXPORT CFTypeRef CFAutorelease(CF_CONSUMED CFTypeRef object);
CF_EXPORT CFIndex CFGetRetainCount(CFTypeRef object);
CF_EXPORT CFHashCode CFHash(CFTypeRef object);

CF_EXPORT Boolean CFEqual(CFTypeRef left, CFTypeRef right);
CF_EXPORT CFTypeID CFGetTypeID(CFTypeRef object);

/// A name such as "CFString".
CF_EXPORT CFStringRef CFCopyTypeIDDescription(CFTypeID type);

CF_EXPORT CFStringRef CFCopyDescription(CFTypeRef object);

/// Writes the description to standard error.
CF_EXPORT void CFShow(CFTypeRef object);

CF_EXPORT CFTypeID CFNullGetTypeID(void);

typedef const void *(*CFAllocatorRetainCallBack)(const void *info);
typedef void (*CFAllocatorReleaseCallBack)(const void *info);
typedef CFStringRef (*CFAllocatorCopyDescriptionCallBack)(const void *info);
typedef void *(*CFAllocatorAllocateCallBack)(CFIndex size, CFOptionFlags hint, void *info);
typedef void *(*CFAllocatorReallocateCallBack)(void *block, CFIndex size, CFOptionFlags hint,
                                               void *info);
typedef void (*CFAllocatorDeallocateCallBack)(void *block, void *info);
typedef CFIndex (*CFAllocatorPreferredSizeCallBack)(CFIndex size, CFOptionFlags hint, void *info);

typedef struct {
    CFIndex version;
    void *info;
    CFAllocatorRetainCallBack retain;
    CFAllocatorReleaseCallBack release;
    CFAllocatorCopyDescriptionCallBack copyDescription;
    CFAllocatorAllocateCallBack allocate;
    CFAllocatorReallocateCallBack reallocate;
    CFAllocatorDeallocateCallBack deallocate;
    CFAllocatorPreferredSizeCallBack preferredSize;
} CFAllocatorContext;

/// The first is NULL, and all four mean malloc.
CF_EXPORT const CFAllocatorRef kCFAllocatorDefault;
CF_EXPORT const CFAllocatorRef kCFAllocatorSystemDefault;
CF_EXPORT const CFAllocatorRef kCFAllocatorMalloc;
CF_EXPORT const CFAllocatorRef kCFAllocatorMallocZone;

/// Neither allocates nor frees.
CF_EXPORT const CFAllocatorRef kCFAllocatorNull;

CF_EXPORT CFTypeID CFAllocatorGetTypeID(void);
CF_EXPORT CFAllocatorRef CFAllocatorGetDefault(void);
CF_EXPORT CFAllocatorRef CFGetAllocator(CFTypeRef object);

CF_EXPORT CFAllocatorRef CFAllocatorCreate(CFAllocatorRef allocator, CFAllocatorContext *context);
CF_EXPORT void CFAllocatorGetContext(CFAllocatorRef allocator, CFAllocatorContext *context);

CF_EXPORT void *CFAllocatorAllocate(CFAllocatorRef allocator, CFIndex size, CFOptionFlags hint);
CF_EXPORT void CFAllocatorDeallocate(CFAllocatorRef allocator, void *block);
CF_EXPORT void *CFAllocatorReallocate(CFAllocatorRef allocator, void *block, CFIndex size,
                                      CFOptionFlags hint);
CF_EXPORT CFIndex CFAllocatorGetPreferredSizeForSize(CFAllocatorRef allocator, CFIndex size,
                                                     CFOptionFlags hint);

CF_IMPLICIT_BRIDGING_DISABLED

// These move a reference out of ARC's care, and into it.
#if defined(__OBJC__) && __has_feature(objc_arc)
CF_INLINE CF_RETURNS_RETAINED CFTypeRef CFBridgingRetain(id object)
{
    return (__bridge_retained CFTypeRef)object;
}
CF_INLINE id CFBridgingRelease(CF_CONSUMED CFTypeRef object)
{
    return (__bridge_transfer id)object;
}
#elif defined(__OBJC__)
#  import <objc/NSObject.h>
CF_INLINE CF_RETURNS_RETAINED CFTypeRef CFBridgingRetain(id object) { return [object retain]; }
CF_INLINE id CFBridgingRelease(CF_CONSUMED CFTypeRef object) { return [(id)object autorelease]; }
#endif

#endif
