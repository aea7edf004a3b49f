// Searching for dates with given components: day by day, skipping months that cannot match, and
// then through the times of a matching day. Units shorter than the shortest given are at their
// start.

#import "icu.h"
#import "reckoner.h"
#import <Foundation/NSException.h>
#include <math.h>

static const NSCalendarOptions PRESERVING = NSCalendarMatchNextTimePreservingSmallerUnits |
                                            NSCalendarMatchPreviousTimePreservingSmallerUnits;
static const NSCalendarOptions POLICIES =
    PRESERVING | NSCalendarMatchNextTime | NSCalendarMatchStrictly;
static const NSCalendarUnit MONTH_AND_LONGER =
    NSCalendarUnitEra | NSCalendarUnitYear | NSCalendarUnitQuarter | NSCalendarUnitMonth;
static const NSCalendarUnit TIME_UNITS[] = {NSCalendarUnitHour, NSCalendarUnitMinute,
                                            NSCalendarUnitSecond};

// The pattern of weekdays and leap years repeats within this.
static const double LONGEST_SEARCH = 400 * 366.0 * DAY;

typedef struct {
    reckoner_t *reckoner;
    NSDateComponents *wanted;
    NSCalendarOptions options;
    NSCalendarUnit shortest;
    double from, direction;
    bool is_exact;
} search_t;

static bool matches(search_t *search, NSCalendarUnit units, double wall)
{
    reckoner_set(search->reckoner, wall);
    for (const NSCalendarUnit *unit = calendar_units; *unit; unit++) {
        NSInteger value = [search->wanted valueForComponent:*unit];
        if ((units & *unit) && value != NSDateComponentUndefined && unit_length(*unit) >= DAY &&
            value != reckoner_get(search->reckoner, *unit))
            return false;
    }
    return !search->wanted.leapMonth ||
           ucal_get(search->reckoner->icu, UCAL_IS_LEAP_MONTH, ICU_UNCHECKED);
}

static bool is_ahead(search_t *search, double time)
{
    return (time - search->from) * search->direction > 0;
}

// What stands for a wall time that does not exist, in a gap from `last_before` to `first_after`.
static double substitute(search_t *search, NSCalendarUnit unit, double last_before,
                         double first_after)
{
    if (search->options & NSCalendarMatchStrictly)
        return NAN;
    NSTimeZone *zone = search->reckoner->zone;
    double length = unit_length(unit), smaller = 0, from = wall_of_time(zone, floor(search->from));
    for (int i = 0; i < 3 && (search->options & PRESERVING); i++) {
        double size = unit_length(TIME_UNITS[i]), count = i ? 60 : 24;
        NSInteger given = [search->wanted valueForComponent:TIME_UNITS[i]];
        if (size < length)
            smaller += size * (given != NSDateComponentUndefined
                                   ? given
                                   : floor(from / size) - floor(from / size / count) * count);
    }
    bool goes_back = search->options & NSCalendarMatchPreviousTimePreservingSmallerUnits;
    double time = time_of_wall(zone, (goes_back ? last_before : first_after) + smaller, false);
    search->is_exact = false;
    return is_ahead(search, time) ? time : NAN;
}

static double try_wall(search_t *search, double wall)
{
    NSTimeZone *zone = search->reckoner->zone;
    double time = time_of_wall(zone, wall, search->options & NSCalendarMatchLast);
    double skipped = wall_of_time(zone, time) - wall, hour = floor(wall / HOUR) * HOUR;
    if (skipped && search->wanted.hour != NSDateComponentUndefined)
        return substitute(search, NSCalendarUnitHour, hour - HOUR, hour + skipped);
    if (search->wanted.nanosecond != NSDateComponentUndefined)
        time += search->wanted.nanosecond * 1e-9;
    search->is_exact = true;
    return is_ahead(search, time) ? time : NAN;
}

// The first match within the day, hour or minute that starts at `wall`.
static double search_times(search_t *search, int level, double wall)
{
    if (level == 3 || unit_length(TIME_UNITS[level]) < unit_length(search->shortest))
        return try_wall(search, wall);
    NSInteger given = [search->wanted valueForComponent:TIME_UNITS[level]], count = level ? 60 : 24;
    double size = unit_length(TIME_UNITS[level]), time = NAN;
    double from = wall_of_time(search->reckoner->zone, search->from);
    for (NSInteger i = 0; i < count && isnan(time); i++) {
        NSInteger value = search->direction > 0 ? i : count - 1 - i;
        double start = wall + value * size;
        bool is_long_past = (from - start) * search->direction > size + 2 * HOUR;
        if ((given == NSDateComponentUndefined || given == value) && !is_long_past)
            time = search_times(search, level + 1, start);
    }
    return time;
}

static double search_day(search_t *search, double day, period_t month)
{
    if (matches(search, ~0UL, day)) {
        // Of a week, a month or a year, only the first day is a match.
        bool is_long =
            unit_length(search->shortest) > DAY && search->shortest != NSCalendarUnitWeekdayOrdinal;
        bool is_first =
            !is_long ||
            day == reckoner_wall_period(search->reckoner, search->shortest, day).start ||
            (day == month.start && search->shortest == NSCalendarUnitWeekOfMonth);
        return is_first ? search_times(search, 0, day) : NAN;
    }
    NSInteger wanted = search->wanted.day;
    if (day + DAY == month.end && wanted <= 31 &&
        wanted > reckoner_get(search->reckoner, NSCalendarUnitDay) &&
        matches(search, ~NSCalendarUnitDay, day))
        return substitute(search, NSCalendarUnitDay, day, month.end);
    return NAN;
}

static double search_months(search_t *search)
{
    double first = floor(wall_of_time(search->reckoner->zone, search->from) / DAY) * DAY;
    double day = first, step = search->direction * DAY, limit = LONGEST_SEARCH;
    if (search->wanted.year != NSDateComponentUndefined) {
        reckoner_set(search->reckoner, first);
        double years =
            (double)search->wanted.year - reckoner_get(search->reckoner, NSCalendarUnitYear);
        limit += fmin(fabs(years), 10000) * 366 * DAY;
    }
    while (fabs(day - first) < limit) {
        period_t month = reckoner_wall_period(search->reckoner, NSCalendarUnitMonth, day);
        if (!(day >= month.start && day < month.end))
            break;
        if (!matches(search, MONTH_AND_LONGER, day))
            day = step > 0 ? month.end : month.start - DAY;
        while (day >= month.start && day < month.end) {
            double time = search_day(search, day, month);
            if (!isnan(time))
                return time;
            day += step;
        }
    }
    return NAN;
}

static NSCalendarUnit shortest_unit(NSDateComponents *components)
{
    NSCalendarUnit shortest = 0;
    for (const NSCalendarUnit *unit = calendar_units; *unit; unit++)
        if ([components valueForComponent:*unit] != NSDateComponentUndefined)
            shortest = *unit;
    return shortest;
}

static bool is_possible(NSCalendar *calendar, NSDateComponents *components)
{
    for (const NSCalendarUnit *unit = calendar_units; *unit; unit++) {
        NSInteger value = [components valueForComponent:*unit];
        if (value != NSDateComponentUndefined &&
            unit_length(*unit) < unit_length(NSCalendarUnitYear) &&
            !NSLocationInRange(value, [calendar maximumRangeOfUnit:*unit]))
            return false;
    }
    return true;
}

static NSCalendarOptions with_a_policy(NSCalendarOptions options)
{
    return options & POLICIES ? options : options | NSCalendarMatchNextTime;
}

@implementation NSCalendar (Matching)

- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)components
{
    NSDateComponents *found = [self components:~(NSCalendarCalendarUnit | NSTimeZoneCalendarUnit)
                                      fromDate:date];
    for (const NSCalendarUnit *unit = calendar_units; *unit; unit++) {
        NSInteger value = [components valueForComponent:*unit];
        // A date of our time is only good to about a tenth of a microsecond.
        double tolerance = *unit == NSCalendarUnitNanosecond ? 500 : 0;
        if (value != NSDateComponentUndefined &&
            fabs((double)value - [found valueForComponent:*unit]) > tolerance)
            return NO;
    }
    return !components.leapMonth || found.leapMonth;
}

- (void)enumerateDatesStartingAfterDate:(NSDate *)start
                     matchingComponents:(NSDateComponents *)components
                                options:(NSCalendarOptions)options
                             usingBlock:(void(NS_NOESCAPE ^)(NSDate *, BOOL, BOOL *))block
{
    if (__builtin_popcountl(options & POLICIES) != 1)
        [NSException raise:NSInvalidArgumentException
                    format:@"The options must say in exactly one way what a missing date matches"];
    if (!start || !shortest_unit(components) || !is_possible(self, components))
        return;
    RECKONER(reckoner, self, components.timeZone);
    search_t search = {.reckoner = reckoner,
                       .wanted = components,
                       .options = options,
                       .shortest = shortest_unit(components),
                       .from = start.timeIntervalSinceReferenceDate,
                       .direction = options & NSCalendarSearchBackwards ? -1 : 1};
    for (BOOL stop = NO; !stop && !isnan(search.from = search_months(&search));)
        block(date_at(search.from), search.is_exact, &stop);
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
           matchingComponents:(NSDateComponents *)components
                      options:(NSCalendarOptions)options
{
    __block NSDate *next = nil;
    [self enumerateDatesStartingAfterDate:date
                       matchingComponents:components
                                  options:options
                               usingBlock:^(NSDate *found, BOOL is_exact, BOOL *stop) {
                                   next = found;
                                   *stop = YES;
                               }];
    return next;
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                      options:(NSCalendarOptions)options
{
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    [components setValue:value forComponent:unit];
    return [self nextDateAfterDate:date matchingComponents:components options:options];
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                      options:(NSCalendarOptions)options
{
    NSDateComponents *components = [[NSDateComponents new] autorelease];
    components.hour = hour;
    components.minute = minute;
    components.second = second;
    return [self nextDateAfterDate:date matchingComponents:components options:options];
}

- (NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options
{
    if ([self component:unit fromDate:date] == value)
        return date;
    return [self nextDateAfterDate:date
                      matchingUnit:unit
                             value:value
                           options:with_a_policy(options)];
}

- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options
{
    return [self nextDateAfterDate:[[self startOfDayForDate:date] dateByAddingTimeInterval:-0.5]
                      matchingHour:hour
                            minute:minute
                            second:second
                           options:with_a_policy(options & ~NSCalendarSearchBackwards)];
}

@end
