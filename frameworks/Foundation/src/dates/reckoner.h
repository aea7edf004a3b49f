// A calendar at work, private to one call so that threads need no lock.
//
// ICU's calendar always stands in GMT, and is given wall time: the reading of a local clock, as
// seconds since 2001. The time zone turns times into wall time and back.

#import <Foundation/NSCalendar.h>
#import <Foundation/NSTimeZone.h>
#include <unicode/ucal.h>

#pragma GCC visibility push(hidden)

enum { MINUTE = 60, HOUR = 3600, DAY = 86400, WEEK = 7 * DAY };

typedef struct {
    UCalendar *icu;
    NSTimeZone *zone;
} reckoner_t;

typedef struct {
    double start, end;
} period_t;

// Declares a reckoner that lasts to the end of the scope. A nil zone means the calendar's.
#define RECKONER(name, calendar, zone) \
    __attribute__((cleanup(reckoner_close))) reckoner_t name##_storage = \
        reckoner_open(calendar, zone); \
    reckoner_t *name = &name##_storage

reckoner_t reckoner_open(NSCalendar *calendar, NSTimeZone *zone);
void reckoner_close(reckoner_t *reckoner);

double wall_of_time(NSTimeZone *zone, double time);

// A wall time that the clocks skip gives the time that much after the change. One that they repeat
// gives its first occurrence, or its `last`.
double time_of_wall(NSTimeZone *zone, double wall, bool last);

void reckoner_set(reckoner_t *reckoner, double wall);

// The wall time that ICU's fields now say. NAN if they are out of range.
double reckoner_wall(reckoner_t *reckoner);

// A component of the wall time last set. Undefined for nanoseconds and for what is no unit.
NSInteger reckoner_get(reckoner_t *reckoner, NSCalendarUnit unit);

// ICU's field for a unit, or UCAL_FIELD_COUNT.
UCalendarDateFields reckoner_field(NSCalendarUnit unit);

// The day, week, month or longer unit around a wall time, in wall time.
period_t reckoner_wall_period(reckoner_t *reckoner, NSCalendarUnit unit, double wall);

// Any unit around a time. It starts at NAN if there is no such unit.
period_t reckoner_period(reckoner_t *reckoner, NSCalendarUnit unit, double time);

double reckoner_add(reckoner_t *reckoner, NSCalendarUnit unit, NSInteger amount, double time,
                    bool wraps);

// The seconds in an average such unit. Zero for what is no unit.
double unit_length(NSCalendarUnit unit);

// Every unit, the longest first, and then zero.
extern const NSCalendarUnit calendar_units[];

// Nil for NAN.
NSDate *date_at(double time);

#pragma GCC visibility pop
