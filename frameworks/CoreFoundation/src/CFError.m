// Errors. The domains and the keys have Foundation's values.
#import "bridge.h"

#import <Foundation/Foundation.h>

const CFErrorDomain kCFErrorDomainPOSIX = CFSTR("NSPOSIXErrorDomain");
const CFErrorDomain kCFErrorDomainOSStatus = CFSTR("NSOSStatusErrorDomain");
const CFErrorDomain kCFErrorDomainMach = CFSTR("NSMachErrorDomain");
const CFErrorDomain kCFErrorDomainCocoa = CFSTR("NSCocoaErrorDomain");

const CFStringRef kCFErrorLocalizedDescriptionKey = CFSTR("NSLocalizedDescription");
const CFStringRef kCFErrorLocalizedFailureReasonKey = CFSTR("NSLocalizedFailureReason");
const CFStringRef kCFErrorLocalizedRecoverySuggestionKey = CFSTR("NSLocalizedRecoverySuggestion");
const CFStringRef kCFErrorUnderlyingErrorKey = CFSTR("NSUnderlyingError");
const CFStringRef kCFErrorURLKey = CFSTR("NSURL");
const CFStringRef kCFErrorFilePathKey = CFSTR("NSFilePath");

CFTypeID CFErrorGetTypeID(void) { return TYPE_ID(NSError); }

CFErrorRef CFErrorCreate(CFAllocatorRef allocator, CFErrorDomain domain, CFIndex code, CFDictionaryRef info)
{
    return CREATED([[NSError alloc] initWithDomain:(id)domain code:code userInfo:[[(id)info copy] autorelease]]);
}

CFErrorRef CFErrorCreateWithUserInfoKeysAndValues(CFAllocatorRef allocator, CFErrorDomain domain, CFIndex code, const void *const *keys, const void *const *values, CFIndex count)
{
    return POOLED(CFErrorCreate(allocator, domain, code, (CFDictionaryRef)[NSDictionary dictionaryWithObjects:(id *)values forKeys:(id *)keys count:count]));
}

CFErrorDomain CFErrorGetDomain(CFErrorRef error) { return BORROWED(error, [(NSError *)error domain]); }
CFIndex CFErrorGetCode(CFErrorRef error) { return [(NSError *)error code]; }

CFDictionaryRef CFErrorCopyUserInfo(CFErrorRef error) { return OWNED([(NSError *)error userInfo] ?: [NSDictionary dictionary]); }
CFStringRef CFErrorCopyDescription(CFErrorRef error) { return OWNED([(NSError *)error localizedDescription]); }
CFStringRef CFErrorCopyFailureReason(CFErrorRef error) { return OWNED([(NSError *)error localizedFailureReason]); }
CFStringRef CFErrorCopyRecoverySuggestion(CFErrorRef error) { return OWNED([(NSError *)error localizedRecoverySuggestion]); }
