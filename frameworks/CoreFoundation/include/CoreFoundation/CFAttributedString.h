// Strings with attributes for ranges of their characters, which are NSAttributedString.
#ifndef __COREFOUNDATION_CFATTRIBUTEDSTRING__
#define __COREFOUNDATION_CFATTRIBUTEDSTRING__

#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFString.h>

CF_IMPLICIT_BRIDGING_ENABLED

typedef const struct CF_BRIDGED_TYPE(NSAttributedString)
    __CFAttributedString *CFAttributedStringRef;
typedef struct CF_BRIDGED_MUTABLE_TYPE(NSMutableAttributedString)
    __CFAttributedString *CFMutableAttributedStringRef;

CF_EXPORT CFTypeID CFAttributedStringGetTypeID(void);

/// The attributes may be NULL.
CF_EXPORT CFAttributedStringRef CFAttributedStringCreate(CFAllocatorRef allocator,
                                                         CFStringRef string,
                                                         CFDictionaryRef attributes);
CF_EXPORT CFAttributedStringRef CFAttributedStringCreateWithSubstring(CFAllocatorRef allocator,
                                                                      CFAttributedStringRef text,
                                                                      CFRange range);
CF_EXPORT CFAttributedStringRef CFAttributedStringCreateCopy(CFAllocatorRef allocator,
                                                             CFAttributedStringRef text);

/// The capacity is a hint.
CF_EXPORT CFMutableAttributedStringRef CFAttributedStringCreateMutable(CFAllocatorRef allocator,
                                                                       CFIndex capacity);
CF_EXPORT CFMutableAttributedStringRef CFAttributedStringCreateMutableCopy(
    CFAllocatorRef allocator, CFIndex capacity, CFAttributedStringRef text);

CF_EXPORT CFStringRef CFAttributedStringGetString(CFAttributedStringRef text);
CF_EXPORT CFIndex CFAttributedStringGetLength(CFAttributedStringRef text);

/// These say over which range the answer holds, unless that pointer is NULL.
CF_EXPORT CFDictionaryRef CFAttributedStringGetAttributes(CFAttributedStringRef text, CFIndex index,
                                                          CFRange *effective);
CF_EXPORT CFTypeRef CFAttributedStringGetAttribute(CFAttributedStringRef text, CFIndex index,
                                                   CFStringRef name, CFRange *effective);
CF_EXPORT CFDictionaryRef CFAttributedStringGetAttributesAndLongestEffectiveRange(
    CFAttributedStringRef text, CFIndex index, CFRange limit, CFRange *effective);
CF_EXPORT CFTypeRef CFAttributedStringGetAttributeAndLongestEffectiveRange(
    CFAttributedStringRef text, CFIndex index, CFStringRef name, CFRange limit, CFRange *effective);

CF_EXPORT void CFAttributedStringReplaceString(CFMutableAttributedStringRef text, CFRange range,
                                               CFStringRef replacement);
CF_EXPORT void CFAttributedStringReplaceAttributedString(CFMutableAttributedStringRef text,
                                                         CFRange range,
                                                         CFAttributedStringRef replacement);
CF_EXPORT void CFAttributedStringSetAttributes(CFMutableAttributedStringRef text, CFRange range,
                                               CFDictionaryRef attributes, Boolean clears_others);
CF_EXPORT void CFAttributedStringSetAttribute(CFMutableAttributedStringRef text, CFRange range,
                                              CFStringRef name, CFTypeRef value);
CF_EXPORT void CFAttributedStringRemoveAttribute(CFMutableAttributedStringRef text, CFRange range,
                                                 CFStringRef name);
CF_EXPORT void CFAttributedStringBeginEditing(CFMutableAttributedStringRef text);
CF_EXPORT void CFAttributedStringEndEditing(CFMutableAttributedStringRef text);

CF_IMPLICIT_BRIDGING_DISABLED

#endif
