// Errors.
#import "bridge.h"

#import <Foundation/Foundation.h>

CFTypeID CFErrorGetTypeID(void) { return TYPE_ID(NSError); }

CFErrorRef CFErrorCreate(CFAllocatorRef allocator, CFErrorDomain domain, CFIndex code,
                         CFDictionaryRef info)
{
    return CREATED([[NSError alloc] initWithDomain:(id)domain
                                              code:code
                                          userInfo:[[(id)info copy] autorelease]]);
}

CFErrorRef CFErrorCreateWithUserInfoKeysAndValues(CFAllocatorRef allocator, CFErrorDomain domain,
                                                  CFIndex code, const void *const *keys,
                                                  const void *const *values, CFIndex count)
{
    return POOLED(CFErrorCreate(allocator, domain, code,
                                (CFDictionaryRef)[NSDictionary dictionaryWithObjects:(id *)values
                                                                             forKeys:(id *)keys
                                                                               count:count]));
}

CFErrorDomain CFErrorGetDomain(CFErrorRef error)
{
    return BORROWED(error, [(NSError *)error domain]);
}
CFIndex CFErrorGetCode(CFErrorRef error) { return [(NSError *)error code]; }

CFDictionaryRef CFErrorCopyUserInfo(CFErrorRef error)
{
    return OWNED([(NSError *)error userInfo] ?: [NSDictionary dictionary]);
}
CFStringRef CFErrorCopyDescription(CFErrorRef error)
{
    return OWNED([(NSError *)error localizedDescription]);
}
CFStringRef CFErrorCopyFailureReason(CFErrorRef error)
{
    return OWNED([(NSError *)error localizedFailureReason]);
}
CFStringRef CFErrorCopyRecoverySuggestion(CFErrorRef error)
{
    return OWNED([(NSError *)error localizedRecoverySuggestion]);
}
