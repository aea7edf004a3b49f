// The other types from plain C, with no autorelease pool.
// FLAGS: -framework CoreFoundation
// LEVELS: -O1

#include "parts/text.h"

#include <sys/stat.h>

static void check_numbers(void)
{
    CFNumberRef big = CFNumberCreate(NULL, kCFNumberLongLongType, &(long long){(1LL << 53) + 1});
    CFNumberRef half = CFNumberCreate(NULL, kCFNumberFloatType, &(float){-2.5});
    CHECK(CFNumberGetType(big) == kCFNumberSInt64Type && CFNumberGetByteSize(big) == 8 &&
          !CFNumberIsFloatType(big));
    CHECK(CFNumberGetType(half) == kCFNumberFloat32Type && CFNumberIsFloatType(half));
    int integer;
    double real;
    CFIndex index;
    CHECK(CFNumberGetValue(big, kCFNumberCFIndexType, &index) && index == (1LL << 53) + 1);
    CHECK(!CFNumberGetValue(big, kCFNumberIntType, &integer) && integer == 1);
    CHECK(!CFNumberGetValue(big, kCFNumberDoubleType, &real) && real == 0x1p53);
    CHECK(!CFNumberGetValue(half, kCFNumberIntType, &integer) && integer == -2);
    CHECK(CFNumberGetValue(half, kCFNumberCGFloatType, &real) && real == -2.5);
    CHECK(CFNumberGetValue(kCFNumberNaN, kCFNumberDoubleType, &real) && isnan(real));
    CFNumberRef ascending[] = {kCFNumberNegativeInfinity, half, kCFNumberNaN, big,
                               kCFNumberPositiveInfinity};
    for (int i = 0; i < 5; i++)
        for (int j = 0; j < 5; j++)
            CHECK_EQUAL(CFNumberCompare(ascending[i], ascending[j], NULL), (i > j) - (i < j));
    CHECK(!CFNumberCreate(NULL, 99, &real) && CFBooleanGetValue(kCFBooleanTrue) &&
          !CFBooleanGetValue(kCFBooleanFalse));
    CFRelease(big), CFRelease(half);

    CHECK(CFSwapInt32HostToBig(1) == 1 << 24 && CFSwapInt16LittleToHost(1) == 1);
    CHECK(CFConvertFloatHostToSwapped(1).v == 0x803f &&
          CFConvertDoubleSwappedToHost(CFConvertDoubleHostToSwapped(0.1)) == 0.1);
}

static void note_free(void *block, void *info) { note("%s frees %s", (char *)info, (char *)block); }
static void note_release(const void *info) { note("%s ends", (const char *)info); }

static void check_data(void)
{
    CFAllocatorRef allocator = CFAllocatorCreate(
        NULL,
        &(CFAllocatorContext){.info = "it", .release = note_release, .deallocate = note_free});
    CFDataRef lent = CFDataCreateWithBytesNoCopy(NULL, (const UInt8 *)"abcab", 5, allocator);
    CFRelease(allocator);
    CFMutableDataRef data = CFDataCreateMutableCopy(NULL, 0, lent);
    CHECK_NOTES("");
    CFRelease(lent);
    CHECK_NOTES("it frees abcab it ends");

    CFDataRef wanted = CFDataCreateWithBytesNoCopy(NULL, (const UInt8 *)"ab", 2, kCFAllocatorNull);
    CHECK_RANGE(CFDataFind(data, wanted, CFRangeMake(0, 5), kCFDataSearchBackwards), 3, 2);
    CHECK_RANGE(CFDataFind(data, wanted, CFRangeMake(1, 4), kCFDataSearchAnchored), kCFNotFound, 0);
    CFDataReplaceBytes(data, CFRangeMake(1, 1), (const UInt8 *)"XY", 2);
    CFDataDeleteBytes(data, CFRangeMake(3, 2));
    CFDataIncreaseLength(data, 1);
    CFDataGetMutableBytePtr(data)[0] = 'A';
    char bytes[5];
    CFDataGetBytes(data, CFRangeMake(0, CFDataGetLength(data)), (UInt8 *)bytes);
    CHECK_STRING(bytes, "AXYb");
    CFRelease(data), CFRelease(wanted);

    char *block =
        CFAllocatorReallocate(NULL, CFAllocatorAllocate(CFAllocatorGetDefault(), 1, 0), 100, 0);
    CHECK(block && !CFAllocatorReallocate(kCFAllocatorMalloc, block, 0, 0) &&
          !CFAllocatorAllocate(kCFAllocatorNull, 1, 0));
}

static void check_dates_and_identifiers(void)
{
    CFDateRef early = CFDateCreate(NULL, 1.5), now = CFDateCreate(NULL, CFAbsoluteTimeGetCurrent());
    CHECK(CFDateCompare(early, now, NULL) == kCFCompareLessThan &&
          CFDateGetAbsoluteTime(early) == 1.5);
    CHECK(CFDateGetTimeIntervalSinceDate(now, early) + kCFAbsoluteTimeIntervalSince1970 <
          time(NULL) + 1);
    CFRelease(early), CFRelease(now);

    CFUUIDRef uuid =
                  CFUUIDCreateWithBytes(NULL, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15),
              other = CFUUIDCreate(NULL);
    CHECK_OWNED(CFUUIDCreateString(NULL, uuid), "00010203-0405-0607-0809-0A0B0C0D0E0F");
    CHECK(CFUUIDGetUUIDBytes(uuid).byte9 == 9 && !CFEqual(uuid, other) &&
          !CFUUIDCreateFromString(NULL, CFSTR("no")));
#define CONSTANT(last) \
    CFUUIDGetConstantUUIDWithBytes(NULL, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, last)
    CHECK(CFEqual(CONSTANT(15), uuid) && CONSTANT(15) != CONSTANT(16));
    CFUUIDRef constant = CONSTANT(15);
    CHECK(constant == CONSTANT(15));
    CFRelease(uuid), CFRelease(other);

    CFLocaleRef locale = CFLocaleCreate(NULL, CFSTR("de_CH"));
    CHECK_TEXT(CFLocaleGetIdentifier(locale), "de_CH");
    CHECK_TEXT(CFLocaleGetValue(locale, kCFLocaleCountryCode), "CH");
    CHECK_OWNED(CFLocaleCopyDisplayNameForPropertyValue(locale, kCFLocaleLanguageCode, CFSTR("fr")),
                "Französisch");
    CFDictionaryRef parts = CFLocaleCreateComponentsFromLocaleIdentifier(NULL, CFSTR("de_CH"));
    CHECK_OWNED(CFLocaleCreateLocaleIdentifierFromComponents(NULL, parts), "de_CH");
    CFArrayRef codes = CFLocaleCopyISOCountryCodes();
    CHECK(CFArrayContainsValue(codes, CFRangeMake(0, CFArrayGetCount(codes)), CFSTR("CH")));
    CHECK_EQUAL(CFLocaleGetLanguageCharacterDirection(CFSTR("he")),
                kCFLocaleLanguageDirectionRightToLeft);
    CFRelease(locale), CFRelease(parts), CFRelease(codes);

    CFMutableCharacterSetRef set = CFCharacterSetCreateMutable(NULL);
    CFCharacterSetAddCharactersInRange(set, CFRangeMake('0', 20));
    CFCharacterSetRemoveCharactersInString(set, CFSTR("5"));
    CFCharacterSetIntersect(set, CFCharacterSetGetPredefined(kCFCharacterSetDecimalDigit));
    CFCharacterSetInvert(set);
    CHECK(!CFCharacterSetIsCharacterMember(set, '4') && CFCharacterSetIsCharacterMember(set, '5') &&
          CFCharacterSetIsLongCharacterMember(set, 'A'));
    CFRelease(set);
}

static void check_url(CFURLRef url, const char *expected)
{
    CFURLRef absolute = CFURLCopyAbsoluteURL(url);
    CHECK_TEXT(CFURLGetString(absolute), expected);
    CFRelease(absolute), CFRelease(url);
}

static void check_urls(void)
{
    CFURLRef url = CFURLCreateWithString(
        NULL, CFSTR("http://me:pw@example.test:81/a%20b/c.txt?q=%41%26#top"), NULL);
    CHECK_OWNED(CFURLCopyScheme(url), "http");
    CHECK_OWNED(CFURLCopyNetLocation(url), "me:pw@example.test:81");
    CHECK_OWNED(CFURLCopyHostName(url), "example.test");
    CHECK_OWNED(CFURLCopyUserName(url), "me");
    CHECK_OWNED(CFURLCopyPassword(url), "pw");
    CHECK_OWNED(CFURLCopyPath(url), "/a%20b/c.txt");
    CHECK_OWNED(CFURLCopyFileSystemPath(url, kCFURLPOSIXPathStyle), "/a b/c.txt");
    CHECK_OWNED(CFURLCopyPathExtension(url), "txt");
    CHECK_OWNED(CFURLCopyQueryString(url, NULL), "q=%41%26");
    CHECK_OWNED(CFURLCopyQueryString(url, CFSTR("&")), "q=A%26");
    CHECK_OWNED(CFURLCopyFragment(url, CFSTR("")), "top");
    CHECK(CFURLGetPortNumber(url) == 81 && !CFURLHasDirectoryPath(url) && !CFURLGetBaseURL(url));
    CFRelease(url);
    url = CFURLCreateWithString(NULL, CFSTR("http://example.test/a/b"), NULL);
    check_url(CFURLCreateWithBytes(NULL, (const UInt8 *)"\xe9", 1, kCFStringEncodingISOLatin1, url),
              "http://example.test/a/%E9");
    CFRelease(url);

    CFURLRef drive =
        CFURLCreateWithFileSystemPath(NULL, CFSTR("C:\\a b\\c"), kCFURLWindowsPathStyle, false);
    CHECK_OWNED(CFURLCopyFileSystemPath(drive, kCFURLWindowsPathStyle), "C:\\a b\\c");
    check_url(drive, "file:///C:/a%20b/c");

    url = CFURLCreateFromFileSystemRepresentation(NULL, (const UInt8 *)"/no/é", 6, true);
    CHECK(CFURLHasDirectoryPath(url) && CFURLGetPortNumber(url) == -1 &&
          !CFURLCopyQueryString(url, NULL));
    char path[16];
    CHECK(CFURLGetFileSystemRepresentation(url, true, (UInt8 *)path, sizeof path));
    CHECK_STRING(path, "/no/é");
    check_url(CFURLCreateCopyAppendingPathComponent(NULL, url, CFSTR("a b"), false),
              "file:///no/%C3%A9/a%20b");
    check_url(CFURLCreateWithFileSystemPathRelativeToBase(NULL, CFSTR("a:?"), kCFURLPOSIXPathStyle,
                                                          true, url),
              "file:///no/%C3%A9/a%3A%3F/");
    check_url(CFURLCreateCopyDeletingLastPathComponent(NULL, url), "file:///no/");
    CFErrorRef error = NULL;
    CHECK(!CFURLResourceIsReachable(url, &error) && error);
    CFRelease(url), CFRelease(error);

    CHECK_OWNED(CFURLCreateStringByAddingPercentEscapes(NULL, CFSTR("a b/🌍%#&"), CFSTR("#"),
                                                        CFSTR("&"), kCFStringEncodingUTF8),
                "a%20b/%F0%9F%8C%8D%25#%26");
    CHECK_OWNED(CFURLCreateStringByAddingPercentEscapes(NULL, CFSTR("é"), NULL, NULL,
                                                        kCFStringEncodingASCII),
                NULL);
    CHECK_OWNED(CFURLCreateStringByReplacingPercentEscapes(NULL, CFSTR("%c3%A9%20🌍"), CFSTR("")),
                "é 🌍");
    CHECK_OWNED(CFURLCreateStringByReplacingPercentEscapes(NULL, CFSTR("%c3x"), CFSTR("")), NULL);
    CHECK_OWNED(CFURLCreateStringByReplacingPercentEscapes(NULL, CFSTR("%4"), CFSTR("")), NULL);
}

static void check_property_lists_and_bundles(void)
{
    CFMutableDictionaryRef list = CFDictionaryCreateMutable(NULL, 0, &kCFTypeDictionaryKeyCallBacks,
                                                            &kCFTypeDictionaryValueCallBacks);
    CFDictionarySetValue(list, kCFBundleIdentifierKey, CFSTR("test.example.é"));
    CFDictionarySetValue(list, kCFBundleVersionKey, CFSTR("7"));
    CFDictionarySetValue(list, CFSTR("flag"), kCFBooleanTrue);
    mkdir("Test.bundle", 0777);
    for (CFPropertyListFormat format = kCFPropertyListBinaryFormat_v1_0, found; format;
         format -= 100) {
        CFDataRef data = CFPropertyListCreateData(NULL, list, format, 0, NULL);
        CFPropertyListRef back = CFPropertyListCreateWithData(
            NULL, data, kCFPropertyListMutableContainers, &found, NULL);
        CHECK(CFEqual(back, list) && found == format &&
              CFDictionaryGetValue(back, CFSTR("flag")) == kCFBooleanTrue);
        CFDictionaryRemoveAllValues((void *)back);
        FILE *file = fopen("Test.bundle/Info.plist", "w");
        CHECK(fwrite(CFDataGetBytePtr(data), CFDataGetLength(data), 1, file) == 1 &&
              fclose(file) == 0);
        CFRelease(data), CFRelease(back);
    }
    CFPropertyListRef copy =
        CFPropertyListCreateDeepCopy(NULL, list, kCFPropertyListMutableContainersAndLeaves);
    CFStringAppend((void *)CFDictionaryGetValue(copy, kCFBundleVersionKey), CFSTR("1"));
    CHECK(!CFEqual(copy, list) && CFPropertyListIsValid(copy, kCFPropertyListXMLFormat_v1_0));

    CFErrorRef error;
    CFDictionarySetValue(list, CFSTR("flag"), kCFNull);
    CHECK(!CFPropertyListCreateData(NULL, list, kCFPropertyListXMLFormat_v1_0, 0, &error));
    CHECK(CFErrorGetCode(error) == kCFPropertyListWriteStreamError &&
          CFEqual(CFErrorGetDomain(error), kCFErrorDomainCocoa));
    CFRelease(error);
    CFDataRef broken = CFDataCreate(NULL, (const UInt8 *)"{ a = ", 6);
    CHECK(!CFPropertyListCreateWithData(NULL, broken, 0, NULL, &error) &&
          CFErrorGetCode(error) == kCFPropertyListReadCorruptError);
    CFRelease(error), CFRelease(broken), CFRelease(copy), CFRelease(list);

    CFURLRef url =
        CFURLCreateWithFileSystemPath(NULL, CFSTR("Test.bundle"), kCFURLPOSIXPathStyle, true);
    CFBundleRef bundle = CFBundleCreate(NULL, url);
    CHECK_TEXT(CFBundleGetIdentifier(bundle), "test.example.é");
    CHECK_TEXT(CFBundleGetValueForInfoDictionaryKey(bundle, kCFBundleVersionKey), "7");
    CFURLRef resource = CFBundleCopyResourceURL(bundle, CFSTR("Info"), CFSTR("plist"), NULL);
    CHECK_OWNED(CFURLCopyLastPathComponent(resource), "Info.plist");
    CHECK_OWNED(CFCopyLocalizedString(CFSTR("untranslated"), "a comment"), "untranslated");
    CFRelease(resource), CFRelease(bundle), CFRelease(url);
}

static CFComparisonResult compare_trees(const void *left, const void *right, void *unused)
{
    (void)unused;
    CFTreeContext first, second;
    CFTreeGetContext((CFTreeRef)left, &first);
    CFTreeGetContext((CFTreeRef)right, &second);
    return CFStringCompare(first.info, second.info, 0);
}

static CFTreeRef create_tree(CFStringRef name)
{
    return CFTreeCreate(NULL, &(CFTreeContext){0, (void *)name, CFRetain, CFRelease, NULL});
}

static void check_trees(void)
{
    CFTreeRef root = create_tree(CFSTR("root")), a = create_tree(CFSTR("a")),
              b = create_tree(CFSTR("b")), c = create_tree(CFSTR("c")), children[3];
    CFTreeAppendChild(root, a);
    CFTreePrependChild(root, c);
    CFTreeInsertSibling(c, b);
    CFTreeGetChildren(root, children);
    CHECK(children[0] == c && children[1] == b && children[2] == a && CFTreeFindRoot(a) == root);
    CFTreeSortChildren(root, compare_trees, NULL);
    CFTreeRemove(b);
    CHECK(CFTreeGetFirstChild(root) == a && CFTreeGetNextSibling(a) == c);
    CHECK(!CFTreeGetNextSibling(c) && !CFTreeGetParent(b) && CFGetTypeID(b) == CFTreeGetTypeID());
    CFRelease(root);
    for (int i = 0; i < 3; i++) {
        CHECK(!CFTreeGetParent(children[i]) && CFGetRetainCount(children[i]) == 1);
        CFRelease(children[i]);
    }
}

static void check_attributed_strings(void)
{
    CFMutableAttributedStringRef text = CFAttributedStringCreateMutable(NULL, 0);
    CFAttributedStringReplaceString(text, CFRangeMake(0, 0), CFSTR("ripe pears"));
    CFAttributedStringSetAttribute(text, CFRangeMake(2, 6), CFSTR("bold"), kCFBooleanTrue);
    CFAttributedStringRemoveAttribute(text, CFRangeMake(2, 1), CFSTR("bold"));
    CFAttributedStringRef part =
        CFAttributedStringCreateWithSubstring(NULL, text, CFRangeMake(1, 8));
    CFRelease(text);
    CHECK_TEXT(CFAttributedStringGetString(part), "ipe pear");
    CFRange range, all = CFRangeMake(0, CFAttributedStringGetLength(part));
    CHECK(CFAttributedStringGetAttributeAndLongestEffectiveRange(part, 4, CFSTR("bold"), all,
                                                                 &range) == kCFBooleanTrue);
    CHECK(range.location == 2 && range.length == 5);
    CHECK_EQUAL(CFDictionaryGetCount(CFAttributedStringGetAttributes(part, 0, NULL)), 0);
    CHECK(CFGetTypeID(part) == CFAttributedStringGetTypeID());
    CFRelease(part);
}

int main(void)
{
    check_numbers();
    check_data();
    check_dates_and_identifiers();
    check_urls();
    check_property_lists_and_bundles();
    check_trees();
    check_attributed_strings();
}
