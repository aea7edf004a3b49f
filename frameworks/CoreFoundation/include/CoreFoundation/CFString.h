// Strings, which are NSString. An index counts UTF-16 units, and a maximum length is a hint.
#ifndef __COREFOUNDATION_CFSTRING__
#define __COREFOUNDATION_CFSTRING__

#include <CoreFoundation/CFArray.h>
#include <CoreFoundation/CFCharacterSet.h>
#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFLocale.h>
#include <CoreFoundation/CFStringEncoding.h>
#include <stdarg.h>

CF_IMPLICIT_BRIDGING_ENABLED

/// A string constant, which the compiler lays out and nothing frees.
#define CFSTR(literal) ((CFStringRef)__builtin___CFStringMakeConstantString("" literal ""))

typedef CF_OPTIONS(CFOptionFlags, CFStringCompareFlags) {
    kCFCompareCaseInsensitive = 1,
    kCFCompareBackwards = 4,
    kCFCompareAnchored = 8,
    kCFCompareNonliteral = 16,
    kCFCompareLocalized = 32,
    kCFCompareNumerically = 64,
    kCFCompareDiacriticInsensitive = 128,
    kCFCompareWidthInsensitive = 256,
    kCFCompareForcedOrdering = 512,
};

typedef CF_ENUM(CFIndex, CFStringNormalizationForm) {
    kCFStringNormalizationFormD,
    kCFStringNormalizationFormKD,
    kCFStringNormalizationFormC,
    kCFStringNormalizationFormKC,
};

CF_EXPORT CFTypeID CFStringGetTypeID(void);

CF_EXPORT CFStringRef CFStringCreateWithCharacters(CFAllocatorRef allocator,
                                                   const UniChar *characters, CFIndex length);

/// A NoCopy function of strings does copy, and gives the caller's buffer to `deallocator` at once.
CF_EXPORT CFStringRef CFStringCreateWithCharactersNoCopy(CFAllocatorRef allocator,
                                                         const UniChar *characters, CFIndex length,
                                                         CFAllocatorRef deallocator);

CF_EXPORT CFStringRef CFStringCreateCopy(CFAllocatorRef allocator, CFStringRef string);

CF_EXPORT CFStringRef CFStringCreateWithSubstring(CFAllocatorRef allocator, CFStringRef string,
                                                  CFRange range);

/// `options` is NULL, or a locale's dictionary.
CF_EXPORT CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator, CFDictionaryRef options,
                                               CFStringRef format, ...) CF_FORMAT_FUNCTION(3, 4);

CF_EXPORT CFStringRef CFStringCreateWithFormatAndArguments(CFAllocatorRef allocator,
                                                           CFDictionaryRef options,
                                                           CFStringRef format, va_list arguments)
    CF_FORMAT_FUNCTION(3, 0);
CF_EXPORT CFStringRef CFStringCreateByCombiningStrings(CFAllocatorRef allocator, CFArrayRef strings,
                                                       CFStringRef separator);
CF_EXPORT CFArrayRef CFStringCreateArrayBySeparatingStrings(CFAllocatorRef allocator,
                                                            CFStringRef string,
                                                            CFStringRef separator);
CF_EXPORT CFIndex CFStringGetLength(CFStringRef string);
CF_EXPORT UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index);
CF_EXPORT void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *characters);

/// These two give NULL unless the string is a CFSTR whose own text has that form.
CF_EXPORT const UniChar *CFStringGetCharactersPtr(CFStringRef string);

CF_EXPORT const char *CFStringGetCStringPtr(CFStringRef string, CFStringEncoding encoding);
CF_EXPORT SInt32 CFStringGetIntValue(CFStringRef string);
CF_EXPORT double CFStringGetDoubleValue(CFStringRef string);

CF_EXPORT CFRange CFStringGetRangeOfComposedCharactersAtIndex(CFStringRef string, CFIndex index);

/// The lines or paragraphs that the range touches. Any of the results may be NULL.
CF_EXPORT void CFStringGetLineBounds(CFStringRef string, CFRange range, CFIndex *start,
                                     CFIndex *end, CFIndex *contents_end);

CF_EXPORT void CFStringGetParagraphBounds(CFStringRef string, CFRange range, CFIndex *start,
                                          CFIndex *end, CFIndex *contents_end);

CF_EXPORT CFComparisonResult CFStringCompare(CFStringRef string, CFStringRef other,
                                             CFStringCompareFlags flags);

/// The range is a part of the first string.
CF_EXPORT CFComparisonResult CFStringCompareWithOptions(CFStringRef string, CFStringRef other,
                                                        CFRange range, CFStringCompareFlags flags);

CF_EXPORT CFComparisonResult CFStringCompareWithOptionsAndLocale(CFStringRef string,
                                                                 CFStringRef other, CFRange range,
                                                                 CFStringCompareFlags flags,
                                                                 CFLocaleRef locale);

/// The location is kCFNotFound if there is no match.
CF_EXPORT CFRange CFStringFind(CFStringRef string, CFStringRef wanted, CFStringCompareFlags flags);

CF_EXPORT Boolean CFStringFindWithOptions(CFStringRef string, CFStringRef wanted, CFRange range,
                                          CFStringCompareFlags flags, CFRange *result);
CF_EXPORT Boolean CFStringFindWithOptionsAndLocale(CFStringRef string, CFStringRef wanted,
                                                   CFRange range, CFStringCompareFlags flags,
                                                   CFLocaleRef locale, CFRange *result);
CF_EXPORT Boolean CFStringFindCharacterFromSet(CFStringRef string, CFCharacterSetRef set,
                                               CFRange range, CFStringCompareFlags flags,
                                               CFRange *result);
CF_EXPORT Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix);
CF_EXPORT Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix);

/// An array of pointers to CFRange, in the order of the search. NULL if there is no match.
CF_EXPORT CFArrayRef CFStringCreateArrayWithFindResults(CFAllocatorRef allocator,
                                                        CFStringRef string, CFStringRef wanted,
                                                        CFRange range, CFStringCompareFlags flags);

/// Returns the number of replacements.
CF_EXPORT CFIndex CFStringFindAndReplace(CFMutableStringRef string, CFStringRef wanted,
                                         CFStringRef replacement, CFRange range,
                                         CFStringCompareFlags flags);

CF_EXPORT CFMutableStringRef CFStringCreateMutable(CFAllocatorRef allocator,
                                                   CFIndex maximum_length);
CF_EXPORT CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef allocator,
                                                       CFIndex maximum_length, CFStringRef string);

CF_EXPORT void CFStringReplace(CFMutableStringRef string, CFRange range, CFStringRef replacement);
CF_EXPORT void CFStringReplaceAll(CFMutableStringRef string, CFStringRef replacement);
CF_EXPORT void CFStringInsert(CFMutableStringRef string, CFIndex index, CFStringRef inserted);
CF_EXPORT void CFStringDelete(CFMutableStringRef string, CFRange range);
CF_EXPORT void CFStringAppend(CFMutableStringRef string, CFStringRef appended);

CF_EXPORT void CFStringAppendCharacters(CFMutableStringRef string, const UniChar *characters,
                                        CFIndex length);
CF_EXPORT void CFStringAppendCString(CFMutableStringRef string, const char *text,
                                     CFStringEncoding encoding);

CF_EXPORT void CFStringAppendFormat(CFMutableStringRef string, CFDictionaryRef options,
                                    CFStringRef format, ...) CF_FORMAT_FUNCTION(3, 4);
CF_EXPORT void CFStringAppendFormatAndArguments(CFMutableStringRef string, CFDictionaryRef options,
                                                CFStringRef format, va_list arguments)
    CF_FORMAT_FUNCTION(3, 0);

/// Cuts the string to that length, or fills it up with repeats of `padding`, from `index` in the
/// first.
CF_EXPORT void CFStringPad(CFMutableStringRef string, CFStringRef padding, CFIndex length,
                           CFIndex index);

/// Removes every repeat of `trimmed` from both ends.
CF_EXPORT void CFStringTrim(CFMutableStringRef string, CFStringRef trimmed);

CF_EXPORT void CFStringTrimWhitespace(CFMutableStringRef string);

/// A locale of NULL means the rules that Unicode has for all languages.
CF_EXPORT void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale);
CF_EXPORT void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale);
CF_EXPORT void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale);
CF_EXPORT void CFStringFold(CFMutableStringRef string, CFStringCompareFlags flags,
                            CFLocaleRef locale);

CF_EXPORT void CFStringNormalize(CFMutableStringRef string, CFStringNormalizationForm form);

CF_EXPORT const CFStringRef kCFStringTransformStripCombiningMarks;
CF_EXPORT const CFStringRef kCFStringTransformStripDiacritics;
CF_EXPORT const CFStringRef kCFStringTransformToLatin;
CF_EXPORT const CFStringRef kCFStringTransformFullwidthHalfwidth;
CF_EXPORT const CFStringRef kCFStringTransformLatinKatakana;
CF_EXPORT const CFStringRef kCFStringTransformLatinHiragana;
CF_EXPORT const CFStringRef kCFStringTransformHiraganaKatakana;
CF_EXPORT const CFStringRef kCFStringTransformMandarinLatin;
CF_EXPORT const CFStringRef kCFStringTransformLatinHangul;
CF_EXPORT const CFStringRef kCFStringTransformLatinArabic;
CF_EXPORT const CFStringRef kCFStringTransformLatinHebrew;
CF_EXPORT const CFStringRef kCFStringTransformLatinThai;
CF_EXPORT const CFStringRef kCFStringTransformLatinCyrillic;
CF_EXPORT const CFStringRef kCFStringTransformLatinGreek;
CF_EXPORT const CFStringRef kCFStringTransformToXMLHex;
CF_EXPORT const CFStringRef kCFStringTransformToUnicodeName;

/// Takes one of those, or any identifier of an ICU transform. `range` is NULL for the whole string,
/// or else is changed to the range of the result. False if there is no such transform.
CF_EXPORT Boolean CFStringTransform(CFMutableStringRef string, CFRange *range,
                                    CFStringRef transform, Boolean reverse);

/// A window on a part of a string, for reading it character by character.
typedef struct {
    UniChar buffer[64];
    CFStringRef theString;
    CFRange rangeToBuffer;
    CFIndex bufferedRangeStart, bufferedRangeEnd;
} CFStringInlineBuffer;

CF_INLINE void CFStringInitInlineBuffer(CFStringRef string, CFStringInlineBuffer *window,
                                        CFRange range)
{
    window->theString = string;
    window->rangeToBuffer = range;
    window->bufferedRangeStart = window->bufferedRangeEnd = 0;
}

/// The index counts from the start of the range. 0 outside the range.
CF_INLINE UniChar CFStringGetCharacterFromInlineBuffer(CFStringInlineBuffer *window, CFIndex index)
{
    if (index < 0 || index >= window->rangeToBuffer.length)
        return 0;
    if (index < window->bufferedRangeStart || index >= window->bufferedRangeEnd) {
        const CFIndex room = sizeof window->buffer / sizeof(UniChar);
        CFIndex start = index - index % room, left = window->rangeToBuffer.length - start;
        CFIndex length = left < room ? left : room;
        CFStringGetCharacters(window->theString,
                              CFRangeMake(window->rangeToBuffer.location + start, length),
                              window->buffer);
        window->bufferedRangeStart = start;
        window->bufferedRangeEnd = start + length;
    }
    return window->buffer[index - window->bufferedRangeStart];
}

CF_INLINE Boolean CFStringIsSurrogateHighCharacter(UniChar unit)
{
    return (unit & 0xfc00) == 0xd800;
}
CF_INLINE Boolean CFStringIsSurrogateLowCharacter(UniChar unit)
{
    return (unit & 0xfc00) == 0xdc00;
}

CF_INLINE UTF32Char CFStringGetLongCharacterForSurrogatePair(UniChar high, UniChar low)
{
    return 0x10000 + ((high & 0x3ffU) << 10 | (low & 0x3ffU));
}

/// False for a character that takes one unit, which is then the first.
CF_INLINE Boolean CFStringGetSurrogatePairForLongCharacter(UTF32Char character, UniChar *units)
{
    Boolean is_pair = character > 0xffff && character <= 0x10ffff;
    if (units)
        units[0] = (UniChar)(is_pair ? 0xd800 + ((character - 0x10000) >> 10) : character);
    if (units && is_pair)
        units[1] = (UniChar)(0xdc00 + (character & 0x3ff));
    return is_pair;
}

CF_IMPLICIT_BRIDGING_DISABLED

#endif
