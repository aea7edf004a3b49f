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

    formatter.dateFormat = @"yyyy-MM-dd'T'HH:mm:ss";
    CHECK_OBJECT([formatter dateFromString:@"2014-11-5T10:15:12"], date);
    CHECK_OBJECT([formatter stringFromDate:date], @"2014-11-05T10:15:12");
    CHECK(![formatter dateFromString:@"2014-13-05T10:15:12"]);
    formatter.dateFormat = @"yyyyMMddHHmmss";
    CHECK_OBJECT([formatter dateFromString:@"20141105101512"], date);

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

static void check_sizes(void)
{
    NSByteCountFormatter *formatter = [NSByteCountFormatter new];
    NSDictionary<NSNumber *, NSString *> *texts = @{
        @0 : @"Zero KB",
        @1 : @"1 byte",
        @999 : @"999 bytes",
        @1500 : @"2 KB",
        @999600 : @"1 MB",
        @-1550000 : @"-1.6 MB",
        @1234567890 : @"1.23 GB"
    };
    for (NSNumber *size in texts)
        CHECK_OBJECT([formatter stringForObjectValue:size], texts[size]);
    formatter.countStyle = NSByteCountFormatterCountStyleMemory;
    formatter.adaptive = formatter.allowsNonnumericFormatting = NO;
    formatter.zeroPadsFractionDigits = formatter.includesActualByteCount = YES;
    CHECK_OBJECT([formatter stringFromByteCount:0], @"0 bytes");
    CHECK_OBJECT([[formatter copy] stringFromByteCount:1536], @"1.50 KB (1,536 bytes)");
    formatter.allowedUnits = NSByteCountFormatterUseKB;
    formatter.includesUnit = NO;
    CHECK_OBJECT([through_archive(formatter) stringFromByteCount:2 << 20], @"2,048");

    NSNumberFormatter *years = [NSNumberFormatter new];
    years.maximumIntegerDigits = 2;
    CHECK_OBJECT([years stringFromNumber:@2005], @"05");
    CHECK_OBJECT([years stringFromNumber:@5], @"5");

    NSNumberFormatter *old = [NSNumberFormatter new];
    old.formatterBehavior = NSNumberFormatterBehavior10_0;
    CHECK_OBJECT([old stringFromNumber:@4321.126], @"4,321.13");
    old.format = @"__00";
    CHECK_OBJECT([old stringFromNumber:@7], @"  07");
}

static void check_lengths_of_time(void)
{
    NSDateComponentsFormatter *formatter = [NSDateComponentsFormatter new];
    for (NSString *text in @[
             @"1:00:05", @"1h 5s", @"1 hr, 5 sec", @"1 hour, 5 seconds", @"one hour, five seconds",
             @"1hr 5sec"
         ]) {
        CHECK_OBJECT([formatter stringFromTimeInterval:3605], text);
        formatter.unitsStyle++;
    }
    formatter.unitsStyle = NSDateComponentsFormatterUnitsStyleAbbreviated;
    CHECK_OBJECT([formatter stringFromTimeInterval:0], @"0s");
    CHECK_OBJECT([formatter stringFromTimeInterval:-9 * 86400], @"-1w 2d");
    formatter.collapsesLargestUnit = YES;
    CHECK_OBJECT([formatter stringFromTimeInterval:63], @"63s");
    formatter.maximumUnitCount = 1;
    CHECK_OBJECT([formatter stringFromTimeInterval:7100], @"2h");
    formatter.allowsFractionalUnits = formatter.includesTimeRemainingPhrase = YES;
    CHECK_OBJECT([formatter stringFromTimeInterval:5400], @"1.5h remaining");
    CHECK(![formatter stringFromTimeInterval:NAN]);

    formatter = [NSDateComponentsFormatter new];
    formatter.allowedUnits = NSCalendarUnitMinute | NSCalendarUnitSecond;
    formatter.zeroFormattingBehavior = NSDateComponentsFormatterZeroFormattingBehaviorPad;
    CHECK_OBJECT([formatter stringFromTimeInterval:7], @"00:07");
    CHECK_OBJECT([formatter stringFromTimeInterval:3661], @"61:01");
    CHECK_RAISES(NSInternalInconsistencyException, formatter.allowedUnits = NSCalendarUnitEra);

    NSDateComponents *days = [NSDateComponents new];
    days.day = 40;
    CHECK_OBJECT([NSDateComponentsFormatter
                     localizedStringFromDateComponents:days
                                            unitsStyle:NSDateComponentsFormatterUnitsStyleFull],
                 @"40 days");
}

static void check_intervals(void)
{
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:1415211312];
    NSDateInterval *days = [[NSDateInterval alloc] initWithStartDate:date duration:2 * 86400],
                   *later = [[NSDateInterval alloc] initWithStartDate:days.endDate duration:60];
    CHECK_OBJECT(through_archive(days), days);
    CHECK([days intersectsDateInterval:later] && [days compare:later] == NSOrderedAscending);
    CHECK([later intersectionWithDateInterval:days].duration == 0);
    CHECK_RAISES(NSInvalidArgumentException, [[NSDateInterval alloc] initWithStartDate:days.endDate
                                                                               endDate:date]);

    NSDateIntervalFormatter *formatter = [NSDateIntervalFormatter new];
    formatter.dateStyle = NSDateIntervalFormatterMediumStyle;
    formatter.timeStyle = NSDateIntervalFormatterNoStyle;
    CHECK_OBJECT([formatter stringFromDateInterval:days], @"Nov 5 – 7, 2014");
    formatter.dateTemplate = @"jm";
    CHECK_OBJECT([formatter stringFromDateInterval:later], @"10:15 – 10:16 AM");
}

static void check_transformers(void)
{
    NSValueTransformer *secure =
        [NSValueTransformer valueTransformerForName:NSSecureUnarchiveFromDataTransformerName];
    CHECK_OBJECT([secure transformedValue:[secure reverseTransformedValue:@[ @1 ]]], @[ @1 ]);
    NSData *zone = [secure reverseTransformedValue:NSTimeZone.systemTimeZone];
    CHECK_RAISES(NSInvalidArgumentException, [secure transformedValue:zone]);

    NSValueTransformer *is_nil =
        [NSValueTransformer valueTransformerForName:NSIsNilTransformerName];
    CHECK([is_nil transformedValue:nil] == (id) @YES);
    CHECK_RAISES(NSInternalInconsistencyException, [is_nil reverseTransformedValue:@YES]);
    [NSValueTransformer setValueTransformer:nil forName:NSIsNilTransformerName];
    CHECK(![NSValueTransformer.valueTransformerNames containsObject:NSIsNilTransformerName]);
}

static NSMeasurement *amount(double value, NSUnit *unit)
{
    return [[NSMeasurement alloc] initWithDoubleValue:value unit:unit];
}

static BOOL converts(double value, NSUnit *unit, double expected, NSUnit *other)
{
    NSMeasurement *copy = through_archive(amount(value, unit));
    return fabs([copy measurementByConvertingToUnit:other].doubleValue / expected - 1) < 1e-5;
}

static void check_measurements(void)
{
    CHECK(converts(12, NSUnitLength.inches, 30.48, NSUnitLength.centimeters));
    CHECK(converts(212, NSUnitTemperature.fahrenheit, 100, NSUnitTemperature.celsius));
    CHECK(converts(1, NSUnitVolume.gallons, 231, NSUnitVolume.cubicInches));
    CHECK(converts(1, NSUnitInformationStorage.mebibytes, 8388.608,
                   NSUnitInformationStorage.kilobits));
    CHECK(
        converts(30, NSUnitFuelEfficiency.milesPerGallon, 7.84049, NSUnitFuelEfficiency.baseUnit));
    NSMeasurement *hour = amount(1, NSUnitDuration.hours);
    CHECK_OBJECT(hour, amount(60, NSUnitDuration.minutes));
    CHECK([hour measurementByAddingMeasurement:hour].unit == NSUnitDuration.hours);
    CHECK(
        [hour measurementBySubtractingMeasurement:amount(1, NSUnitDuration.minutes)].doubleValue ==
        3540);
    CHECK_RAISES(NSInvalidArgumentException,
                 [hour measurementByAddingMeasurement:amount(1, NSUnitMass.grams)]);
}

int main(void)
{
    @autoreleasepool {
        check_dates();
        check_numbers();
        check_sizes();
        check_lengths_of_time();
        check_intervals();
        check_transformers();
        check_measurements();
    }
}
