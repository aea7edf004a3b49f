// A value for each unit of a calendar, any of which may be undefined.

#import "reckoner.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSString.h>

// The property, its unit, its key in archives, and its label in the description.
#define EACH_COMPONENT(X) \
    X(era, Era, NSCalendarUnitEra, "era", "Era") \
    X(year, Year, NSCalendarUnitYear, "year", "Calendar Year") \
    X(month, Month, NSCalendarUnitMonth, "month", "Month") \
    X(day, Day, NSCalendarUnitDay, "day", "Day") \
    X(hour, Hour, NSCalendarUnitHour, "hour", "Hour") \
    X(minute, Minute, NSCalendarUnitMinute, "minute", "Minute") \
    X(second, Second, NSCalendarUnitSecond, "second", "Second") \
    X(nanosecond, Nanosecond, NSCalendarUnitNanosecond, "nanosec", "Nanosecond") \
    X(quarter, Quarter, NSCalendarUnitQuarter, "quarter", "Quarter") \
    X(yearForWeekOfYear, YearForWeekOfYear, NSCalendarUnitYearForWeekOfYear, "yearForWOY", \
      "Year for Week of Year") \
    X(weekOfYear, WeekOfYear, NSCalendarUnitWeekOfYear, "weekOfYear", "Week of Year") \
    X(weekOfMonth, WeekOfMonth, NSCalendarUnitWeekOfMonth, "weekOfMonth", "Week of Month") \
    X(week, Week, NSWeekCalendarUnit, "week", "Week (obsolete)") \
    X(weekday, Weekday, NSCalendarUnitWeekday, "weekday", "Weekday") \
    X(weekdayOrdinal, WeekdayOrdinal, NSCalendarUnitWeekdayOrdinal, "weekdayOrdinal", \
      "Weekday Ordinal")

#define ROW(name, Name, unit, key, label) {unit, @"NS." key, label},
static const struct {
    NSCalendarUnit unit;
    NSString *key;
    const char *label;
} components[] = {EACH_COMPONENT(ROW)};

enum { COUNT = sizeof components / sizeof *components };

@implementation NSDateComponents {
    NSInteger _values[COUNT + 1]; // By the number of the unit's bit. The first stays undefined.
}

- (instancetype)init
{
    self = [super init];
    for (int i = 0; i <= COUNT; i++)
        _values[i] = NSDateComponentUndefined;
    return self;
}

- (void)dealloc
{
    [_calendar release];
    [_timeZone release];
    [super dealloc];
}

- (NSInteger)valueForComponent:(NSCalendarUnit)unit
{
    return _values[unit_length(unit) ? __builtin_ctzl(unit) : 0];
}

- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit
{
    if (unit_length(unit))
        _values[__builtin_ctzl(unit)] = value;
}

#define ACCESSORS(name, Name, unit, key, label) \
    -(NSInteger)name { return _values[__builtin_ctzl(unit)]; } \
    -(void)set##Name : (NSInteger)value { _values[__builtin_ctzl(unit)] = value; }
EACH_COMPONENT(ACCESSORS)

// GNUstep's name for the getter.
- (BOOL)leapMonth
{
    return _leapMonth;
}

- (NSDate *)date
{
    return [self.calendar dateFromComponents:self];
}

- (BOOL)isValidDate
{
    return self.calendar && [self isValidDateInCalendar:self.calendar];
}

- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar
{
    NSInteger nanosecond = self.nanosecond;
    if (nanosecond != NSDateComponentUndefined && (nanosecond < 0 || nanosecond >= 1000000000))
        return NO;
    NSDate *date = [calendar dateFromComponents:self];
    NSDateComponents *found = [calendar componentsInTimeZone:self.timeZone ?: calendar.timeZone
                                                    fromDate:date];
    found.week = found.weekOfYear;
    found.nanosecond = nanosecond;
    for (int i = 0; date && i <= COUNT; i++)
        if (_values[i] != NSDateComponentUndefined && _values[i] != found->_values[i])
            return NO;
    return date && (!_leapMonth || found.leapMonth);
}

- (id)copyWithZone:(NSZone *)zone
{
    NSDateComponents *copy = [self.class new];
    memcpy(copy->_values, _values, sizeof _values);
    copy.calendar = self.calendar;
    copy.timeZone = self.timeZone;
    copy.leapMonth = _leapMonth;
    return copy;
}

- (BOOL)isEqual:(id)object
{
    NSDateComponents *other = object;
    return [other isKindOfClass:NSDateComponents.class] &&
           memcmp(_values, other->_values, sizeof _values) == 0 && _leapMonth == other.leapMonth &&
           (_calendar == other.calendar || [_calendar isEqual:other.calendar]) &&
           (_timeZone == other.timeZone || [_timeZone isEqual:other.timeZone]);
}

- (NSUInteger)hash
{
    NSUInteger hash = 0;
    for (int i = 0; i <= COUNT; i++)
        hash = hash * 61 + _values[i];
    return hash;
}

- (NSString *)description
{
    NSMutableString *text = [NSMutableString stringWithFormat:@"%@ {", super.description];
    if (_calendar)
        [text appendFormat:@"\n    Calendar: %@", _calendar];
    if (_timeZone)
        [text appendFormat:@"\n    TimeZone: %@", _timeZone];
    for (int i = 0; i < COUNT; i++)
        if ([self valueForComponent:components[i].unit] != NSDateComponentUndefined)
            [text appendFormat:@"\n    %s: %ld", components[i].label,
                               (long)[self valueForComponent:components[i].unit]];
    return [text stringByAppendingString:@"\n}"];
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    for (int i = 0; i < COUNT; i++)
        if ([self valueForComponent:components[i].unit] != NSDateComponentUndefined)
            [coder encodeInteger:[self valueForComponent:components[i].unit]
                          forKey:components[i].key];
    [coder encodeBool:_leapMonth forKey:@"NS.leapMonth"];
    [coder encodeObject:self.calendar forKey:@"NS.calendar"];
    [coder encodeObject:self.timeZone forKey:@"NS.timezone"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    self = [self init];
    for (int i = 0; i < COUNT; i++)
        if ([coder containsValueForKey:components[i].key])
            [self setValue:[coder decodeIntegerForKey:components[i].key]
                forComponent:components[i].unit];
    self.leapMonth = [coder decodeBoolForKey:@"NS.leapMonth"];
    self.calendar = [coder decodeObjectOfClass:NSCalendar.class forKey:@"NS.calendar"];
    self.timeZone = [coder decodeObjectOfClass:NSTimeZone.class forKey:@"NS.timezone"];
    return self;
}

@end
