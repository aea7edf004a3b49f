// Transliteration, by ICU. A transform's name is its identifier there.
#import "bridge.h"

#include <unicode/utrans.h>

const CFStringRef kCFStringTransformStripCombiningMarks = CFSTR("NFD; [:Mark:] Remove; NFC");
const CFStringRef kCFStringTransformStripDiacritics = CFSTR("NFD; [:Nonspacing_Mark:] Remove; NFC");
const CFStringRef kCFStringTransformToLatin = CFSTR("Any-Latin");
const CFStringRef kCFStringTransformFullwidthHalfwidth = CFSTR("Fullwidth-Halfwidth");
const CFStringRef kCFStringTransformLatinKatakana = CFSTR("Latin-Katakana");
const CFStringRef kCFStringTransformLatinHiragana = CFSTR("Latin-Hiragana");
const CFStringRef kCFStringTransformHiraganaKatakana = CFSTR("Hiragana-Katakana");
const CFStringRef kCFStringTransformMandarinLatin = CFSTR("Han-Latin");
const CFStringRef kCFStringTransformLatinHangul = CFSTR("Latin-Hangul");
const CFStringRef kCFStringTransformLatinArabic = CFSTR("Latin-Arabic");
const CFStringRef kCFStringTransformLatinHebrew = CFSTR("Latin-Hebrew");
const CFStringRef kCFStringTransformLatinThai = CFSTR("Latin-Thai");
const CFStringRef kCFStringTransformLatinCyrillic = CFSTR("Latin-Cyrillic");
const CFStringRef kCFStringTransformLatinGreek = CFSTR("Latin-Greek");
const CFStringRef kCFStringTransformToXMLHex = CFSTR("[^\\u0020-\\u007E]; Any-Hex/XML");
const CFStringRef kCFStringTransformToUnicodeName = CFSTR("[^\\u0020-\\u007E]; Any-Name");

Boolean CFStringTransform(CFMutableStringRef string, CFRange *range, CFStringRef transform,
                          Boolean reverse)
{
    CFRange part = range ? *range : CFRangeMake(0, CFStringGetLength(string));
    bridge_check_range(__func__, part, CFStringGetLength(string));
    UErrorCode status = U_ZERO_ERROR;
    UniChar *name = bridge_copy_characters(transform, CFRangeMake(0, CFStringGetLength(transform)));
    UTransliterator *rules =
        utrans_openU(name, CFStringGetLength(transform), reverse ? UTRANS_REVERSE : UTRANS_FORWARD,
                     NULL, 0, NULL, &status);
    free(name);
    if (U_FAILURE(status))
        return false;

    // ICU works in place, and says how much room it needs only by failing.
    UniChar *text = NULL;
    int32_t length = part.length;
    do {
        int32_t room = 2 * length + 16, limit = length = part.length;
        text = bridge_reallocate(text, room, sizeof *text);
        CFStringGetCharacters(string, part, text);
        status = U_ZERO_ERROR;
        utrans_transUChars(rules, text, &length, room, 0, &limit, &status);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    utrans_close(rules);

    if (U_SUCCESS(status)) {
        CFStringRef result = CFStringCreateWithCharacters(NULL, text, length);
        CFStringReplace(string, part, result);
        CFRelease(result);
        if (range)
            range->length = length;
    }
    free(text);
    return U_SUCCESS(status);
}
