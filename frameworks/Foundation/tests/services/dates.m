// Dates, time zones, locales and calendars.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1
// RUN: TZ=America/New_York LC_ALL=de_DE.UTF-8

#import "parts/check_objects.h"

static NSDate *at(NSString *text) { return [[NSISO8601DateFormatter new] dateFromString:text]; }

static NSCalendar *gregorian(void)
{
    return [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
}

// Every double comes back as it went in, tagged or not.
static void check_dates(void)
{
    unsigned seed = 1;
    for (int i = 0; i < 20000; i++) {
        double time = ldexp(rand_r(&seed) - RAND_MAX / 2.0 + 0.1, rand_r(&seed) % 200 - 150);
        NSDate *date = [NSDate dateWithTimeIntervalSinceReferenceDate:time];
        NSDate *later = [NSDate dateWithTimeIntervalSinceReferenceDate:nextafter(time, INFINITY)];
        CHECK(date.timeIntervalSinceReferenceDate == time &&
              [date compare:later] == NSOrderedAscending);
        CHECK([date isEqual:[date dateByAddingTimeInterval:0]] && ![date isEqual:later]);
    }
    CHECK(signbit(
        [NSDate dateWithTimeIntervalSinceReferenceDate:-0.0].timeIntervalSinceReferenceDate));
    CHECK_OBJECT([NSDate dateWithTimeIntervalSince1970:0].description,
                 @"1970-01-01 00:00:00 +0000");
    CHECK_OBJECT(NSDate.distantFuture.description, @"4001-01-01 00:00:00 +0000");
    CHECK_OBJECT(NSDate.distantPast.description, @"0001-01-01 00:00:00 +0000");
    CHECK_OBJECT(through_archive(NSDate.distantPast), NSDate.distantPast);
    CHECK_OBJECT([[NSCalendarDate alloc] initWithTimeIntervalSinceReferenceDate:5],
                 [NSDate dateWithTimeIntervalSinceReferenceDate:5]);
}

static void check_zones(void)
{
    CHECK_OBJECT(NSTimeZone.systemTimeZone.name, @"America/New_York");
    for (int i = 0; i < 10; i++) {
        @autoreleasepool {
            CHECK([[NSCalendarDate calendarDate] timeZone] == NSTimeZone.localTimeZone);
        }
    }
    CHECK_OBJECT(NSTimeZone.localTimeZone, through_archive(NSTimeZone.systemTimeZone));
    CHECK_OBJECT([NSTimeZone timeZoneWithName:@"GMT+5:30"].name, @"GMT+0530");
    CHECK_OBJECT([NSTimeZone timeZoneForSecondsFromGMT:-12600].abbreviation, @"GMT-3:30");
    CHECK_OBJECT([NSTimeZone timeZoneWithAbbreviation:@"PST"].name, @"America/Los_Angeles");
    CHECK(![NSTimeZone timeZoneWithName:@"Nowhere"] &&
          ![NSTimeZone timeZoneWithName:@"../zoneinfo/UTC"]);
    NSTimeZone *zone = NSTimeZone.systemTimeZone;
    CHECK_OBJECT([zone nextDaylightSavingTimeTransitionAfterDate:at(@"2100-01-01T00:00:00Z")],
                 at(@"2100-03-14T07:00:00Z"));
    for (NSUInteger length = 1; length < zone.data.length - 64; length += 7)
        CHECK(![NSTimeZone timeZoneWithName:@"cut"
                                       data:[zone.data subdataWithRange:NSMakeRange(0, length)]]);

    // libc reads the same files.
    unsigned seed = 2;
    for (NSString *name in @[
             @"Europe/Dublin", @"Australia/Lord_Howe", @"America/Mexico_City", @"America/Nuuk",
             @"America/New_York"
         ]) {
        setenv("TZ", name.UTF8String, 1);
        tzset();
        for (int i = 0; i < 3000; i++) {
            time_t time = rand_r(&seed) * 3L - 1000000000;
            struct tm fields;
            CHECK_EQUAL([[NSTimeZone timeZoneWithName:name]
                            secondsFromGMTForDate:[NSDate dateWithTimeIntervalSince1970:time]],
                        localtime_r(&time, &fields)->tm_gmtoff);
        }
    }
}

static void check_locales(void)
{
    NSLocale *german = NSLocale.currentLocale,
             *american = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    CHECK_OBJECT((@[
                     german.localeIdentifier, german.decimalSeparator, german.currencyCode,
                     german.calendarIdentifier
                 ]),
                 @[ @"de_DE", @",", @"EUR", @"gregorian" ]);
    CHECK(german.usesMetricSystem && !american.usesMetricSystem &&
          NSCalendar.currentCalendar.firstWeekday == 2);
    CHECK_OBJECT([german localizedStringForCountryCode:@"FR"], @"Frankreich");
    CHECK_OBJECT([american localizedStringForLanguageCode:@"de"], @"German");
    CHECK_OBJECT([NSLocale canonicalLocaleIdentifierFromString:@"zh-Hans_CN"], @"zh_CN");
    CHECK_OBJECT([NSLocale canonicalLanguageIdentifierFromString:@"German"], @"de");
    CHECK_OBJECT([NSLocale canonicalLanguageIdentifierFromString:@"zh_hant_tw"], @"zh-Hant-TW");
    CHECK_OBJECT(
        [NSLocale localeIdentifierFromComponents:
                      [NSLocale componentsFromLocaleIdentifier:@"th_TH@calendar=buddhist"]],
        @"th_TH@calendar=buddhist");
    CHECK([NSLocale characterDirectionForLanguage:@"he"] == NSLocaleLanguageDirectionRightToLeft);
    CHECK_OBJECT(through_archive(german), german);
}

static void check_components(NSCalendar *calendar)
{
    unsigned seed = 3;
    for (int i = 0; i < 500; i++) {
        time_t time = rand_r(&seed);
        struct tm fields;
        NSDate *date = [NSDate dateWithTimeIntervalSince1970:time],
               *other = [date dateByAddingTimeInterval:rand_r(&seed) % 200000000 - 1e8];
        NSDateComponents *parts = [calendar componentsInTimeZone:calendar.timeZone fromDate:date];
        localtime_r(&time, &fields);
        CHECK(parts.year == fields.tm_year + 1900 && parts.month == fields.tm_mon + 1 &&
              parts.day == fields.tm_mday);
        CHECK(parts.hour == fields.tm_hour && parts.weekday == fields.tm_wday + 1 &&
              parts.validDate);
        CHECK_EQUAL([calendar ordinalityOfUnit:NSCalendarUnitDay
                                        inUnit:NSCalendarUnitYear
                                       forDate:date],
                    fields.tm_yday + 1);
        CHECK(parts.hour == 1 || [parts.date isEqual:date]);
        NSCalendarUnit units = NSCalendarUnitYear | NSCalendarUnitMonth | NSCalendarUnitDay |
                               NSCalendarUnitHour | NSCalendarUnitSecond;
        CHECK_OBJECT([calendar dateByAddingComponents:[calendar components:units
                                                                  fromDate:date
                                                                    toDate:other
                                                                   options:0]
                                               toDate:date
                                              options:0],
                     other);
    }
    NSDate *november = at(@"2014-11-05T18:15:12Z"),
           *december = [november dateByAddingTimeInterval:30 * 86400];
    CHECK_EQUAL([calendar components:0x7efe fromDate:november toDate:december options:0].month, 1);
    CHECK_OBJECT([calendar dateByAddingUnit:NSCalendarUnitMonth
                                      value:1
                                     toDate:at(@"2024-01-31T12:00:00-05:00")
                                    options:0],
                 at(@"2024-02-29T12:00:00-05:00"));
    CHECK_OBJECT([calendar dateByAddingUnit:NSCalendarUnitDay
                                      value:1
                                     toDate:at(@"2024-03-09T12:00:00-05:00")
                                    options:0],
                 at(@"2024-03-10T12:00:00-04:00"));
    CHECK_OBJECT([calendar dateByAddingUnit:NSCalendarUnitDay
                                      value:1
                                     toDate:at(@"2024-01-31T12:00:00-05:00")
                                    options:NSCalendarWrapComponents],
                 at(@"2024-01-01T12:00:00-05:00"));
    CHECK_OBJECT([calendar dateWithEra:1
                     yearForWeekOfYear:2025
                            weekOfYear:1
                               weekday:2
                                  hour:0
                                minute:0
                                second:0
                            nanosecond:0],
                 at(@"2024-12-30T00:00:00-05:00"));
    CHECK_EQUAL([[NSCalendar calendarWithIdentifier:NSCalendarIdentifierHebrew]
                    component:NSCalendarUnitYear
                     fromDate:november],
                5775);
    CHECK(![NSCalendar calendarWithIdentifier:@"martian"]);
    CHECK_OBJECT(through_archive(calendar), calendar);
}

static void check_periods(NSCalendar *calendar)
{
    NSDate *start, *change = at(@"2024-03-10T12:00:00-04:00");
    NSTimeInterval length;
    CHECK(NSEqualRanges([calendar rangeOfUnit:NSCalendarUnitDay
                                       inUnit:NSCalendarUnitMonth
                                      forDate:at(@"1970-02-10T00:00:00Z")],
                        NSMakeRange(1, 28)));
    CHECK(NSEqualRanges([calendar rangeOfUnit:NSCalendarUnitDay
                                       inUnit:NSCalendarUnitYear
                                      forDate:change],
                        NSMakeRange(1, 366)));
    CHECK(NSEqualRanges([calendar rangeOfUnit:NSCalendarUnitWeekOfMonth
                                       inUnit:NSCalendarUnitMonth
                                      forDate:change],
                        NSMakeRange(1, 6)));
    CHECK(NSEqualRanges([calendar minimumRangeOfUnit:NSCalendarUnitDay], NSMakeRange(1, 28)));
    CHECK([calendar rangeOfUnit:NSCalendarUnitDay
                      startDate:&start
                       interval:&length
                        forDate:change] &&
          length == 23 * 3600);
    CHECK_OBJECT(start, at(@"2024-03-10T00:00:00-05:00"));
    CHECK([calendar rangeOfUnit:NSCalendarUnitQuarter
                      startDate:&start
                       interval:NULL
                        forDate:change]);
    CHECK_OBJECT(start, at(@"2024-01-01T00:00:00-05:00"));
    CHECK([calendar isDateInWeekend:change] && [calendar nextWeekendStartDate:&start
                                                                     interval:&length
                                                                      options:0
                                                                    afterDate:change]);
    CHECK([start isEqual:at(@"2024-03-16T00:00:00-04:00")] && length == 2 * 86400);
    CHECK([calendar compareDate:start toDate:change
              toUnitGranularity:NSCalendarUnitMonth] == NSOrderedSame);
}

static void check_matching(NSCalendar *calendar)
{
    NSDate *spring = at(@"2024-03-10T00:00:00-05:00"), *autumn = at(@"2024-11-03T00:00:00-04:00");
    NSDate * (^next)(NSDate *, NSInteger, NSCalendarOptions) =
        ^(NSDate *date, NSInteger hour, NSCalendarOptions options) {
            return [calendar nextDateAfterDate:date
                                  matchingHour:hour
                                        minute:37
                                        second:0
                                       options:options];
        };
    CHECK_OBJECT(next(spring, 2, NSCalendarMatchStrictly), at(@"2024-03-11T02:37:00-04:00"));
    CHECK_OBJECT(next(spring, 2, NSCalendarMatchNextTime), at(@"2024-03-10T03:00:00-04:00"));
    CHECK_OBJECT(next(spring, 2, NSCalendarMatchNextTimePreservingSmallerUnits),
                 at(@"2024-03-10T03:37:00-04:00"));
    CHECK_OBJECT(next(spring, 2, NSCalendarMatchPreviousTimePreservingSmallerUnits),
                 at(@"2024-03-10T01:37:00-05:00"));
    CHECK_OBJECT(next(autumn, 1, NSCalendarMatchStrictly), at(@"2024-11-03T01:37:00-04:00"));
    CHECK_OBJECT(next(autumn, 1, NSCalendarMatchStrictly | NSCalendarMatchLast),
                 at(@"2024-11-03T01:37:00-05:00"));
    CHECK_OBJECT(next(autumn, 1, NSCalendarMatchStrictly | NSCalendarSearchBackwards),
                 at(@"2024-11-02T01:37:00-04:00"));
    CHECK_RAISES(NSInvalidArgumentException, next(autumn, 1, 0));
    NSDateComponents *friday = [NSDateComponents new];
    friday.weekday = 6;
    friday.day = 13;
    CHECK_OBJECT([calendar nextDateAfterDate:spring
                          matchingComponents:friday
                                     options:NSCalendarMatchStrictly],
                 at(@"2024-09-13T00:00:00-04:00"));
    CHECK_OBJECT(through_archive(friday), friday);
}

// Asking for the quarter too makes ICU work out what otherwise needs only arithmetic.
static void plain_components(void)
{
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.timeZone = [NSTimeZone timeZoneWithName:@"America/New_York"];
    NSCalendarUnit units = NSCalendarUnitEra | NSCalendarUnitYear | NSCalendarUnitMonth |
                           NSCalendarUnitDay | NSCalendarUnitWeekday | NSCalendarUnitHour |
                           NSCalendarUnitMinute | NSCalendarUnitSecond;
    for (long step = -6000; step < 6000; step++) {
        // Close together around the leap day of 2000, and ever further apart.
        double time = -26500000.5 + step * (20011.0 + 400 * labs(step));
        NSDate *date = [NSDate dateWithTimeIntervalSinceReferenceDate:time];
        NSDateComponents *expected = [calendar components:units | NSCalendarUnitQuarter
                                                 fromDate:date];
        expected.quarter = NSDateComponentUndefined;
        CHECK([[calendar components:units fromDate:date] isEqual:expected]);
    }
}

int main(void)
{
    @autoreleasepool {
        plain_components();
        check_dates();
        check_zones();
        check_locales();
        check_components(gregorian());
        check_periods(gregorian());
        check_matching(gregorian());
    }
}
