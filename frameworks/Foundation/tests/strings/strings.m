// What the methods of strings answer on a Mac.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/expect.h"
#import <objc/runtime.h>

static NSLocale *locale(NSString *name) { return [NSLocale localeWithLocaleIdentifier:name]; }

static void formats(void)
{
    CHECK_FORMAT(@"-7 4294967295 -9223372036854775808", @"%d %u %lld", -7, -1, LLONG_MIN);
    CHECK_FORMAT(@"[  5|5  |005|+5|ff|0XFF|-1]", @"[%3d|%-3d|%03d|%+d|%x|%#X|%hhd]", 5, 5, 5, 5,
                 255, 255, (char)-1);
    CHECK_FORMAT(@"1.50 1e+10   2.5 nan 0.5", @"%.2f %g %*.*f %f %.1Lf", 1.5, 1e10, 5, 1, 2.5, -NAN,
                 0.5L);
    CHECK_FORMAT(@"0x0 0x10 (null) (null) 100%", @"%p %p %@ %s 100%%", NULL, (void *)16, nil,
                 (char *)NULL);
    CHECK_FORMAT(@"é|  é|ab|x中中", @"%s|%3s|%.2s|%c%C%S", "é", "é", "abc", 'x', (unichar)0x4e2d,
                 (const unichar *)u"中");
    CHECK_FORMAT(@"2.5 b 1 b", @"%3$.1f %2$@ %1$d %2$@", 1, @"b", 2.5);
    CHECK_EQUAL(([NSString stringWithFormat:@"%400d|%.400f", 1, 1.0].length), 803);
    CHECK_SAME(([[NSString alloc] initWithFormat:@"%d %.1f %x"
                                          locale:locale(@"de_DE"), 1234567, 1000.25, 4096]),
               @"1.234.567 1.000,2 1000");
    NSMutableString *text = [@"ab" mutableCopy];
    [text appendFormat:@"%@%@", text, text];
    CHECK_SAME(text, @"ababab");
    CHECK_SAME([NSString stringWithFormat:@"%c", 'a'].uppercaseString, @"A");
}

static void comparing(void)
{
    CHECK_EQUAL([@"é" compare:@"e\u0301"], NSOrderedSame);
    CHECK(![@"é" isEqual:@"e\u0301"] && [@"é" compare:@"e\u0301" options:NSLiteralSearch]);
    CHECK_EQUAL([@"Straße" caseInsensitiveCompare:@"STRASSE"], NSOrderedSame);
    CHECK_EQUAL([@"Ａé" compare:@"Ae"
                        options:NSWidthInsensitiveSearch | NSDiacriticInsensitiveSearch],
                NSOrderedSame);
    CHECK_EQUAL([@"v9" compare:@"v10" options:NSNumericSearch], NSOrderedAscending);
    CHECK_EQUAL([@"1.10" compare:@"1.9" options:NSNumericSearch], NSOrderedDescending);
    CHECK_EQUAL([@"A" compare:@"a" options:NSCaseInsensitiveSearch | NSForcedOrderingSearch],
                NSOrderedAscending);
    CHECK_EQUAL([@"ä" compare:@"z" options:0 range:NSMakeRange(0, 1) locale:locale(@"de")],
                NSOrderedAscending);
    CHECK_EQUAL([@"ä" compare:@"z" options:0 range:NSMakeRange(0, 1) locale:locale(@"sv")],
                NSOrderedDescending);
    CHECK_EQUAL([@"File9" localizedStandardCompare:@"file10"], NSOrderedAscending);
    CHECK(![@"a" hasPrefix:@""] && ![@"1" isEqual:@1] && ![@"a" isEqualToString:nil]);
    CHECK_SAME([@"Maße\u0301x" commonPrefixWithString:@"MASSÉy" options:NSCaseInsensitiveSearch],
               @"Maße\u0301");
}

static void searching(void)
{
    CHECK_RANGE([@"cafe\u0301s" rangeOfString:@"é"], 3, 2);
    CHECK_RANGE([@"cafe\u0301s" rangeOfString:@"e"], NSNotFound, 0);
    CHECK_RANGE([@"cafe\u0301s" rangeOfString:@"e" options:NSLiteralSearch], 3, 1);
    CHECK_RANGE([@"CAFÉ" rangeOfString:@"fe"
                               options:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch],
                2, 2);
    CHECK_RANGE([@"abab"
                    rangeOfString:@"AB"
                          options:NSCaseInsensitiveSearch | NSBackwardsSearch | NSAnchoredSearch],
                2, 2);
    CHECK_RANGE([@"abab" rangeOfString:@"ba" options:NSAnchoredSearch], NSNotFound, 0);
    CHECK_RANGE([@"I" rangeOfString:@"i"
                            options:NSCaseInsensitiveSearch
                              range:NSMakeRange(0, 1)
                             locale:locale(@"tr")],
                NSNotFound, 0);
    CHECK_RANGE([@"ab12" rangeOfString:@"\\d+" options:NSRegularExpressionSearch], 2, 2);
    CHECK_RANGE([@"a😀" rangeOfCharacterFromSet:NSCharacterSet.symbolCharacterSet], 1, 2);
    CHECK([@"Crème" localizedStandardContainsString:@"creme"] && ![@"a" containsString:@""]);
    CHECK_SAME([@"\n a b\u00a0"
                   stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceAndNewlineCharacterSet],
               @"a b");
    CHECK_SAME(
        [@"a b  c" componentsSeparatedByCharactersInSet:NSCharacterSet.whitespaceCharacterSet],
        @[ @"a", @"b", @"", @"c" ]);
    NSMutableString *text = [@"aaa k=v" mutableCopy];
    CHECK_EQUAL([text replaceOccurrencesOfString:@"aa"
                                      withString:@"é"
                                         options:NSBackwardsSearch
                                           range:NSMakeRange(0, 7)],
                1);
    CHECK_EQUAL([text replaceOccurrencesOfString:@"(.)=(.)"
                                      withString:@"$2=$1"
                                         options:NSRegularExpressionSearch
                                           range:NSMakeRange(0, 6)],
                1);
    CHECK_SAME(text, @"aé v=k");
    CHECK_SAME([@"" stringByPaddingToLength:0 withString:@"" startingAtIndex:0], @"");
    CHECK_SAME([@"ab" stringByPaddingToLength:7 withString:@"123" startingAtIndex:1], @"ab23123");
    CHECK_RAISES(NSRangeException, [@"ab" substringWithRange:NSMakeRange(1, NSUIntegerMax)]);
    CHECK_RAISES(NSRangeException, [@"ab" characterAtIndex:2]);
    CHECK_RAISES(NSInvalidArgumentException, [@"ab" rangeOfString:(id _Nonnull)nil]);
}

static void transforms(void)
{
    CHECK_SAME(@"где maß".uppercaseString, @"ГДЕ MASS");
    CHECK_SAME(@"ΟΔΟΣ".lowercaseString, @"οδος");
    CHECK_SAME([@"i" uppercaseStringWithLocale:locale(@"tr")], @"İ");
    CHECK_SAME(@"it's éCOLE-day".capitalizedString, @"It's École-Day");
    CHECK_SAME(@"é".decomposedStringWithCanonicalMapping, @"e\u0301");
    CHECK_SAME(@"ﬁe\u0301".precomposedStringWithCompatibilityMapping, @"fié");
    CHECK_SAME([@"Éa" stringByFoldingWithOptions:NSDiacriticInsensitiveSearch locale:nil], @"Ea");
    CHECK_SAME([@"Éa" stringByFoldingWithOptions:NSCaseInsensitiveSearch locale:nil], @"éa");
    CHECK_SAME([@"aé" stringByApplyingTransform:NSStringTransformToXMLHex reverse:NO], @"a&#xE9;");
    CHECK_SAME([@"a&#xE9;" stringByApplyingTransform:NSStringTransformToXMLHex reverse:YES], @"aé");
    CHECK_SAME([@"мир" stringByApplyingTransform:NSStringTransformToLatin reverse:NO], @"mir");
    CHECK(![@"a" stringByApplyingTransform:@"No-Such" reverse:NO]);
    CHECK(@" -12x".intValue == -12 && @"99999999999".intValue == INT_MAX &&
          @"1.5e2x".doubleValue == 150);
    CHECK(@"0x10".doubleValue == 0 && @" +009".boolValue && @"yes".boolValue && !@"no".boolValue);
}

static NSString *pieces(NSString *text, NSStringEnumerationOptions options)
{
    NSMutableArray *found = [NSMutableArray array];
    [text enumerateSubstringsInRange:NSMakeRange(0, text.length)
                             options:options
                          usingBlock:^(NSString *piece, NSRange range, NSRange around, BOOL *stop) {
                              [found addObject:[NSString stringWithFormat:@"%@:%lu", piece,
                                                                          around.length]];
                          }];
    return [found componentsJoinedByString:@"|"];
}

static void segments(void)
{
    CHECK_SAME(pieces(@"one two, three", NSStringEnumerationByWords), @"one:4|two:5|three:5");
    CHECK_SAME(pieces(@"a\r\n\nb\u2028c\n", NSStringEnumerationByLines), @"a:3|:1|b:2|c:2");
    CHECK_SAME(pieces(@"a\nb\u2028c", NSStringEnumerationByParagraphs | NSStringEnumerationReverse),
               @"b\u2028c:3|a:2");
    CHECK_SAME(pieces(@"Go. Now!", NSStringEnumerationBySentences), @"Go. :4|Now!:4");
    CHECK_SAME(pieces(@"e\u0301x🇩🇪🇫🇷", NSStringEnumerationByComposedCharacterSequences),
               @"e\u0301:2|x:1|🇩🇪:4|🇫🇷:4");
    CHECK_RANGE([@"a👮🏽b" rangeOfComposedCharacterSequenceAtIndex:3], 1, 4);
    CHECK_RANGE([@"ab\r\ncd" lineRangeForRange:NSMakeRange(3, 0)], 0, 4);
    NSMutableString *text = [@"a bb c" mutableCopy];
    [text enumerateSubstringsInRange:NSMakeRange(0, 6)
                             options:NSStringEnumerationByWords
                          usingBlock:^(NSString *word, NSRange range, NSRange around, BOOL *stop) {
                              [text insertString:word atIndex:range.location];
                          }];
    CHECK_SAME(text, @"aa bbbb cc");
}

static void encodings(void)
{
    const NSStringEncoding all[] = {NSUTF8StringEncoding,
                                    NSUTF16StringEncoding,
                                    NSUTF16BigEndianStringEncoding,
                                    NSUTF32StringEncoding,
                                    NSUTF32LittleEndianStringEncoding,
                                    NSNonLossyASCIIStringEncoding};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
        CHECK_SAME([[NSString alloc] initWithData:[@"a\\é😀" dataUsingEncoding:all[i]]
                                         encoding:all[i]],
                   @"a\\é😀");
    CHECK_SAME([@"€" dataUsingEncoding:NSWindowsCP1252StringEncoding], data_of("\x80"));
    CHECK_SAME([[NSString alloc] initWithData:data_of("\x93\xfa")
                                     encoding:NSShiftJISStringEncoding],
               @"日");
    CHECK_SAME([@"é中" dataUsingEncoding:NSASCIIStringEncoding allowLossyConversion:YES],
               data_of("e?"));
    CHECK_SAME([NSString stringWithUTF8String:"\xef\xbb\xbfmarked"], @"marked");
    CHECK(![@"é" dataUsingEncoding:NSASCIIStringEncoding] &&
          ![@"😀" substringToIndex:1].UTF8String);
    const char *invalid[] = {"\xff", "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80",
                             "a long one, cut short \xe4\xb8"};
    for (size_t i = 0; i < sizeof invalid / sizeof *invalid; i++)
        CHECK(![NSString stringWithUTF8String:invalid[i]]);

    char bytes[8];
    NSUInteger used;
    NSRange rest;
    CHECK([@"né" getBytes:bytes
                maxLength:8
               usedLength:&used
                 encoding:NSUTF8StringEncoding
                  options:0
                    range:NSMakeRange(0, 2)
           remainingRange:NULL]);
    CHECK(used == 3 && !memcmp(bytes, "né", 3));
    CHECK([@"日本語" getBytes:bytes
                    maxLength:5
                   usedLength:&used
                     encoding:NSShiftJISStringEncoding
                      options:0
                        range:NSMakeRange(0, 3)
               remainingRange:&rest]);
    CHECK(used == 4 && rest.location == 2);
    CHECK(![@"né" getCString:bytes maxLength:3 encoding:NSUTF8StringEncoding] &&
          [@"né" getCString:bytes maxLength:4 encoding:NSUTF8StringEncoding]);

    NSString *converted;
    BOOL was_lossy;
    CHECK_EQUAL([NSString stringEncodingForData:data_of("né")
                                encodingOptions:nil
                                convertedString:&converted
                            usedLossyConversion:&was_lossy],
                NSUTF8StringEncoding);
    NSDictionary *only_utf8 = @{
        NSStringEncodingDetectionSuggestedEncodingsKey : @[ @(NSUTF8StringEncoding) ],
        NSStringEncodingDetectionUseOnlySuggestedEncodingsKey : @YES,
    };
    [NSString stringEncodingForData:data_of("é\xffz")
                    encodingOptions:only_utf8
                    convertedString:&converted
                usedLossyConversion:&was_lossy];
    CHECK(was_lossy && [converted isEqual:@"é\uFFFDz"]);
    CHECK_SAME(
        [@"a é/"
            stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet
                                                                   .URLPathAllowedCharacterSet],
        @"a%20%C3%A9/");
    CHECK([@"a%20%c3%A9".stringByRemovingPercentEncoding isEqual:@"a é"] &&
          !@"%2".stringByRemovingPercentEncoding);
}

static void files(void)
{
    NSError *error;
    NSStringEncoding used = ~0UL;
    CHECK([@"é\r\n" writeToFile:@"tëxt" atomically:YES encoding:NSUTF16StringEncoding error:NULL]);
    CHECK_SAME([NSString stringWithContentsOfFile:@"tëxt" usedEncoding:&used error:NULL], @"é\r\n");
    CHECK_EQUAL(used, NSUTF16StringEncoding);
    CHECK(![NSString stringWithContentsOfFile:@"tëxt" encoding:NSUTF8StringEncoding error:&error]);
    CHECK_EQUAL(error.code, NSFileReadInapplicableStringEncodingError);
    CHECK(![@"é" writeToFile:@"tëxt" atomically:NO encoding:NSASCIIStringEncoding error:&error]);
    CHECK_EQUAL(error.code, NSFileWriteInapplicableStringEncodingError);
    NSString *completion;
    CHECK_EQUAL([@"./TË" completePathIntoString:&completion
                                  caseSensitive:NO
                               matchesIntoArray:NULL
                                    filterTypes:nil],
                1);
    CHECK_SAME(completion, @"./tëxt");
}

static void paths(void)
{
    CHECK_SAME(@"/a//b/".pathComponents, @[ @"/", @"a", @"b", @"/" ]);
    CHECK_SAME(([NSString pathWithComponents:@[ @"/", @"a", @"b", @"/" ]]), @"/a/b");
    CHECK_SAME([@"a/" stringByAppendingPathComponent:@"/b//c/"], @"a/b/c");
    CHECK_SAME([@"/a/" stringByAppendingPathExtension:@"x"], @"/a.x");
    CHECK([@"/a/b//".lastPathComponent isEqual:@"b"] && [@"//".lastPathComponent isEqual:@"/"]);
    CHECK([@"a.b/c.d/".pathExtension isEqual:@"d"] && !@"a.b/.c".pathExtension.length);
    CHECK([@"/a".stringByDeletingLastPathComponent isEqual:@"/"] &&
          !@"a".stringByDeletingLastPathComponent.length);
    CHECK_SAME(@"a..b/".stringByDeletingPathExtension, @"a.");
    CHECK_SAME(@"/no/./such/../path/".stringByStandardizingPath, @"/no/path");
    CHECK_SAME(@"/.".stringByStandardizingPath, @"/.");
    CHECK_SAME(@"a/../b".stringByStandardizingPath, @"a/../b");
    CHECK_SAME(@"~/a".stringByExpandingTildeInPath,
               [NSHomeDirectory() stringByAppendingPathComponent:@"a"]);
    CHECK(chdir("/proc") == 0);
    CHECK_SAME(@"self".stringByResolvingSymlinksInPath,
               [NSString stringWithFormat:@"/proc/%d", getpid()]);
    CHECK_SAME(@"./version".stringByResolvingSymlinksInPath, @"version");
    CHECK_STRING([@"\1\n\x7f" cStringUsingEncoding:NSNonLossyASCIIStringEncoding], "\\001\n\\177");
    CHECK_SAME(@"/proc/self/none".stringByResolvingSymlinksInPath,
               [NSString stringWithFormat:@"/proc/%d/none", getpid()]);
}

int main(void)
{
    @autoreleasepool {
        formats();
        comparing();
        searching();
        transforms();
        segments();
        encodings();
        files();
        paths();
        CHECK(class_getProperty([NSString class], "length"));
        CHECK_SAME([[@"literal" class] stringWithString:@"made"], @"made");
        CHECK_ARCHIVES((@[ @"", @"short", @"Grüße 😀", [@"mutable" mutableCopy] ]));
    }
}
