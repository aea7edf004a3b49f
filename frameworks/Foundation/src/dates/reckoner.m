// The arithmetic beneath NSCalendar. Days and longer units move in wall time, so that the time of
// day stays; hours and shorter units move in real time.

#import "reckoner.h"
#import "icu.h"
#include <math.h>

// As far as ICU's calendars reach, in seconds either way.
static const double FARTHEST = 1.8e14;

const NSCalendarUnit calendar_units[] = {NSCalendarUnitEra,
                                         NSCalendarUnitYear,
                                         NSCalendarUnitYearForWeekOfYear,
                                         NSCalendarUnitQuarter,
                                         NSCalendarUnitMonth,
                                         NSWeekCalendarUnit,
                                         NSCalendarUnitWeekOfYear,
                                         NSCalendarUnitWeekOfMonth,
                                         NSCalendarUnitDay,
                                         NSCalendarUnitWeekday,
                                         NSCalendarUnitWeekdayOrdinal,
                                         NSCalendarUnitHour,
                                         NSCalendarUnitMinute,
                                         NSCalendarUnitSecond,
                                         NSCalendarUnitNanosecond,
                                         0};

// By the number of the unit's bit.
static const struct {
    UCalendarDateFields field;
    double length;
} units[] = {{UCAL_FIELD_COUNT, 0},
             {UCAL_ERA, 1e11},
             {UCAL_YEAR, 365.2425 * DAY},
             {UCAL_MONTH, 30.44 * DAY},
             {UCAL_DATE, DAY},
             {UCAL_HOUR_OF_DAY, HOUR},
             {UCAL_MINUTE, MINUTE},
             {UCAL_SECOND, 1},
             {UCAL_WEEK_OF_YEAR, WEEK},
             {UCAL_DAY_OF_WEEK, DAY},
             {UCAL_DAY_OF_WEEK_IN_MONTH, WEEK},
             {UCAL_MONTH, 91.31 * DAY},
             {UCAL_WEEK_OF_MONTH, WEEK},
             {UCAL_WEEK_OF_YEAR, WEEK},
             {UCAL_YEAR_WOY, 365.2425 * DAY},
             {UCAL_FIELD_COUNT, 1e-9}};

static int index_of(NSCalendarUnit unit)
{
    return __builtin_popcountl(unit) == 1 && unit <= NSCalendarUnitNanosecond ? __builtin_ctzl(unit)
                                                                              : 0;
}

UCalendarDateFields reckoner_field(NSCalendarUnit unit) { return units[index_of(unit)].field; }

double unit_length(NSCalendarUnit unit) { return units[index_of(unit)].length; }

NSDate *date_at(double time)
{
    return isnan(time) ? nil : [NSDate dateWithTimeIntervalSinceReferenceDate:time];
}

void reckoner_close(reckoner_t *reckoner) { ucal_close(reckoner->icu); }

static double offset_at(NSTimeZone *zone, double time)
{
    return [zone secondsFromGMTForDate:date_at(time)];
}

double wall_of_time(NSTimeZone *zone, double time) { return time + offset_at(zone, time); }

double time_of_wall(NSTimeZone *zone, double wall, bool last)
{
    double before = offset_at(zone, wall - DAY), after = offset_at(zone, wall + DAY);
    if (before == after)
        return wall - before;
    bool is_early = offset_at(zone, wall - before) == before;
    bool is_late = offset_at(zone, wall - after) == after;
    return wall - (is_late && (last || !is_early) ? after : before);
}

void reckoner_set(reckoner_t *reckoner, double wall)
{
    wall = fmax(fmin(floor(wall), FARTHEST), -FARTHEST);
    ucal_setMillis(reckoner->icu, (wall + NSTimeIntervalSince1970) * 1000, ICU_UNCHECKED);
}

double reckoner_wall(reckoner_t *reckoner)
{
    UErrorCode status = U_ZERO_ERROR;
    double wall = ucal_getMillis(reckoner->icu, &status) / 1000 - NSTimeIntervalSince1970;
    return U_SUCCESS(status) && fabs(wall) < FARTHEST ? wall : NAN;
}

static int32_t get(reckoner_t *reckoner, UCalendarDateFields field)
{
    return ucal_get(reckoner->icu, field, ICU_UNCHECKED);
}

NSInteger reckoner_get(reckoner_t *reckoner, NSCalendarUnit unit)
{
    UCalendarDateFields field = reckoner_field(unit);
    if (field == UCAL_FIELD_COUNT)
        return NSDateComponentUndefined;
    int32_t value = get(reckoner, field);
    return unit == NSCalendarUnitQuarter ? MIN(value / 3, 3) + 1 : value + (field == UCAL_MONTH);
}

static double moved(reckoner_t *reckoner, double wall, UCalendarDateFields field, int32_t amount)
{
    reckoner_set(reckoner, wall);
    ucal_add(reckoner->icu, field, amount, ICU_UNCHECKED);
    return reckoner_wall(reckoner);
}

// The midnight farthest from `day` towards `bound` that is still in the same era.
static double edge_of_era(reckoner_t *reckoner, double day, double bound)
{
    reckoner_set(reckoner, day);
    int32_t era = get(reckoner, UCAL_ERA);
    for (bound = floor(bound / DAY) * DAY; fabs(bound - day) > DAY;) {
        double middle = floor((day + bound) / 2 / DAY) * DAY;
        reckoner_set(reckoner, middle);
        *(get(reckoner, UCAL_ERA) == era ? &day : &bound) = middle;
    }
    return day;
}

static double start_of_week_year(reckoner_t *reckoner, double wall)
{
    double week = reckoner_wall_period(reckoner, NSCalendarUnitWeekOfYear, wall).start;
    reckoner_set(reckoner, week);
    return week - (get(reckoner, UCAL_WEEK_OF_YEAR) - 1.0) * WEEK;
}

period_t reckoner_wall_period(reckoner_t *reckoner, NSCalendarUnit unit, double wall)
{
    double day = floor(wall / DAY) * DAY, start;
    reckoner_set(reckoner, day);
    switch (unit) {
    case NSCalendarUnitEra:
        return (period_t){edge_of_era(reckoner, day, day - 0x1p42),
                          edge_of_era(reckoner, day, day + 0x1p42) + DAY};
    case NSCalendarUnitYear:
        start = day - (get(reckoner, UCAL_DAY_OF_YEAR) - 1.0) * DAY;
        return (period_t){start, moved(reckoner, start, UCAL_EXTENDED_YEAR, 1)};
    case NSCalendarUnitYearForWeekOfYear:
        start = start_of_week_year(reckoner, day);
        return (period_t){start, start_of_week_year(reckoner, start + 57.0 * WEEK)};
    case NSCalendarUnitQuarter:
    case NSCalendarUnitMonth: {
        int months = unit == NSCalendarUnitMonth ? 1 : 3, past = get(reckoner, UCAL_MONTH) % months;
        ucal_set(reckoner->icu, UCAL_DATE, 1);
        start = moved(reckoner, reckoner_wall(reckoner), UCAL_MONTH, -past);
        return (period_t){start, moved(reckoner, start, UCAL_MONTH, months)};
    }
    case NSWeekCalendarUnit:
    case NSCalendarUnitWeekOfYear:
    case NSCalendarUnitWeekOfMonth:
        start = day - (get(reckoner, UCAL_DOW_LOCAL) - 1.0) * DAY;
        return (period_t){start, start + WEEK};
    default:
        return (period_t){day, day + DAY};
    }
}

period_t reckoner_period(reckoner_t *reckoner, NSCalendarUnit unit, double time)
{
    double length = unit_length(unit), wall = wall_of_time(reckoner->zone, time);
    if (!length || !isfinite(time))
        return (period_t){NAN, NAN};
    if (length < 1)
        return (period_t){time, time + length};
    if (length < DAY) {
        double start = floor(wall / length) * length - round(wall - time);
        return (period_t){start, start + length};
    }
    period_t period = reckoner_wall_period(reckoner, unit, wall);
    return (period_t){time_of_wall(reckoner->zone, period.start, false),
                      time_of_wall(reckoner->zone, period.end, false)};
}

double reckoner_add(reckoner_t *reckoner, NSCalendarUnit unit, NSInteger amount, double time,
                    bool wraps)
{
    double length = unit_length(unit), whole = floor(time);
    if (!amount || isnan(time))
        return time;
    if (length < DAY && (!wraps || length < 1))
        return time + amount * length;
    if (!length || fabs(amount * length) > FARTHEST || labs(amount) > INT32_MAX / 3)
        return NAN;
    UCalendarDateFields field = reckoner_field(unit);
    reckoner_set(reckoner, wall_of_time(reckoner->zone, whole));
    (wraps ? ucal_roll : ucal_add)(reckoner->icu, field,
                                   (int32_t)amount * (unit == NSCalendarUnitQuarter ? 3 : 1),
                                   ICU_UNCHECKED);
    return time_of_wall(reckoner->zone, reckoner_wall(reckoner), false) + (time - whole);
}
