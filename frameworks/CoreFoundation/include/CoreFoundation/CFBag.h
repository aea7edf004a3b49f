// Sets that count how often each value was added. Of equal values, a bag keeps the first.
#ifndef __COREFOUNDATION_CFBAG__
#define __COREFOUNDATION_CFBAG__

#include <CoreFoundation/CFBase.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(id) __CFBag *CFBagRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(id) __CFBag *CFMutableBagRef;

typedef const void *(*CFBagRetainCallBack)(CFAllocatorRef allocator, const void *value);
typedef void (*CFBagReleaseCallBack)(CFAllocatorRef allocator, const void *value);
typedef CFStringRef (*CFBagCopyDescriptionCallBack)(const void *value);
typedef Boolean (*CFBagEqualCallBack)(const void *left, const void *right);
typedef CFHashCode (*CFBagHashCallBack)(const void *value);
typedef void (*CFBagApplierFunction)(const void *value, void *context);

typedef struct {
    CFIndex version;
    CFBagRetainCallBack retain;
    CFBagReleaseCallBack release;
    CFBagCopyDescriptionCallBack copyDescription;
    CFBagEqualCallBack equal;
    CFBagHashCallBack hash;
} CFBagCallBacks;

CF_EXPORT const CFBagCallBacks kCFTypeBagCallBacks;
CF_EXPORT const CFBagCallBacks kCFCopyStringBagCallBacks;

CF_EXPORT CFTypeID CFBagGetTypeID(void);

CF_EXPORT CFMutableBagRef CFBagCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                             const CFBagCallBacks *callbacks);
CF_EXPORT CFBagRef CFBagCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                               const CFBagCallBacks *callbacks);
CF_EXPORT CFBagRef CFBagCreateCopy(CFAllocatorRef allocator, CFBagRef bag);
CF_EXPORT CFMutableBagRef CFBagCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity,
                                                 CFBagRef bag);

/// Counts a value as often as it occurs. GetValues and ApplyFunction repeat it so too.
CF_EXPORT CFIndex CFBagGetCount(CFBagRef bag);

CF_EXPORT CFIndex CFBagGetCountOfValue(CFBagRef bag, const void *value);
CF_EXPORT Boolean CFBagContainsValue(CFBagRef bag, const void *value);

CF_EXPORT const void *CFBagGetValue(CFBagRef bag, const void *value);
CF_EXPORT Boolean CFBagGetValueIfPresent(CFBagRef bag, const void *value, const void **member);
CF_EXPORT void CFBagApplyFunction(CFBagRef bag, CFBagApplierFunction function, void *context);
CF_EXPORT void CFBagGetValues(CFBagRef bag, const void **values);

CF_EXPORT void CFBagAddValue(CFMutableBagRef bag, const void *value);
CF_EXPORT void CFBagRemoveValue(CFMutableBagRef bag, const void *value);

/// Both put `value` in the place of an equal one, and keep the count. Set adds it if there is none.
CF_EXPORT void CFBagReplaceValue(CFMutableBagRef bag, const void *value);

CF_EXPORT void CFBagSetValue(CFMutableBagRef bag, const void *value);
CF_EXPORT void CFBagRemoveAllValues(CFMutableBagRef bag);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
