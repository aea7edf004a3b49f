// Character sets, scanners, regular expressions and attributed strings.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/expect.h"

@interface Vowels : NSCharacterSet
@end

@implementation Vowels
- (BOOL)characterIsMember:(unichar)character
{
    return character == 'a' || character == 'e';
}
@end

static void character_sets(void)
{
    CHECK([NSCharacterSet.letterCharacterSet longCharacterIsMember:0x20000]);
    CHECK([NSCharacterSet.URLHostAllowedCharacterSet characterIsMember:'['] &&
          ![NSCharacterSet.URLHostAllowedCharacterSet characterIsMember:'/']);
    NSMutableCharacterSet *set = [NSMutableCharacterSet decimalDigitCharacterSet];
    [set formIntersectionWithCharacterSet:[NSCharacterSet
                                              characterSetWithRange:NSMakeRange(0, 128)]];
    [set removeCharactersInRange:NSMakeRange('1', 9)];
    [set addCharactersInString:@"😀"];
    [set formUnionWithCharacterSet:[Vowels new]];
    CHECK_SAME(set, [NSCharacterSet characterSetWithCharactersInString:@"0😀ae"]);
    CHECK([NSCharacterSet.decimalDigitCharacterSet characterIsMember:'1']);
    CHECK([set hasMemberInPlane:1] && ![set hasMemberInPlane:2] &&
          [set.invertedSet hasMemberInPlane:2]);
    CHECK_EQUAL(set.bitmapRepresentation.length, 8192 + 1 + 8192);
    CHECK_SAME([NSCharacterSet characterSetWithBitmapRepresentation:set.bitmapRepresentation], set);
    CHECK_SAME([@"eat" stringByTrimmingCharactersInSet:[Vowels new]], @"t");
    CHECK_ARCHIVES((@[ set, NSCharacterSet.newlineCharacterSet ]));
}

static void scanners(void)
{
    NSScanner *scanner =
        [NSScanner scannerWithString:@" KEY = -99999999999 0x1F 1.5e3e 0x1.8p1 12.50 rest; end "];
    int integer;
    unsigned hex;
    double real;
    NSDecimal decimal;
    NSString *text;
    CHECK(![scanner scanInt:&integer] && scanner.scanLocation == 0);
    CHECK([scanner scanString:@"key" intoString:&text] && [text isEqual:@"KEY"]);
    CHECK([scanner scanCharactersFromSet:NSCharacterSet.symbolCharacterSet intoString:NULL]);
    CHECK([scanner scanInt:&integer] && integer == INT_MIN);
    CHECK([[NSScanner scannerWithString:@"- 3"] scanInt:&integer] && integer == -3);
    CHECK([scanner scanHexInt:&hex] && hex == 31);
    CHECK(![[NSScanner scannerWithString:@" 0x "] scanRadixUnsignedInt:&hex]);
    CHECK([scanner scanDouble:&real] && real == 1500 && [scanner scanString:@"e" intoString:NULL]);
    CHECK([scanner scanHexDouble:&real] && real == 3);
    CHECK([scanner scanDecimal:&decimal] && [NSDecimalString(&decimal, nil) isEqual:@"12.5"]);
    CHECK([scanner scanUpToString:@";" intoString:&text] && [text isEqual:@"rest"]);
    scanner.caseSensitive = YES;
    CHECK([[scanner copy] scanUpToString:@"END" intoString:&text] && [text isEqual:@"; end "]);
    scanner.scanLocation = scanner.string.length - 1;
    CHECK(scanner.atEnd);
    CHECK_RAISES(NSRangeException, scanner.scanLocation = 100);

    scanner = [NSScanner scannerWithString:@"1,5"];
    scanner.locale = [NSLocale localeWithLocaleIdentifier:@"fr_FR"];
    CHECK([scanner scanDouble:&real] && real == 1.5);
}

static void regular_expressions(void)
{
    NSError *error;
    CHECK(![NSRegularExpression regularExpressionWithPattern:@"[x" options:0 error:&error]);
    CHECK([error.domain isEqual:NSCocoaErrorDomain] && error.code == 2048);
    CHECK_SAME([NSRegularExpression escapedPatternForString:@"a.b"], @"a\\.b");
    CHECK_SAME([NSRegularExpression escapedTemplateForString:@"$1."], @"\\$1.");

    NSRegularExpression *pair =
        [NSRegularExpression regularExpressionWithPattern:@"(?<key>\\w+)=(\\d)?"
                                                  options:0
                                                    error:NULL];
    NSString *text = @"😀 é=1 b=";
    NSRange all = NSMakeRange(0, text.length);
    NSArray<NSTextCheckingResult *> *matches = [pair matchesInString:text options:0 range:all];
    CHECK(matches.count == 2 && pair.numberOfCaptureGroups == 2 &&
          matches[0].regularExpression == pair);
    CHECK_RANGE([matches[0] rangeWithName:@"key"], 3, 1);
    CHECK_RANGE([matches[1] rangeAtIndex:2], NSNotFound, 0);
    CHECK_RANGE([matches[1] resultByAdjustingRangesWithOffset:-2].range, 5, 2);
    CHECK_SAME([pair stringByReplacingMatchesInString:text
                                              options:0
                                                range:all
                                         withTemplate:@"$2\\$$10"],
               @"😀 1$é0 $b0");
    CHECK_EQUAL([pair numberOfMatchesInString:@"a=1b=2 c=3"
                                      options:NSMatchingAnchored
                                        range:NSMakeRange(0, 10)],
                2);
    NSString *long_text = [[@"" stringByPaddingToLength:5000 withString:@" "
                                        startingAtIndex:0] stringByAppendingString:@"k=2"];
    CHECK_RANGE([pair rangeOfFirstMatchInString:long_text options:0 range:NSMakeRange(10, 4993)],
                5000, 3);
    CHECK_RAISES(NSRangeException, [pair firstMatchInString:@"" options:0 range:all]);

    __block NSMatchingFlags last_flags = 0;
    [pair
        enumerateMatchesInString:text
                         options:NSMatchingReportCompletion
                           range:all
                      usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                          CHECK([pair firstMatchInString:@"x=" options:0 range:NSMakeRange(0, 2)]);
                          note("%lu", match.range.location);
                          last_flags = flags;
                      }];
    CHECK_NOTES("3 7 0");
    CHECK(last_flags & NSMatchingCompleted);
    CHECK_ARCHIVES(pair);
    NSTextCheckingResult *link =
        [NSTextCheckingResult linkCheckingResultWithRange:all URL:[NSURL URLWithString:@"a:b"]];
    CHECK(link.resultType == NSTextCheckingTypeLink && link.URL && !link.date);
}

static void attributed_strings(void)
{
    NSMutableAttributedString *text =
        [[NSMutableAttributedString alloc] initWithString:@"one two three"];
    [text addAttribute:@"bold" value:@YES range:NSMakeRange(4, 9)];
    [text addAttribute:@"size" value:@9 range:NSMakeRange(8, 5)];
    [text enumerateAttributesInRange:NSMakeRange(1, 10)
                             options:NSAttributedStringEnumerationReverse
                          usingBlock:^(NSDictionary *attributes, NSRange range, BOOL *stop) {
                              note("%lu+%lu:%lu", range.location, range.length, attributes.count);
                          }];
    CHECK_NOTES("8+3:2 4+4:1 1+3:0");
    [text enumerateAttribute:@"bold"
                     inRange:NSMakeRange(0, 13)
                     options:0
                  usingBlock:^(id value, NSRange range, BOOL *stop) {
                      note("%lu+%lu", range.location, range.length);
                      if (!value)
                          [text replaceCharactersInRange:range withString:@"1"];
                  }];
    CHECK_NOTES("0+4 1+9");
    [text.mutableString replaceOccurrencesOfString:@"t"
                                        withString:@"T"
                                           options:0
                                             range:NSMakeRange(0, 10)];
    CHECK_SAME(text.string, @"1Two Three");
    CHECK_SAME([text attribute:@"size" atIndex:9 effectiveRange:NULL], @9);
    CHECK_ARCHIVES([text copy]);
}

static void endless_match(void)
{
    NSString *text = [@"" stringByPaddingToLength:60 withString:@"a" startingAtIndex:0];
    [[NSRegularExpression regularExpressionWithPattern:@"^(a+)+b" options:0 error:NULL]
        enumerateMatchesInString:text
                         options:NSMatchingReportProgress
                           range:NSMakeRange(0, text.length)
                      usingBlock:^(NSTextCheckingResult *match, NSMatchingFlags flags, BOOL *stop) {
                          note("%d", flags == NSMatchingProgress);
                          *stop = YES;
                      }];
    CHECK_NOTES("1");
}

int main(void)
{
    @autoreleasepool {
        character_sets();
        scanners();
        regular_expressions();
        endless_match();
        attributed_strings();
    }
}
