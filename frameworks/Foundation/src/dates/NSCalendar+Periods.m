// Where a unit starts and ends, how many shorter ones it holds, and which of them a date is in.

#import "icu.h"
#import "reckoner.h"
#include <math.h>

static const NSRange NO_RANGE = {NSNotFound, NSNotFound};

static bool is_week(NSCalendarUnit unit)
{
    return unit == NSWeekCalendarUnit || unit == NSCalendarUnitWeekOfYear ||
           unit == NSCalendarUnitWeekOfMonth;
}

// The length of the period that a unit stands for. The nth weekday of a month is one day.
static double span(NSCalendarUnit unit)
{
    return unit == NSCalendarUnitWeekdayOrdinal ? DAY : unit_length(unit);
}

static NSRange limits(NSCalendar *calendar, NSCalendarUnit unit, UCalendarLimitType low,
                      UCalendarLimitType high)
{
    if (unit == NSCalendarUnitNanosecond)
        return NSMakeRange(0, 1000000000);
    if (unit == NSCalendarUnitQuarter)
        return NSMakeRange(1, 4);
    UCalendarDateFields field = reckoner_field(unit);
    if (field == UCAL_FIELD_COUNT)
        return NO_RANGE;
    RECKONER(reckoner, calendar, nil);
    NSInteger first = ucal_getLimit(reckoner->icu, field, low, ICU_UNCHECKED);
    NSInteger last = ucal_getLimit(reckoner->icu, field, high, ICU_UNCHECKED);
    first = unit == NSCalendarUnitWeekdayOrdinal ? 1 : first;
    return NSMakeRange(first + (field == UCAL_MONTH), last - first + 1);
}

static NSInteger value_at(reckoner_t *reckoner, NSCalendarUnit unit, double wall)
{
    reckoner_set(reckoner, wall);
    return reckoner_get(reckoner, unit);
}

// Counts from 1 at the first week that has enough of its days in the period.
static NSInteger week_number(reckoner_t *reckoner, period_t period, double wall)
{
    period_t first = reckoner_wall_period(reckoner, NSCalendarUnitWeekOfYear, period.start);
    int32_t enough = ucal_getAttribute(reckoner->icu, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK);
    return (NSInteger)((wall - first.start) / WEEK) + (first.end - period.start >= enough * DAY);
}

static BOOL give_period(period_t period, NSDate **start, NSTimeInterval *interval)
{
    if (isnan(period.start))
        return NO;
    if (start)
        *start = date_at(period.start);
    if (interval)
        *interval = period.end - period.start;
    return YES;
}

static bool is_weekend(reckoner_t *reckoner, double wall)
{
    UCalendarDaysOfWeek day = (UCalendarDaysOfWeek)value_at(reckoner, NSCalendarUnitWeekday, wall);
    return ucal_getDayOfWeekType(reckoner->icu, day, ICU_UNCHECKED) != UCAL_WEEKDAY;
}

// The weekend around a day that is in one.
static period_t weekend_around(reckoner_t *reckoner, double wall)
{
    double day = floor(wall / DAY) * DAY, start = day, end = day + DAY;
    while (day - start < WEEK && is_weekend(reckoner, start - DAY))
        start -= DAY;
    while (end - day < WEEK && is_weekend(reckoner, end))
        end += DAY;
    return (period_t){time_of_wall(reckoner->zone, start, false),
                      time_of_wall(reckoner->zone, end, false)};
}

static double wall_of(reckoner_t *reckoner, NSDate *date)
{
    return wall_of_time(reckoner->zone, floor(date.timeIntervalSinceReferenceDate));
}

@implementation NSCalendar (Periods)

- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit
{
    return limits(self, unit, UCAL_GREATEST_MINIMUM, UCAL_LEAST_MAXIMUM);
}

- (NSRange)minimumRangeofUnit:(NSCalendarUnit)unit
{
    return [self minimumRangeOfUnit:unit];
}

- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit
{
    return limits(self, unit, UCAL_MINIMUM, UCAL_MAXIMUM);
}

- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date
{
    if (!date || !span(smaller) || span(smaller) >= span(larger))
        return NO_RANGE;
    if (span(smaller) < DAY || smaller == NSCalendarUnitWeekday || larger == NSCalendarUnitEra)
        return [self maximumRangeOfUnit:smaller];
    RECKONER(reckoner, self, nil);
    double wall = wall_of(reckoner, date);
    period_t period = reckoner_wall_period(reckoner, larger, wall);
    NSInteger low = NSIntegerMax, high = 0;
    if (smaller == NSCalendarUnitDay && !is_week(larger)) {
        low = 1;
        high = larger == NSCalendarUnitMonth ? value_at(reckoner, smaller, period.end - DAY)
                                             : lround((period.end - period.start) / DAY);
    } else if (is_week(smaller) && smaller != NSCalendarUnitWeekOfMonth) {
        period_t year = larger == NSCalendarUnitYearForWeekOfYear
                            ? period
                            : reckoner_wall_period(reckoner, NSCalendarUnitYear, wall);
        low = week_number(reckoner, year, period.start);
        high = week_number(reckoner, year, period.end - DAY);
    } else {
        if (smaller == NSCalendarUnitDay) { // Of a week, only the days in the date's month.
            period_t month = reckoner_wall_period(reckoner, NSCalendarUnitMonth, wall);
            period = (period_t){fmax(period.start, month.start), fmin(period.end, month.end)};
        }
        for (long day = 0; period.start + day * DAY < period.end; day++) {
            NSInteger value = value_at(reckoner, smaller, period.start + day * DAY);
            low = MIN(low, value);
            high = MAX(high, value);
        }
    }
    return low <= high ? NSMakeRange(low, high - low + 1) : NO_RANGE;
}

- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller
                        inUnit:(NSCalendarUnit)larger
                       forDate:(NSDate *)date
{
    if (!date || !span(smaller) || span(smaller) >= span(larger))
        return NSNotFound;
    RECKONER(reckoner, self, nil);
    double time = date.timeIntervalSinceReferenceDate, wall = wall_of(reckoner, date);
    if (span(smaller) < DAY && span(larger) < DAY)
        return (NSUInteger)((time - reckoner_period(reckoner, larger, time).start) /
                            span(smaller)) +
               1;
    period_t period = reckoner_wall_period(reckoner, larger, wall);
    if (is_week(smaller))
        return week_number(reckoner, period, wall);
    if (smaller == NSCalendarUnitWeekdayOrdinal ||
        (smaller == NSCalendarUnitWeekday && !is_week(larger)))
        return (NSUInteger)((wall - period.start) / WEEK) + 1;
    if (span(smaller) <= DAY)
        return (NSUInteger)((wall + (time - floor(time)) - period.start) / span(smaller)) + 1;
    if (span(smaller) == span(NSCalendarUnitYear))
        return value_at(reckoner, smaller, wall);
    NSDate *start = date_at(time_of_wall(reckoner->zone, period.start, false));
    return [[self components:smaller fromDate:start toDate:date
                     options:0] valueForComponent:smaller] +
           1;
}

- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate **)start
           interval:(NSTimeInterval *)interval
            forDate:(NSDate *)date
{
    RECKONER(reckoner, self, nil);
    return date && give_period(reckoner_period(reckoner, unit, date.timeIntervalSinceReferenceDate),
                               start, interval);
}

- (NSDate *)startOfDayForDate:(NSDate *)date
{
    NSDate *start = nil;
    [self rangeOfUnit:NSCalendarUnitDay startDate:&start interval:NULL forDate:date];
    return start;
}

- (NSComparisonResult)compareDate:(NSDate *)date
                           toDate:(NSDate *)other
                toUnitGranularity:(NSCalendarUnit)unit
{
    RECKONER(reckoner, self, nil);
    double time = date.timeIntervalSinceReferenceDate;
    period_t period = reckoner_period(reckoner, unit, other.timeIntervalSinceReferenceDate);
    if (unit == NSCalendarUnitWeekOfMonth) {
        period_t month =
            reckoner_period(reckoner, NSCalendarUnitMonth, other.timeIntervalSinceReferenceDate);
        period = (period_t){fmax(period.start, month.start), fmin(period.end, month.end)};
    }
    return (time >= period.end && time > period.start) - (time < period.start);
}

- (BOOL)isDate:(NSDate *)date equalToDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit
{
    return [self compareDate:date toDate:other toUnitGranularity:unit] == NSOrderedSame;
}

static double day_number(NSCalendar *calendar, NSDate *date)
{
    return date
               ? floor(wall_of_time(calendar.timeZone, floor(date.timeIntervalSinceReferenceDate)) /
                       DAY)
               : NAN;
}

- (BOOL)isDate:(NSDate *)date inSameDayAsDate:(NSDate *)other
{
    return day_number(self, date) == day_number(self, other);
}

- (BOOL)isDateInToday:(NSDate *)date
{
    return [self isDate:date inSameDayAsDate:NSDate.now];
}

- (BOOL)isDateInYesterday:(NSDate *)date
{
    return day_number(self, date) == day_number(self, NSDate.now) - 1;
}

- (BOOL)isDateInTomorrow:(NSDate *)date
{
    return day_number(self, date) == day_number(self, NSDate.now) + 1;
}

- (BOOL)isDateInWeekend:(NSDate *)date
{
    return [self rangeOfWeekendStartDate:NULL interval:NULL containingDate:date];
}

- (BOOL)rangeOfWeekendStartDate:(out NSDate **)start
                       interval:(out NSTimeInterval *)interval
                 containingDate:(NSDate *)date
{
    RECKONER(reckoner, self, nil);
    double wall = wall_of(reckoner, date);
    return date && is_weekend(reckoner, wall) &&
           give_period(weekend_around(reckoner, wall), start, interval);
}

- (BOOL)nextWeekendStartDate:(out NSDate **)start
                    interval:(out NSTimeInterval *)interval
                     options:(NSCalendarOptions)options
                   afterDate:(NSDate *)date
{
    RECKONER(reckoner, self, nil);
    double step = options & NSCalendarSearchBackwards ? -DAY : DAY, wall = wall_of(reckoner, date);
    for (int i = 0; i < 7; i++)
        if (!is_weekend(reckoner, wall + i * step) && is_weekend(reckoner, wall + (i + 1) * step))
            return give_period(weekend_around(reckoner, wall + (i + 1) * step), start, interval);
    return NO;
}

@end
