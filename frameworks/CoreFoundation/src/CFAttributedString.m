// Attributed strings. Each function is one of Foundation's methods.
#import "bridge.h"

#import <Foundation/Foundation.h>

// The two kinds of range have one layout.
#define RANGE_POINTER(range) ((NSRange *)(range))

static NSAttributedString *object_of(CFAttributedStringRef text) { return (id)text; }

CFTypeID CFAttributedStringGetTypeID(void) { return TYPE_ID(NSAttributedString); }

CFAttributedStringRef CFAttributedStringCreate(CFAllocatorRef allocator, CFStringRef string,
                                               CFDictionaryRef attributes)
{
    return CREATED([[NSAttributedString alloc] initWithString:(id)string
                                                   attributes:(id)attributes]);
}

CFAttributedStringRef CFAttributedStringCreateWithSubstring(CFAllocatorRef allocator,
                                                            CFAttributedStringRef text,
                                                            CFRange range)
{
    return OWNED([object_of(text) attributedSubstringFromRange:NS_RANGE(range)]);
}

CFAttributedStringRef CFAttributedStringCreateCopy(CFAllocatorRef allocator,
                                                   CFAttributedStringRef text)
{
    return CREATED([object_of(text) copy]);
}

CFMutableAttributedStringRef CFAttributedStringCreateMutable(CFAllocatorRef allocator,
                                                             CFIndex capacity)
{
    return CREATED([[NSMutableAttributedString alloc] initWithString:@""]);
}

CFMutableAttributedStringRef CFAttributedStringCreateMutableCopy(CFAllocatorRef allocator,
                                                                 CFIndex capacity,
                                                                 CFAttributedStringRef text)
{
    return CREATED([object_of(text) mutableCopy]);
}

CFStringRef CFAttributedStringGetString(CFAttributedStringRef text)
{
    return BORROWED(text, object_of(text).string);
}

CFIndex CFAttributedStringGetLength(CFAttributedStringRef text)
{
    return POOLED(object_of(text).length);
}

CFDictionaryRef CFAttributedStringGetAttributes(CFAttributedStringRef text, CFIndex index,
                                                CFRange *effective)
{
    return BORROWED(text, [object_of(text) attributesAtIndex:index
                                              effectiveRange:RANGE_POINTER(effective)]);
}

CFTypeRef CFAttributedStringGetAttribute(CFAttributedStringRef text, CFIndex index,
                                         CFStringRef name, CFRange *effective)
{
    return POOLED([object_of(text) attribute:(id)name
                                     atIndex:index
                              effectiveRange:RANGE_POINTER(effective)]);
}

CFDictionaryRef CFAttributedStringGetAttributesAndLongestEffectiveRange(CFAttributedStringRef text,
                                                                        CFIndex index,
                                                                        CFRange limit,
                                                                        CFRange *effective)
{
    return BORROWED(text, [object_of(text) attributesAtIndex:index
                                       longestEffectiveRange:RANGE_POINTER(effective)
                                                     inRange:NS_RANGE(limit)]);
}

CFTypeRef CFAttributedStringGetAttributeAndLongestEffectiveRange(CFAttributedStringRef text,
                                                                 CFIndex index, CFStringRef name,
                                                                 CFRange limit, CFRange *effective)
{
    return POOLED([object_of(text) attribute:(id)name
                                     atIndex:index
                       longestEffectiveRange:RANGE_POINTER(effective)
                                     inRange:NS_RANGE(limit)]);
}

void CFAttributedStringReplaceString(CFMutableAttributedStringRef text, CFRange range,
                                     CFStringRef replacement)
{
    @autoreleasepool {
        [(id)text replaceCharactersInRange:NS_RANGE(range) withString:(id)replacement];
    }
}

void CFAttributedStringReplaceAttributedString(CFMutableAttributedStringRef text, CFRange range,
                                               CFAttributedStringRef replacement)
{
    @autoreleasepool {
        [(id)text replaceCharactersInRange:NS_RANGE(range) withAttributedString:(id)replacement];
    }
}

void CFAttributedStringSetAttributes(CFMutableAttributedStringRef text, CFRange range,
                                     CFDictionaryRef attributes, Boolean clears_others)
{
    @autoreleasepool {
        if (clears_others)
            [(id)text setAttributes:(id)attributes range:NS_RANGE(range)];
        else
            [(id)text addAttributes:(id)attributes range:NS_RANGE(range)];
    }
}

void CFAttributedStringSetAttribute(CFMutableAttributedStringRef text, CFRange range,
                                    CFStringRef name, CFTypeRef value)
{
    @autoreleasepool {
        [(id)text addAttribute:(id)name value:(id)value range:NS_RANGE(range)];
    }
}

void CFAttributedStringRemoveAttribute(CFMutableAttributedStringRef text, CFRange range,
                                       CFStringRef name)
{
    @autoreleasepool {
        [(id)text removeAttribute:(id)name range:NS_RANGE(range)];
    }
}

void CFAttributedStringBeginEditing(CFMutableAttributedStringRef text) { [(id)text beginEditing]; }

void CFAttributedStringEndEditing(CFMutableAttributedStringRef text)
{
    @autoreleasepool {
        [(id)text endEditing];
    }
}
