// Strings from plain C, with no autorelease pool: encodings, searching, changing and tokens.
// FLAGS: -framework CoreFoundation
// LEVELS: -O1

#include "parts/text.h"

static const CFStringRef mixed = CFSTR("aé🌍z");

static CFRange whole(CFStringRef string) { return CFRangeMake(0, CFStringGetLength(string)); }

static void check_bytes(CFStringEncoding encoding, UInt8 loss, bool external, CFIndex room,
                        CFIndex units, const char *expected)
{
    UInt8 bytes[32];
    CFIndex used;
    CHECK_EQUAL(CFStringGetBytes(mixed, whole(mixed), encoding, loss, external, bytes, room, &used),
                units);
    for (CFIndex i = 0; i < used; i++)
        note("%02x", bytes[i]);
    CHECK_NOTES(expected);
}

static void check_encodings(void)
{
    check_bytes(kCFStringEncodingUTF8, 0, false, 32, 5, "61 c3 a9 f0 9f 8c 8d 7a");
    check_bytes(kCFStringEncodingUTF8, 0, false, 6, 2, "61 c3 a9");
    check_bytes(kCFStringEncodingASCII, 0, false, 32, 1, "61");
    check_bytes(kCFStringEncodingMacRoman, '?', false, 32, 5, "61 8e 3f 7a");
    check_bytes(kCFStringEncodingISOLatin1, 0xbf, false, 32, 5, "61 e9 bf 7a");
    check_bytes(kCFStringEncodingUTF16, 0, true, 6, 2, "ff fe 61 00 e9 00");
    check_bytes(kCFStringEncodingUTF32BE, 0, true, 4, 1, "00 00 00 61");
    CHECK_OWNED(
        CFStringCreateWithBytes(NULL, (const UInt8 *)"\0a", 2, kCFStringEncodingUTF16, true), "a");
    CHECK_OWNED(CFStringCreateWithBytes(NULL, (const UInt8 *)"a", 2, kCFStringEncodingUTF16, false),
                "a");
    CHECK_OWNED(CFStringCreateWithCString(NULL, "\x93\xfa\x96\x7b", kCFStringEncodingShiftJIS),
                "日本");
    CHECK_OWNED(CFStringCreateWithCString(NULL, "\xd6\xd0", kCFStringEncodingGB_18030_2000), "中");
    CHECK_OWNED(CFStringCreateWithCString(NULL, "\xc3", kCFStringEncodingUTF8), NULL);
    CHECK_OWNED(CFStringCreateWithCString(NULL, "\x93", kCFStringEncodingShiftJIS), NULL);
    CHECK_OWNED(CFStringCreateWithCStringNoCopy(NULL, strdup("mine"), kCFStringEncodingASCII,
                                                kCFAllocatorMalloc),
                "mine");
    char text[9];
    CHECK(!CFStringGetCString(mixed, text, 8, kCFStringEncodingUTF8) &&
          CFStringGetFileSystemRepresentation(mixed, text, 9));
    CHECK(!CFStringCreateExternalRepresentation(NULL, mixed, kCFStringEncodingASCII, 0));

    for (const CFStringEncoding *each = CFStringGetListOfAvailableEncodings();
         *each != kCFStringEncodingInvalidId; each++) {
        bool is_korean = *each == kCFStringEncodingISO_2022_KR || *each == kCFStringEncodingEUC_KR;
        CFStringRef sample = is_korean                               ? CFSTR("a 한")
                             : *each == kCFStringEncodingISO_2022_JP ? CFSTR("a 日")
                                                                     : CFSTR("a 1");
        CFDataRef data = CFStringCreateExternalRepresentation(NULL, sample, *each, 0);
        CHECK(data && CFDataGetLength(data) <= CFStringGetMaximumSizeForEncoding(4, *each));
        CFStringRef back = CFStringCreateFromExternalRepresentation(NULL, data, *each);
        CHECK(back && CFEqual(back, sample) && CFStringIsEncodingAvailable(*each));
        CHECK_EQUAL(CFStringConvertNSStringEncodingToEncoding(
                        CFStringConvertEncodingToNSStringEncoding(*each)),
                    *each);
        CHECK_EQUAL(CFStringConvertIANACharSetNameToEncoding(
                        CFStringConvertEncodingToIANACharSetName(*each)),
                    *each);
        CFRelease(data), CFRelease(back);
    }
    CHECK_TEXT(
        CFStringConvertEncodingToIANACharSetName(CFStringConvertNSStringEncodingToEncoding(4)),
        "utf-8");
    CHECK_TEXT(CFStringGetNameOfEncoding(CFStringGetSystemEncoding()), "Unicode (UTF-8)");
    CHECK_EQUAL(CFStringConvertEncodingToNSStringEncoding(kCFStringEncodingGB_18030_2000),
                0x80000632);
    CHECK_EQUAL(CFStringConvertIANACharSetNameToEncoding(CFSTR("Latin1")),
                kCFStringEncodingISOLatin1);
    CHECK_EQUAL(CFStringConvertIANACharSetNameToEncoding(CFSTR("nonsense")),
                kCFStringEncodingInvalidId);
    CHECK(CFStringGetSmallestEncoding(mixed) == kCFStringEncodingUTF16 &&
          !CFStringIsEncodingAvailable(0x7777));
}

static void check_reading(void)
{
    CHECK_STRING(CFStringGetCStringPtr(CFSTR("plain"), kCFStringEncodingUTF8), "plain");
    CHECK(!CFStringGetCStringPtr(mixed, kCFStringEncodingUTF8) &&
          CFStringGetCharactersPtr(mixed)[1] == 0xe9);
    UniChar pair[2];
    CHECK(CFStringGetSurrogatePairForLongCharacter(0x1f30d, pair) &&
          pair[1] == CFStringGetCharacterAtIndex(mixed, 3));
    CHECK_EQUAL(CFStringGetLongCharacterForSurrogatePair(pair[0], pair[1]), 0x1f30d);
    CHECK_OWNED(CFStringCreateWithCharacters(NULL, pair, 2), "🌍");
    CHECK_OWNED(CFStringCreateWithSubstring(NULL, mixed,
                                            CFStringGetRangeOfComposedCharactersAtIndex(mixed, 3)),
                "🌍");
    CHECK_OWNED(CFStringCreateWithFormat(NULL, NULL, CFSTR("%@ %d %s"), mixed, 2, "c"),
                "aé🌍z 2 c");
    CHECK(CFStringGetIntValue(CFSTR(" -12x")) == -12 &&
          CFStringGetDoubleValue(CFSTR("2.5")) == 2.5);
    CFIndex start, end, contents;
    CFStringGetLineBounds(CFSTR("a\nbc\r\nd"), CFRangeMake(3, 0), &start, &end, &contents);
    CHECK(start == 2 && end == 6 && contents == 4);
    CFArrayRef parts = CFStringCreateArrayBySeparatingStrings(NULL, CFSTR("a,,b"), CFSTR(","));
    CHECK_OWNED(CFStringCreateByCombiningStrings(NULL, parts, CFSTR("+")), "a++b");
    CFRelease(parts);

    CHECK_EQUAL(CFStringCompare(CFSTR("a10"), CFSTR("a9"), 0), kCFCompareLessThan);
    CHECK_EQUAL(CFStringCompare(CFSTR("a10"), CFSTR("a9"), kCFCompareNumerically),
                kCFCompareGreaterThan);
    CHECK_EQUAL(CFStringCompare(CFSTR("abc"), CFSTR("ABC"), kCFCompareCaseInsensitive),
                kCFCompareEqualTo);
    CHECK(CFStringCompare(CFSTR("é"), CFSTR("e\u0301"), 0) &&
          !CFStringCompare(CFSTR("é"), CFSTR("e\u0301"), kCFCompareNonliteral));
    CFStringRef text = CFSTR("one two One");
    CHECK_RANGE(CFStringFind(text, CFSTR("one"), kCFCompareBackwards | kCFCompareCaseInsensitive),
                8, 3);
    CHECK_RANGE(CFStringFind(text, CFSTR("three"), 0), kCFNotFound, 0);
    CHECK(CFStringHasPrefix(text, CFSTR("one")) && !CFStringHasSuffix(text, CFSTR("one")));
    CFRange found;
    CHECK(CFStringFindCharacterFromSet(
        text, CFCharacterSetGetPredefined(kCFCharacterSetUppercaseLetter), whole(text), 0, &found));
    CHECK_RANGE(found, 8, 1);
    CFArrayRef results =
        CFStringCreateArrayWithFindResults(NULL, text, CFSTR("ne"), whole(text), 0);
    CHECK_EQUAL(CFArrayGetCount(results), 2);
    CHECK_RANGE(*(const CFRange *)CFArrayGetValueAtIndex(results, 1), 9, 2);
    CFRelease(results);
}

static void check_changing(void)
{
    CFMutableStringRef text = CFStringCreateMutable(NULL, 0);
#define CHECK_CHANGE(before, call, after) \
    (CFStringReplaceAll(text, CFSTR(before)), call, CHECK_TEXT(text, after))
    CHECK_CHANGE("a", CFStringAppend(text, text), "aa");
    CHECK_CHANGE("a", CFStringAppendFormat(text, NULL, CFSTR("%02d"), 1), "a01");
    CHECK_CHANGE("a", CFStringAppendCString(text, "\xe9", kCFStringEncodingISOLatin1), "aé");
    CHECK_CHANGE("a", CFStringAppendCharacters(text, (UniChar[]){'b'}, 1), "ab");
    CHECK_CHANGE("ac", CFStringInsert(text, 1, CFSTR("b")), "abc");
    CHECK_CHANGE("abc", CFStringDelete(text, CFRangeMake(0, 2)), "c");
    CHECK_CHANGE("a", CFStringPad(text, CFSTR(". "), 5, 1), "a . .");
    CHECK_CHANGE("abc", CFStringPad(text, NULL, 2, 0), "ab");
    CHECK_CHANGE("ababcab", CFStringTrim(text, CFSTR("ab")), "c");
    CHECK_CHANGE(" \ta b\n", CFStringTrimWhitespace(text), "a b");
    CHECK_CHANGE(
        "a.b.c",
        CHECK_EQUAL(CFStringFindAndReplace(text, CFSTR("."), CFSTR(".."), whole(text), 0), 2),
        "a..b..c");
    CHECK_CHANGE("ÉI", CFStringLowercase(text, NULL), "éi");
    CHECK_CHANGE("two words", CFStringCapitalize(text, NULL), "Two Words");
    CFLocaleRef turkish = CFLocaleCreate(NULL, CFSTR("tr"));
    CHECK_CHANGE("i", CFStringUppercase(text, turkish), "İ");
    CFRelease(turkish);
    CHECK_CHANGE(
        "É", CFStringFold(text, kCFCompareCaseInsensitive | kCFCompareDiacriticInsensitive, NULL),
        "e");
    CHECK_CHANGE("é", CFStringNormalize(text, kCFStringNormalizationFormD), "e\u0301");
    CHECK_CHANGE("ﬁe\u0301", CFStringNormalize(text, kCFStringNormalizationFormKC), "fié");

    CHECK_CHANGE("aé", CFStringTransform(text, NULL, kCFStringTransformToXMLHex, false), "a&#xE9;");
    CHECK_CHANGE("a&#xE9;", CFStringTransform(text, NULL, kCFStringTransformToXMLHex, true), "aé");
    CHECK_CHANGE("aé", CFStringTransform(text, NULL, kCFStringTransformToUnicodeName, false),
                 "a\\N{LATIN SMALL LETTER E WITH ACUTE}");
    CHECK_CHANGE("café", CFStringTransform(text, NULL, kCFStringTransformStripDiacritics, false),
                 "cafe");
    CFRange range = {1, 1};
    CHECK_CHANGE("中中", CFStringTransform(text, &range, kCFStringTransformMandarinLatin, false),
                 "中zhōng");
    CHECK_RANGE(range, 1, 5);
    CHECK(!CFStringTransform(text, NULL, CFSTR("No-Such"), false));

    CFStringPad(text, CFSTR("xyz"), 200, 0);
    CFStringInlineBuffer window;
    CFStringInitInlineBuffer(text, &window, CFRangeMake(10, 150));
    for (CFIndex i = 150; i >= 0; i--)
        CHECK_EQUAL(CFStringGetCharacterFromInlineBuffer(&window, i),
                    i < 150 ? CFStringGetCharacterAtIndex(text, 10 + i) : 0);
    CFRelease(text);
}

static void check_tokens(CFOptionFlags unit, const char *expected)
{
    CFStringRef text = CFSTR("--It's 42, sir. Go!");
    CFStringTokenizerRef tokenizer =
        CFStringTokenizerCreate(NULL, text, CFRangeMake(2, 17), unit, NULL);
    while (CFStringTokenizerAdvanceToNextToken(tokenizer)) {
        CFStringRef token = CFStringCreateWithSubstring(
            NULL, text, CFStringTokenizerGetCurrentTokenRange(tokenizer));
        note("[%s]", utf8(token));
        CFRelease(token);
    }
    CHECK_NOTES(expected);
    CHECK_RANGE(CFStringTokenizerGetCurrentTokenRange(tokenizer), kCFNotFound, 0);
    if (unit == kCFStringTokenizerUnitWord) {
        CHECK(!CFStringTokenizerGoToTokenAtIndex(tokenizer, 6));
        CHECK(CFStringTokenizerGoToTokenAtIndex(tokenizer, 8) &
              kCFStringTokenizerTokenHasHasNumbersMask);
        CHECK_RANGE(CFStringTokenizerGetCurrentTokenRange(tokenizer), 7, 2);
    }
    CFStringTokenizerSetString(tokenizer, NULL, CFRangeMake(0, -1));
    CHECK(!CFStringTokenizerAdvanceToNextToken(tokenizer));
    CFRelease(tokenizer);
}

static void check_entities(void)
{
    CFDictionaryRef more =
        CFDictionaryCreate(NULL, (const void *[]){CFSTR("eacute")}, (const void *[]){CFSTR("é")}, 1,
                           &kCFTypeDictionaryKeyCallBacks, &kCFTypeDictionaryValueCallBacks);
    CHECK_OWNED(CFXMLCreateStringByEscapingEntities(NULL, CFSTR("<é & 🌍>!"), more),
                "&lt;&eacute; &amp; 🌍&gt;!");
    CHECK_OWNED(
        CFXMLCreateStringByUnescapingEntities(NULL, CFSTR("&amp;lt;&#65;&#x1F30D;&eacute;"), more),
        "&lt;A🌍é");
    CHECK_OWNED(
        CFXMLCreateStringByUnescapingEntities(NULL, CFSTR("a & b &x; &#; &#x110000;"), NULL),
        "a & b &x; &#; &#x110000;");
    CFRelease(more);
    CHECK_OWNED(CFStringCreateWithCString(NULL, "&AOk-", kCFStringEncodingUTF7_IMAP), "é");
}

int main(void)
{
    check_encodings();
    check_entities();
    check_reading();
    check_changing();
    check_tokens(kCFStringTokenizerUnitWord, "[It's] [42] [sir] [Go]");
    check_tokens(kCFStringTokenizerUnitSentence, "[It's 42, sir. ] [Go!]");
    check_tokens(kCFStringTokenizerUnitLineBreak, "[It's ] [42, ] [sir. ] [Go!]");
    CHECK_LOGS("aé🌍z\n", CFShow(mixed));
}
