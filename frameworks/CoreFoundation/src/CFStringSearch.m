// Comparing strings, and searching in them.
#import "bridge.h"

#import <Foundation/Foundation.h>

// The two share their bits, but Core Foundation is literal unless told otherwise, and Foundation is
// not.
static NSStringCompareOptions options_for(CFStringCompareFlags flags)
{
    const CFStringCompareFlags loose = kCFCompareNonliteral | kCFCompareLocalized |
                                       kCFCompareDiacriticInsensitive | kCFCompareWidthInsensitive;
    return (flags & ~(kCFCompareNonliteral | kCFCompareLocalized)) |
           (flags & loose ? 0 : NSLiteralSearch);
}

static NSLocale *locale_for(CFStringCompareFlags flags, CFLocaleRef locale)
{
    return (id)locale ?: flags & kCFCompareLocalized ? NSLocale.currentLocale : nil;
}

static Boolean report(NSRange found, CFRange *result)
{
    if (found.location != NSNotFound && result)
        *result = CFRangeMake(found.location, found.length);
    return found.location != NSNotFound;
}

CFComparisonResult CFStringCompare(CFStringRef string, CFStringRef other,
                                   CFStringCompareFlags flags)
{
    return CFStringCompareWithOptions(string, other, CFRangeMake(0, CFStringGetLength(string)),
                                      flags);
}

CFComparisonResult CFStringCompareWithOptions(CFStringRef string, CFStringRef other, CFRange range,
                                              CFStringCompareFlags flags)
{
    return CFStringCompareWithOptionsAndLocale(string, other, range, flags, NULL);
}

CFComparisonResult CFStringCompareWithOptionsAndLocale(CFStringRef string, CFStringRef other,
                                                       CFRange range, CFStringCompareFlags flags,
                                                       CFLocaleRef locale)
{
    return (CFComparisonResult)POOLED([(NSString *)string compare:(id)other
                                                          options:options_for(flags)
                                                            range:NS_RANGE(range)
                                                           locale:locale_for(flags, locale)]);
}

CFRange CFStringFind(CFStringRef string, CFStringRef wanted, CFStringCompareFlags flags)
{
    CFRange result = {kCFNotFound, 0};
    CFStringFindWithOptions(string, wanted, CFRangeMake(0, CFStringGetLength(string)), flags,
                            &result);
    return result;
}

Boolean CFStringFindWithOptions(CFStringRef string, CFStringRef wanted, CFRange range,
                                CFStringCompareFlags flags, CFRange *result)
{
    return CFStringFindWithOptionsAndLocale(string, wanted, range, flags, NULL, result);
}

Boolean CFStringFindWithOptionsAndLocale(CFStringRef string, CFStringRef wanted, CFRange range,
                                         CFStringCompareFlags flags, CFLocaleRef locale,
                                         CFRange *result)
{
    return CFStringGetLength(wanted) > 0 &&
           report(POOLED([(NSString *)string rangeOfString:(id)wanted
                                                   options:options_for(flags)
                                                     range:NS_RANGE(range)
                                                    locale:locale_for(flags, locale)]),
                  result);
}

Boolean CFStringFindCharacterFromSet(CFStringRef string, CFCharacterSetRef set, CFRange range,
                                     CFStringCompareFlags flags, CFRange *result)
{
    return report(POOLED([(NSString *)string rangeOfCharacterFromSet:(id)set
                                                             options:options_for(flags)
                                                               range:NS_RANGE(range)]),
                  result);
}

Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix)
{
    return CFStringFind(string, prefix, kCFCompareAnchored).length > 0;
}
Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix)
{
    return CFStringFind(string, suffix, kCFCompareAnchored | kCFCompareBackwards).length > 0;
}

static void free_range(CFAllocatorRef allocator, const void *range) { free((void *)range); }
static Boolean equal_ranges(const void *left, const void *right)
{
    return memcmp(left, right, sizeof(CFRange)) == 0;
}

CFArrayRef CFStringCreateArrayWithFindResults(CFAllocatorRef allocator, CFStringRef string,
                                              CFStringRef wanted, CFRange range,
                                              CFStringCompareFlags flags)
{
    CFMutableArrayRef results = NULL;
    for (CFRange found; CFStringFindWithOptions(string, wanted, range, flags, &found);) {
        results = results
                      ?: CFArrayCreateMutable(
                             allocator, 0,
                             &(CFArrayCallBacks){.release = free_range, .equal = equal_ranges});
        CFArrayAppendValue(results,
                           memcpy(bridge_reallocate(NULL, 1, sizeof found), &found, sizeof found));
        CFIndex after = found.location + found.length;
        range = flags & kCFCompareBackwards
                    ? CFRangeMake(range.location, found.location - range.location)
                    : CFRangeMake(after, range.location + range.length - after);
    }
    return results;
}

CFIndex CFStringFindAndReplace(CFMutableStringRef string, CFStringRef wanted,
                               CFStringRef replacement, CFRange range, CFStringCompareFlags flags)
{
    if (CFStringGetLength(wanted) == 0)
        return 0;
    return POOLED([(NSMutableString *)string replaceOccurrencesOfString:(id)wanted
                                                             withString:(id)replacement
                                                                options:options_for(flags)
                                                                  range:NS_RANGE(range)]);
}
