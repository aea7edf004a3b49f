// Dates and numbers to and from text.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1
// RUN: TZ=America/Los_Angeles LC_ALL=C

#import "parts/check_objects.h"

static void check_dates(void)
{
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:1415211312], *read;
    NSDateFormatter *formatter = [NSDateFormatter new];
    CHECK_OBJECT([formatter stringFromDate:date], @"");
    formatter.dateStyle = NSDateFormatterMediumStyle;
    formatter.timeStyle = NSDateFormatterLongStyle;
    CHECK_OBJECT([formatter stringFromDate:date], @"Nov 5, 2014, 10:15:12 AM PST");
    CHECK_OBJECT([formatter dateFromString:@"Nov 5, 2014, 1:15:12 PM EST"], date);

    formatter.dateFormat = @"MMMM yyyy";
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    CHECK_OBJECT([formatter stringForObjectValue:date], @"November 2014");
    CHECK([formatter getObjectValue:&read forString:@"November 2014" errorDescription:NULL]);
    CHECK_OBJECT(read.description, @"2014-11-01 07:00:00 +0000");
    CHECK(![formatter dateFromString:@"November 2014 and more"] &&
          ![formatter stringForObjectValue:@1]);
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"fr_FR"];
    CHECK_OBJECT([through_archive([formatter copy]) stringFromDate:date], @"novembre 2014");
    formatter.weekdaySymbols = @[ @"a", @"b", @"c", @"d", @"e", @"f", @"g" ];
    formatter.dateFormat = @"EEEE";
    CHECK_OBJECT([formatter stringFromDate:date], @"d");

    formatter.dateFormat = @"yyyy-MM-dd";
    CHECK(![formatter dateFromString:@"2023-02-30"]);
    formatter.lenient = YES;
    CHECK_OBJECT([formatter stringFromDate:[formatter dateFromString:@"2023-02-30"]],
                 @"2023-03-02");
    formatter.dateFormat = @"HH:mm";
    CHECK_OBJECT([formatter dateFromString:@"01:30"].description, @"2000-01-01 09:30:00 +0000");
    CHECK_OBJECT([NSDateFormatter dateFormatFromTemplate:@"dMMMMy" options:0 locale:nil],
                 @"MMMM d, y");

    // Mexico gave up daylight saving later than some copies of ICU were made.
    formatter.timeZone = [NSTimeZone timeZoneWithName:@"America/Mexico_City"];
    formatter.dateFormat = @"HH:mm Z";
    CHECK_OBJECT([formatter stringFromDate:[NSDate dateWithTimeIntervalSince1970:1719835200]],
                 @"06:00 -0600");

    NSISO8601DateFormatter *iso = [NSISO8601DateFormatter new];
    CHECK_OBJECT([iso stringFromDate:date], @"2014-11-05T18:15:12Z");
    CHECK(![iso dateFromString:@"2014-11-05"]);
    iso.formatOptions |= NSISO8601DateFormatWithFractionalSeconds;
    CHECK_OBJECT([iso dateFromString:@"2014-11-05T19:15:12.500+01:00"],
                 [date dateByAddingTimeInterval:0.5]);
    iso.formatOptions = NSISO8601DateFormatWithYear | NSISO8601DateFormatWithWeekOfYear |
                        NSISO8601DateFormatWithDay | NSISO8601DateFormatWithDashSeparatorInDate;
    CHECK_OBJECT([iso stringFromDate:date], @"2014-W45-03");
}

static void check_numbers(void)
{
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    CHECK_OBJECT([formatter stringFromNumber:@12345.678], @"12346");
    CHECK_OBJECT([formatter stringFromNumber:@ULLONG_MAX], @"18446744073709551615");
    CHECK_EQUAL([formatter numberFromString:@"9007199254740993"].longLongValue, 9007199254740993);
    CHECK_OBJECT([formatter numberFromString:@"-1.25"], @-1.25);
    CHECK(![formatter numberFromString:@"12 apples"] && ![formatter numberFromString:@""]);

    formatter.numberStyle = NSNumberFormatterDecimalStyle;
    CHECK_OBJECT([formatter stringForObjectValue:@12345.678], @"12,345.678");
    formatter.maximumFractionDigits = 1;
    formatter.roundingMode = NSNumberFormatterRoundFloor;
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"de_DE"];
    CHECK_OBJECT([through_archive([formatter copy]) stringFromNumber:@12345.678], @"12.345,6");
    formatter.generatesDecimalNumbers = YES;
    CHECK([[formatter numberFromString:@"1.000,1"] isKindOfClass:NSDecimalNumber.class]);
    formatter.maximum = @5;
    CHECK(![formatter numberFromString:@"6"]);

    formatter = [NSNumberFormatter new];
    formatter.positiveFormat = @"#,##0.00";
    formatter.negativeFormat = @"(#,##0.00)";
    formatter.multiplier = @0.5;
    formatter.zeroSymbol = @"none";
    CHECK_OBJECT((@[ [formatter stringFromNumber:@-2001], [formatter stringFromNumber:@0] ]),
                 @[ @"(1,000.50)", @"none" ]);
    CHECK_OBJECT([formatter numberFromString:@"(1,000.50)"], @-2001);

    NSDictionary *styles = @{
        @"$21.00" : @(NSNumberFormatterCurrencyStyle),
        @"2,100%" : @(NSNumberFormatterPercentStyle),
        @"twenty-one" : @(NSNumberFormatterSpellOutStyle),
        @"21st" : @(NSNumberFormatterOrdinalStyle),
        @"2.1E1" : @(NSNumberFormatterScientificStyle)
    };
    for (NSString *text in styles) {
        formatter = [NSNumberFormatter new];
        formatter.numberStyle = [styles[text] integerValue];
        CHECK_OBJECT([formatter stringFromNumber:@21], text);
        CHECK_OBJECT([formatter numberFromString:text], @21);
    }
}

int main(void)
{
    @autoreleasepool {
        check_dates();
        check_numbers();
    }
}
