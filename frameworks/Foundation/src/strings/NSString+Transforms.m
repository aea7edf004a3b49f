// Strings mapped to strings by Unicode's rules: case, normal forms, folding and transliteration.

#import <Foundation/NSLocale.h>
#include <unicode/uchar.h>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

#import "strings/folding.h"

NSStringTransform const NSStringTransformLatinToKatakana = @"Latin-Katakana";
NSStringTransform const NSStringTransformLatinToHiragana = @"Latin-Hiragana";
NSStringTransform const NSStringTransformLatinToHangul = @"Latin-Hangul";
NSStringTransform const NSStringTransformLatinToArabic = @"Latin-Arabic";
NSStringTransform const NSStringTransformLatinToHebrew = @"Latin-Hebrew";
NSStringTransform const NSStringTransformLatinToThai = @"Latin-Thai";
NSStringTransform const NSStringTransformLatinToCyrillic = @"Latin-Cyrillic";
NSStringTransform const NSStringTransformLatinToGreek = @"Latin-Greek";
NSStringTransform const NSStringTransformToLatin = @"Any-Latin";
NSStringTransform const NSStringTransformMandarinToLatin = @"Han-Latin";
NSStringTransform const NSStringTransformHiraganaToKatakana = @"Hiragana-Katakana";
NSStringTransform const NSStringTransformFullwidthToHalfwidth = @"Fullwidth-Halfwidth";
NSStringTransform const NSStringTransformToXMLHex = @"[^[:ASCII:]]; Any-Hex/XML";
NSStringTransform const NSStringTransformToUnicodeName = @"[^[:ASCII:]]; Any-Name";
NSStringTransform const NSStringTransformStripCombiningMarks = @"NFD; [:M:] Remove; NFC";
NSStringTransform const NSStringTransformStripDiacritics = @"NFD; [:Mn:] Remove; NFC";

typedef enum { LOWER, UPPER, TITLE } case_t;

static void append_in_case(buffer_t *buffer, text_t text, case_t wanted, const char *locale)
{
    if (!text.is_wide && !buffer->is_wide && !*locale) {
        buffer_reserve(buffer, buffer->length + text.length, false);
        const uint8_t *from = text.units;
        char *to = (char *)buffer->units + buffer->length;
        for (size_t i = 0; i < text.length; i++)
            to[i] = wanted == UPPER || (wanted == TITLE && !i) ? ascii_upper(from[i])
                                                               : ascii_lower(from[i]);
        buffer->length += text.length;
        return;
    }
    append_mapped(
        buffer, text,
        ^(const UChar *from, int32_t length, UChar *to, int32_t room, UErrorCode *status) {
            if (wanted == TITLE)
                return u_strToTitle(to, room, from, length, NULL, locale, status);
            return (wanted == UPPER ? u_strToUpper : u_strToLower)(to, room, from, length, locale,
                                                                   status);
        });
}

static NSString *in_case(NSString *string, case_t wanted, NSLocale *locale)
{
    TEXT_OF(text, string);
    BUFFER(result);
    append_in_case(&result, text, wanted, locale ? icu_locale_name(locale) : "");
    return buffer_string(&result);
}

static NSString *normalized(NSString *string, const UNormalizer2 *(*normalizer)(UErrorCode *))
{
    TEXT_OF(text, string);
    if (!text.is_wide)
        return [[string copy] autorelease];
    BUFFER(result);
    append_normalized(&result, text, normalizer);
    return buffer_string(&result);
}

// A word, for capitals, begins at a letter that has case. Marks and apostrophes do not end it.
static size_t end_of_word(text_t text, size_t index)
{
    for (size_t next = index; next < text.length; index = next) {
        UChar32 character = text_next(text, &next);
        if (!u_hasBinaryProperty(character, UCHAR_CASED) && !extends_segment(character) &&
            character != '\'' && character != 0x2019)
            break;
    }
    return index;
}

@implementation NSString (Transforms)

- (NSString *)uppercaseString
{
    return in_case(self, UPPER, nil);
}

- (NSString *)lowercaseString
{
    return in_case(self, LOWER, nil);
}

- (NSString *)capitalizedString
{
    return [self capitalizedStringWithLocale:nil];
}

- (NSString *)localizedUppercaseString
{
    return [self uppercaseStringWithLocale:[NSLocale currentLocale]];
}

- (NSString *)localizedLowercaseString
{
    return [self lowercaseStringWithLocale:[NSLocale currentLocale]];
}

- (NSString *)localizedCapitalizedString
{
    return [self capitalizedStringWithLocale:[NSLocale currentLocale]];
}

- (NSString *)uppercaseStringWithLocale:(NSLocale *)locale
{
    return in_case(self, UPPER, locale);
}

- (NSString *)lowercaseStringWithLocale:(NSLocale *)locale
{
    return in_case(self, LOWER, locale);
}

- (NSString *)capitalizedStringWithLocale:(NSLocale *)locale
{
    const char *name = icu_locale_name(locale);
    TEXT_OF(text, self);
    BUFFER(result);
    for (size_t start = 0, end = 0; start < text.length; start = end) {
        if (u_hasBinaryProperty(text_next(text, &end), UCHAR_CASED)) {
            end = end_of_word(text, end);
            append_in_case(&result, text_slice(text, start, end), TITLE, name);
        } else {
            buffer_append(&result, text_slice(text, start, end));
        }
    }
    return buffer_string(&result);
}

- (NSString *)decomposedStringWithCanonicalMapping
{
    return normalized(self, unorm2_getNFDInstance);
}

- (NSString *)precomposedStringWithCanonicalMapping
{
    return normalized(self, unorm2_getNFCInstance);
}

- (NSString *)decomposedStringWithCompatibilityMapping
{
    return normalized(self, unorm2_getNFKDInstance);
}

- (NSString *)precomposedStringWithCompatibilityMapping
{
    return normalized(self, unorm2_getNFKCInstance);
}

- (NSString *)stringByFoldingWithOptions:(NSStringCompareOptions)options locale:(NSLocale *)locale
{
    TEXT_OF(text, self);
    BUFFER(result);
    fold(&result, text, options | NSLiteralSearch | folding_of_locale(locale));
    return buffer_string(&result);
}

- (NSString *)stringByApplyingTransform:(NSStringTransform)transform reverse:(BOOL)reverse
{
    TEXT_OF(name, transform);
    TEXT_OF(text, self);
    BUFFER(wide_name);
    BUFFER(result);
    UErrorCode opening = U_ZERO_ERROR;
    UTransliterator *transliterator =
        utrans_openU(text_widen(name, &wide_name), name.length,
                     reverse ? UTRANS_REVERSE : UTRANS_FORWARD, NULL, 0, NULL, &opening);
    if (U_FAILURE(opening))
        return nil;
    bool is_done = append_mapped(
        &result, text,
        ^(const UChar *from, int32_t length, UChar *to, int32_t room, UErrorCode *status) {
            int32_t limit = length;
            u_memcpy(to, from, length);
            utrans_transUChars(transliterator, to, &length, room, 0, &limit, status);
            return length;
        });
    utrans_close(transliterator);
    return is_done ? buffer_string(&result) : nil;
}

@end
