// Property lists: trees of strings, data, numbers, booleans and dates, in arrays and in
// dictionaries whose keys are strings.
#ifndef __COREFOUNDATION_CFPROPERTYLIST__
#define __COREFOUNDATION_CFPROPERTYLIST__

#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFError.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef CF_OPTIONS(CFOptionFlags, CFPropertyListMutabilityOptions) {
    kCFPropertyListImmutable,
    kCFPropertyListMutableContainers,
    kCFPropertyListMutableContainersAndLeaves,
};

typedef CF_ENUM(CFIndex, CFPropertyListFormat) {
    kCFPropertyListOpenStepFormat = 1,
    kCFPropertyListXMLFormat_v1_0 = 100,
    kCFPropertyListBinaryFormat_v1_0 = 200,
};

/// Codes in kCFErrorDomainCocoa.
enum : CFIndex { kCFPropertyListReadCorruptError = 3840, kCFPropertyListWriteStreamError = 3851 };

/// NULL if the object is no property list.
CF_EXPORT CFPropertyListRef CFPropertyListCreateDeepCopy(CFAllocatorRef allocator,
                                                         CFPropertyListRef list,
                                                         CFOptionFlags mutability);

CF_EXPORT Boolean CFPropertyListIsValid(CFPropertyListRef list, CFPropertyListFormat format);

/// On failure these two give NULL, and an error that the caller owns. `format` and `error` may be
/// NULL.
CF_EXPORT CFPropertyListRef CFPropertyListCreateWithData(CFAllocatorRef allocator, CFDataRef data,
                                                         CFOptionFlags mutability,
                                                         CFPropertyListFormat *format,
                                                         CFErrorRef *error);

/// Writes XML or the binary format. `options` must be 0.
CF_EXPORT CFDataRef CFPropertyListCreateData(CFAllocatorRef allocator, CFPropertyListRef list,
                                             CFPropertyListFormat format, CFOptionFlags options,
                                             CFErrorRef *error);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
