#import "strings/folding.h"

#import <Foundation/NSLocale.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>

const char *icu_locale_name(id locale)
{
    if (locale && ![locale isKindOfClass:[NSLocale class]])
        locale = [NSLocale currentLocale];
    const char *name = [[locale localeIdentifier] UTF8String];
    return name ? name : "";
}

NSStringCompareOptions folding_of_locale(NSLocale *locale)
{
    const char *name = icu_locale_name(locale);
    return strcspn(name, "_-@") == 2 && (!strncmp(name, "tr", 2) || !strncmp(name, "az", 2))
               ? FOLD_AS_TURKISH
               : 0;
}

bool append_mapped(buffer_t *buffer, text_t text, NS_NOESCAPE icu_mapping_t mapping)
{
    BUFFER(widened);
    const unichar *units = text_widen(text, &widened);
    for (size_t needed = text.length;;) {
        buffer_reserve(buffer, buffer->length + needed, true);
        size_t room = MIN(buffer->capacity / sizeof(unichar) - buffer->length, INT32_MAX);
        UErrorCode status = U_ZERO_ERROR;
        needed =
            mapping(units, text.length, (unichar *)buffer->units + buffer->length, room, &status);
        if (status != U_BUFFER_OVERFLOW_ERROR) {
            buffer->length += U_SUCCESS(status) ? needed : 0;
            return U_SUCCESS(status);
        }
    }
}

void append_normalized(buffer_t *buffer, text_t text,
                       const UNormalizer2 *(*normalizer)(UErrorCode *))
{
    append_mapped(
        buffer, text,
        ^(const UChar *from, int32_t length, UChar *to, int32_t room, UErrorCode *status) {
            return unorm2_normalize(normalizer(status), from, length, to, room, status);
        });
}

// Below the first mark, each character decomposes by itself, into fewer than four units. ICU is
// asked once for each. False if the text has any other character.
static bool append_decomposed_latin(buffer_t *buffer, text_t text)
{
    enum { FIRST_COMPOSED = 0xc0, FIRST_MARK = 0x300 };
    static uint64_t decompositions[FIRST_MARK - FIRST_COMPOSED];
    for (size_t i = 0; i < text.length; i++)
        if (text_at(text, i) >= FIRST_MARK)
            return false;
    buffer_reserve(buffer, buffer->length + 3 * text.length, true);
    unichar *end = (unichar *)buffer->units + buffer->length;
    for (size_t i = 0; i < text.length; i++) {
        unichar unit = text_at(text, i);
        if (unit < FIRST_COMPOSED) {
            *end++ = unit;
            continue;
        }
        uint64_t *known = &decompositions[unit - FIRST_COMPOSED];
        uint64_t packed = __atomic_load_n(known, __ATOMIC_RELAXED);
        if (!packed) {
            UErrorCode status = U_ZERO_ERROR;
            unichar units[4] = {0};
            unorm2_normalize(unorm2_getNFDInstance(&status), &unit, 1, units, 4, &status);
            memcpy(&packed, units, sizeof packed);
            __atomic_store_n(known, packed, __ATOMIC_RELAXED);
        }
        for (; packed; packed >>= 16)
            *end++ = (unichar)packed;
    }
    buffer->length = end - (unichar *)buffer->units;
    return true;
}

bool extends_segment(UChar32 character)
{
    return U_GET_GC_MASK(character) & U_GC_M_MASK ||
           (character >= 0x1160 && character <= 0x11ff) || // Hangul's vowels and finals
           character == 0xff9e || character == 0xff9f;     // the voicing of narrow kana
}

static void fold_width(buffer_t *folded, text_t text)
{
    for (size_t i = 0; i < text.length;) {
        UChar32 character = text_next(text, &i);
        int type = u_getIntPropertyValue(character, UCHAR_DECOMPOSITION_TYPE);
        if (type == U_DT_WIDE || type == U_DT_NARROW) {
            UErrorCode status = U_ZERO_ERROR;
            UChar usual[2] = {character};
            unorm2_getRawDecomposition(unorm2_getNFKDInstance(&status), character, usual, 2,
                                       &status);
            character = usual[0];
        }
        buffer_append_character(folded, character);
    }
}

// Marks are diacritics on Latin, Greek and Cyrillic. In other scripts they are vowels and the like.
static void fold_diacritics(buffer_t *folded, text_t text)
{
    enum { END_OF_CYRILLIC = 0x530 };
    for (size_t start = 0, end; start < text.length; start = end) {
        end = segment_end(text, start);
        text_t segment = text_slice(text, start, end);
        BUFFER(decomposed);
        if (segment.length > 1 || text_at(segment, 0) >= 0xc0)
            append_normalized(&decomposed, segment, unorm2_getNFDInstance);
        if (decomposed.length && text_at(buffer_text(&decomposed), 0) < END_OF_CYRILLIC)
            segment = text_slice(buffer_text(&decomposed), 0, 1);
        buffer_append(folded, segment);
    }
}

void fold(buffer_t *folded, text_t text, NSStringCompareOptions options)
{
    if (!text.is_wide && !(options & FOLD_AS_TURKISH)) {
        size_t start = folded->length;
        buffer_append(folded, text);
        for (size_t i = 0; options & NSCaseInsensitiveSearch && i < text.length; i++)
            ((char *)folded->units)[(start + i) << folded->is_wide] = ascii_lower(text_at(text, i));
        return;
    }
    BUFFER(without_width);
    BUFFER(without_case);
    BUFFER(without_diacritics);
    if (options & NSWidthInsensitiveSearch) {
        fold_width(&without_width, text);
        text = buffer_text(&without_width);
    }
    if (options & NSCaseInsensitiveSearch) {
        uint32_t rules = options & FOLD_AS_TURKISH ? U_FOLD_CASE_EXCLUDE_SPECIAL_I : 0;
        append_mapped(
            &without_case, text,
            ^(const UChar *from, int32_t length, UChar *to, int32_t room, UErrorCode *status) {
                return u_strFoldCase(to, room, from, length, rules, status);
            });
        text = buffer_text(&without_case);
    }
    if (options & NSDiacriticInsensitiveSearch) {
        fold_diacritics(&without_diacritics, text);
        text = buffer_text(&without_diacritics);
    }
    if (options & NSLiteralSearch)
        buffer_append(folded, text);
    else if (!append_decomposed_latin(folded, text))
        append_normalized(folded, text, unorm2_getNFDInstance);
}
