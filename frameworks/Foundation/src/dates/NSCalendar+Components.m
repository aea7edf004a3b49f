// From dates to components and back, and sums and differences of them.

#import "icu.h"
#import "reckoner.h"
#include <math.h>

static bool is_given(NSInteger value) { return value != NSDateComponentUndefined; }

static NSInteger given_or(NSInteger value, NSInteger otherwise)
{
    return is_given(value) ? value : otherwise;
}

// The commonest units of the Gregorian calendar need nothing of ICU. False for any others, and for
// dates near its reform or far away.
static bool decompose_plainly(NSCalendar *calendar, NSCalendarUnit units, double wall,
                              NSDateComponents *components)
{
    const NSCalendarUnit plain =
        NSCalendarUnitEra | NSCalendarUnitYear | NSCalendarUnitMonth | NSCalendarUnitDay |
        NSCalendarUnitWeekday | NSCalendarUnitHour | NSCalendarUnitMinute | NSCalendarUnitSecond |
        NSCalendarUnitNanosecond | NSCalendarUnitCalendar | NSCalendarUnitTimeZone;
    // From Wednesday, 1 March 1600. A year that begins in March has its leap day last.
    double since = wall + 146403.0 * DAY;
    if (units & ~plain || !(since >= 0 && since < 1e12) ||
        ![calendar.calendarIdentifier isEqualToString:NSCalendarIdentifierGregorian])
        return false;
    long days = (long)since / DAY, second = (long)since % DAY;
    long centuries = (4 * days + 3) / 146097, in_century = days - 146097 * centuries / 4;
    long years = (4 * in_century + 3) / 1461, in_year = in_century - 1461 * years / 4;
    long month = (5 * in_year + 2) / 153;
    const struct {
        NSCalendarUnit unit;
        long value;
    } parts[] = {
        {NSCalendarUnitEra, 1},
        {NSCalendarUnitYear, 1600 + 100 * centuries + years + (month >= 10)},
        {NSCalendarUnitMonth, (month + 2) % 12 + 1},
        {NSCalendarUnitDay, in_year - (153 * month + 2) / 5 + 1},
        {NSCalendarUnitWeekday, (days + 3) % 7 + 1},
        {NSCalendarUnitHour, second / HOUR},
        {NSCalendarUnitMinute, second % HOUR / MINUTE},
        {NSCalendarUnitSecond, second % MINUTE},
    };
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        if (units & parts[i].unit)
            [components setValue:parts[i].value forComponent:parts[i].unit];
    if (units & NSCalendarUnitMonth)
        components.leapMonth = NO;
    return true;
}

static NSDateComponents *decompose(NSCalendar *calendar, NSTimeZone *zone, NSCalendarUnit units,
                                   NSDate *date)
{
    if (!date)
        return nil;
    zone = zone ?: calendar.timeZone;
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    double time = date.timeIntervalSinceReferenceDate, wall = wall_of_time(zone, floor(time));
    if (!decompose_plainly(calendar, units, wall, components)) {
        RECKONER(reckoner, calendar, zone);
        reckoner_set(reckoner, wall);
        for (const NSCalendarUnit *unit = calendar_units; *unit; unit++)
            if (units & *unit)
                [components setValue:reckoner_get(reckoner, *unit) forComponent:*unit];
        if (units & NSCalendarUnitMonth)
            components.leapMonth = ucal_get(reckoner->icu, UCAL_IS_LEAP_MONTH, ICU_UNCHECKED) != 0;
    }
    if (units & NSCalendarUnitNanosecond)
        components.nanosecond = isfinite(time) ? (NSInteger)((time - floor(time)) * 1e9) : 0;
    if (units & NSCalendarUnitCalendar)
        components.calendar = calendar;
    if (units & NSCalendarUnitTimeZone)
        components.timeZone = zone;
    return components;
}

// ICU resolves a conflict in favour of the fields set last, so only one way to name the day is set.
static double wall_of_day(reckoner_t *reckoner, NSDateComponents *given)
{
    __block bool fits = true;
    void (^set)(UCalendarDateFields, NSInteger) = ^(UCalendarDateFields field, NSInteger value) {
        fits &= value == (int32_t)value;
        ucal_set(reckoner->icu, field, (int32_t)value);
    };
    reckoner_set(reckoner, NSDate.timeIntervalSinceReferenceDate);
    NSInteger era = given_or(given.era, reckoner_get(reckoner, NSCalendarUnitEra));
    NSInteger week = given_or(given.weekOfYear, given.week);
    NSInteger weekday =
        given_or(given.weekday, ucal_getAttribute(reckoner->icu, UCAL_FIRST_DAY_OF_WEEK));
    NSInteger year = given_or(given.year, given_or(given.yearForWeekOfYear, 1));
    ucal_clear(reckoner->icu);
    set(UCAL_ERA, era);
    if (!is_given(given.day) && is_given(week)) {
        set(UCAL_YEAR_WOY, given_or(given.yearForWeekOfYear, year));
        set(UCAL_WEEK_OF_YEAR, week);
        set(UCAL_DAY_OF_WEEK, weekday);
        return fits ? reckoner_wall(reckoner) : NAN;
    }
    set(UCAL_YEAR, year);
    set(UCAL_MONTH,
        is_given(given.month) ? given.month - 1 : (given_or(given.quarter, 1) - 1) % 4 * 3);
    set(UCAL_IS_LEAP_MONTH, given.leapMonth);
    if (!is_given(given.day) && is_given(given.weekdayOrdinal)) {
        set(UCAL_DAY_OF_WEEK_IN_MONTH, given.weekdayOrdinal);
        set(UCAL_DAY_OF_WEEK, weekday);
    } else if (!is_given(given.day) && is_given(given.weekOfMonth)) {
        set(UCAL_WEEK_OF_MONTH, given.weekOfMonth);
        set(UCAL_DAY_OF_WEEK, weekday);
    } else {
        set(UCAL_DATE, given_or(given.day, 1));
    }
    return fits ? reckoner_wall(reckoner) : NAN;
}

// The most whole units that lead from `*time` towards `end` and not past it. Moves `*time` by them.
static NSInteger take_units(reckoner_t *reckoner, NSCalendarUnit unit, double *time, double end)
{
    double start = *time, estimate = (end - start) / unit_length(unit);
    if (!(fabs(estimate) < 0x1p62))
        return 0;
    NSInteger step = end < start ? -1 : 1, count = (NSInteger)estimate;
    if (unit == NSCalendarUnitNanosecond)
        return lround(estimate);
    while ((end - reckoner_add(reckoner, unit, count + step, start, false)) * step >= 0)
        count += step;
    while (count && !((end - reckoner_add(reckoner, unit, count, start, false)) * step >= 0))
        count -= step;
    *time = reckoner_add(reckoner, unit, count, start, false);
    return count;
}

@implementation NSCalendar (Components)

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date
{
    return [decompose(self, nil, unit, date) valueForComponent:unit];
}

- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date
{
    return decompose(self, nil, units, date);
}

- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date
{
    return decompose(self, zone, ~NSWeekCalendarUnit, date);
}

static void get_four(NSCalendar *calendar, NSDate *date, const NSCalendarUnit units[4],
                     NSInteger *const values[4])
{
    NSDateComponents *components =
        decompose(calendar, nil, units[0] | units[1] | units[2] | units[3], date);
    for (int i = 0; i < 4; i++)
        if (values[i])
            *values[i] = [components valueForComponent:units[i]];
}

- (void)getEra:(out NSInteger *)era
          year:(out NSInteger *)year
         month:(out NSInteger *)month
           day:(out NSInteger *)day
      fromDate:(NSDate *)date
{
    static const NSCalendarUnit units[] = {NSCalendarUnitEra, NSCalendarUnitYear,
                                           NSCalendarUnitMonth, NSCalendarUnitDay};
    get_four(self, date, units, (NSInteger *[]){era, year, month, day});
}

- (void)getEra:(out NSInteger *)era
    yearForWeekOfYear:(out NSInteger *)year
           weekOfYear:(out NSInteger *)week
              weekday:(out NSInteger *)weekday
             fromDate:(NSDate *)date
{
    static const NSCalendarUnit units[] = {NSCalendarUnitEra, NSCalendarUnitYearForWeekOfYear,
                                           NSCalendarUnitWeekOfYear, NSCalendarUnitWeekday};
    get_four(self, date, units, (NSInteger *[]){era, year, week, weekday});
}

- (void)getHour:(out NSInteger *)hour
         minute:(out NSInteger *)minute
         second:(out NSInteger *)second
     nanosecond:(out NSInteger *)nanosecond
       fromDate:(NSDate *)date
{
    static const NSCalendarUnit units[] = {NSCalendarUnitHour, NSCalendarUnitMinute,
                                           NSCalendarUnitSecond, NSCalendarUnitNanosecond};
    get_four(self, date, units, (NSInteger *[]){hour, minute, second, nanosecond});
}

- (NSDate *)dateFromComponents:(NSDateComponents *)given
{
    if (!given)
        return nil;
    RECKONER(reckoner, self, given.timeZone);
    double wall = wall_of_day(reckoner, given) + (double)given_or(given.hour, 0) * HOUR +
                  (double)given_or(given.minute, 0) * MINUTE + given_or(given.second, 0);
    return date_at(time_of_wall(reckoner->zone, wall, false) +
                   given_or(given.nanosecond, 0) * 1e-9);
}

static NSDateComponents *time_components(NSInteger era, NSInteger hour, NSInteger minute,
                                         NSInteger second, NSInteger nanosecond)
{
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    components.era = era;
    components.hour = hour;
    components.minute = minute;
    components.second = second;
    components.nanosecond = nanosecond;
    return components;
}

- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond
{
    NSDateComponents *components = time_components(era, hour, minute, second, nanosecond);
    components.year = year;
    components.month = month;
    components.day = day;
    return [self dateFromComponents:components];
}

- (NSDate *)dateWithEra:(NSInteger)era
      yearForWeekOfYear:(NSInteger)year
             weekOfYear:(NSInteger)week
                weekday:(NSInteger)weekday
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond
{
    NSDateComponents *components = time_components(era, hour, minute, second, nanosecond);
    components.yearForWeekOfYear = year;
    components.weekOfYear = week;
    components.weekday = weekday;
    return [self dateFromComponents:components];
}

- (NSDate *)dateByAddingComponents:(NSDateComponents *)components
                            toDate:(NSDate *)date
                           options:(NSCalendarOptions)options
{
    if (!date)
        return nil;
    RECKONER(reckoner, self, components.timeZone);
    double time = date.timeIntervalSinceReferenceDate;
    for (const NSCalendarUnit *unit = calendar_units; *unit; unit++)
        time = reckoner_add(reckoner, *unit, given_or([components valueForComponent:*unit], 0),
                            time, options & NSCalendarWrapComponents);
    return date_at(time);
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options
{
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    [components setValue:value forComponent:unit];
    return unit_length(unit) ? [self dateByAddingComponents:components toDate:date options:options]
                             : nil;
}

// Each unit takes what the longer ones left. Beside months, quarters take nothing. No option
// changes a difference.
- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options
{
    if (!start || !end)
        return nil;
    RECKONER(reckoner, self, nil);
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    double time = start.timeIntervalSinceReferenceDate;
    for (const NSCalendarUnit *unit = calendar_units; *unit; unit++) {
        if (!(units & *unit))
            continue;
        NSInteger count = 0;
        if (*unit == NSCalendarUnitEra)
            count = [self component:*unit fromDate:end] - [self component:*unit fromDate:start];
        else if (*unit != NSCalendarUnitQuarter || !(units & NSCalendarUnitMonth))
            count = take_units(reckoner, *unit, &time, end.timeIntervalSinceReferenceDate);
        [components setValue:count forComponent:*unit];
    }
    return components;
}

- (NSDateComponents *)components:(NSCalendarUnit)units
              fromDateComponents:(NSDateComponents *)start
                toDateComponents:(NSDateComponents *)end
                         options:(NSCalendarOptions)options
{
    return [self components:units
                   fromDate:[start.calendar ?: self dateFromComponents:start]
                     toDate:[end.calendar ?: self dateFromComponents:end]
                    options:options];
}

@end
