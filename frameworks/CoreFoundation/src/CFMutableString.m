// Changing strings.
#import "bridge.h"

#import <Foundation/Foundation.h>

CFMutableStringRef CFStringCreateMutable(CFAllocatorRef allocator, CFIndex maximum_length)
{
    return CREATED([NSMutableString new]);
}
CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef allocator, CFIndex maximum_length,
                                             CFStringRef string)
{
    return CREATED([(id)string mutableCopy]);
}

void CFStringReplace(CFMutableStringRef string, CFRange range, CFStringRef replacement)
{
    @autoreleasepool {
        [(NSMutableString *)string
            replaceCharactersInRange:NS_RANGE(range)
                          withString:replacement == string ? [[(id)string copy] autorelease]
                                                           : (id)replacement];
    }
}

void CFStringReplaceAll(CFMutableStringRef string, CFStringRef replacement)
{
    CFStringReplace(string, CFRangeMake(0, CFStringGetLength(string)), replacement);
}
void CFStringInsert(CFMutableStringRef string, CFIndex index, CFStringRef inserted)
{
    CFStringReplace(string, CFRangeMake(index, 0), inserted);
}
void CFStringDelete(CFMutableStringRef string, CFRange range)
{
    CFStringReplace(string, range, (CFStringRef) @"");
}
void CFStringAppend(CFMutableStringRef string, CFStringRef appended)
{
    CFStringInsert(string, CFStringGetLength(string), appended);
}

static void append_and_release(CFMutableStringRef string, CFStringRef appended)
{
    if (appended) {
        CFStringAppend(string, appended);
        CFRelease(appended);
    }
}

void CFStringAppendCharacters(CFMutableStringRef string, const UniChar *characters, CFIndex length)
{
    append_and_release(string, CFStringCreateWithCharacters(NULL, characters, length));
}
void CFStringAppendCString(CFMutableStringRef string, const char *text, CFStringEncoding encoding)
{
    append_and_release(string, CFStringCreateWithCString(NULL, text, encoding));
}

void CFStringAppendFormat(CFMutableStringRef string, CFDictionaryRef options, CFStringRef format,
                          ...)
{
    va_list arguments;
    va_start(arguments, format);
    CFStringAppendFormatAndArguments(string, options, format, arguments);
    va_end(arguments);
}

void CFStringAppendFormatAndArguments(CFMutableStringRef string, CFDictionaryRef options,
                                      CFStringRef format, va_list arguments)
{
    append_and_release(string,
                       CFStringCreateWithFormatAndArguments(NULL, options, format, arguments));
}

// Gives the string a value that is computed from it, as `text`.
#define REWRITE(string, ...) \
    @autoreleasepool { \
        NSString *text = (id)(string); \
        CFStringReplaceAll(string, (CFStringRef)(__VA_ARGS__)); \
    }

void CFStringPad(CFMutableStringRef string, CFStringRef padding, CFIndex length, CFIndex index)
{
    REWRITE(string, length <= CFStringGetLength(string) ? [text substringToIndex:length]
                                                        : [text stringByPaddingToLength:length
                                                                             withString:(id)padding
                                                                        startingAtIndex:index])
}

void CFStringTrim(CFMutableStringRef string, CFStringRef trimmed)
{
    CFIndex length = CFStringGetLength(string), step = CFStringGetLength(trimmed);
    CFRange kept = {0, length};
    while (CFStringFindWithOptions(string, trimmed, kept, kCFCompareAnchored, NULL))
        kept = CFRangeMake(kept.location + step, kept.length - step);
    while (CFStringFindWithOptions(string, trimmed, kept, kCFCompareAnchored | kCFCompareBackwards,
                                   NULL))
        kept.length -= step;
    REWRITE(string, [text substringWithRange:NS_RANGE(kept)])
}

void CFStringTrimWhitespace(CFMutableStringRef string)
{
    REWRITE(string,
            [text stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet])
}

void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale)
{
    REWRITE(string, [text lowercaseStringWithLocale:(id)locale])
}
void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale)
{
    REWRITE(string, [text uppercaseStringWithLocale:(id)locale])
}
void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale)
{
    REWRITE(string, [text capitalizedStringWithLocale:(id)locale])
}
void CFStringFold(CFMutableStringRef string, CFStringCompareFlags flags, CFLocaleRef locale)
{
    REWRITE(string, [text stringByFoldingWithOptions:flags locale:(id)locale])
}

void CFStringNormalize(CFMutableStringRef string, CFStringNormalizationForm form)
{
    REWRITE(string,
            form == kCFStringNormalizationFormD    ? text.decomposedStringWithCanonicalMapping
            : form == kCFStringNormalizationFormKD ? text.decomposedStringWithCompatibilityMapping
            : form == kCFStringNormalizationFormC  ? text.precomposedStringWithCanonicalMapping
                                                   : text.precomposedStringWithCompatibilityMapping)
}
