// A calendar's settings. The work is done by a reckoner, cloned from an ICU calendar that is opened
// once for each locale and system, since opening is slow.

#import "icu.h"
#import "reckoner.h"
#import <Foundation/NSCoder.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSValue.h>

static const UCalendar *shared_calendar(NSLocale *locale, NSString *identifier)
{
    static NSMutableDictionary<NSString *, NSValue *> *calendars;
    NSString *key = [NSString stringWithFormat:@"%@ %@", locale.localeIdentifier, identifier];
    @synchronized(NSCalendar.class) {
        calendars = calendars ?: [NSMutableDictionary new];
        if (!calendars[key]) {
            UCalendar *calendar =
                ucal_open(u"GMT", -1, icu_locale(locale, identifier), UCAL_DEFAULT, ICU_UNCHECKED);
            BOOL is_iso = [identifier isEqual:NSCalendarIdentifierISO8601];
            if (!calendar ||
                !(is_iso || [identifier isEqual:@(ucal_getType(calendar, ICU_UNCHECKED))])) {
                ucal_close(calendar);
                return NULL;
            }
            if (is_iso) { // Whatever the locale says.
                ucal_setAttribute(calendar, UCAL_FIRST_DAY_OF_WEEK, UCAL_MONDAY);
                ucal_setAttribute(calendar, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK, 4);
            }
            calendars[key] = [NSValue valueWithPointer:calendar];
        }
        return calendars[key].pointerValue;
    }
}

@interface NSCalendar ()
@property (retain) NSLocale *givenLocale;
@property (retain) NSTimeZone *givenZone;
@end

@implementation NSCalendar {
    const UCalendar *_shared;
    // One more than was set, so that zero leaves them to the locale. ICU bears any value.
    NSUInteger _givenFirstWeekday, _givenMinimumDays;
}

reckoner_t reckoner_open(NSCalendar *calendar, NSTimeZone *zone)
{
    UCalendar *icu = ucal_clone(calendar->_shared, ICU_UNCHECKED);
    ucal_setAttribute(icu, UCAL_FIRST_DAY_OF_WEEK, (int32_t)calendar.firstWeekday);
    ucal_setAttribute(icu, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK,
                      (int32_t)calendar.minimumDaysInFirstWeek);
    return (reckoner_t){icu, zone ?: calendar.timeZone};
}

- (id)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier
{
    self = [super init];
    _givenLocale = [NSLocale.systemLocale retain];
    _givenZone = [NSTimeZone.defaultTimeZone retain];
    if ([identifier isKindOfClass:NSString.class])
        _shared = shared_calendar(_givenLocale, identifier);
    if (_shared == NULL) {
        [self release];
        return nil;
    }
    _calendarIdentifier = [identifier copy];
    return self;
}

- (instancetype)init
{
    return [self initWithCalendarIdentifier:NSCalendarIdentifierGregorian];
}

- (void)dealloc
{
    [_calendarIdentifier release];
    [_givenLocale release];
    [_givenZone release];
    [super dealloc];
}

+ (NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier
{
    return [[[self alloc] initWithCalendarIdentifier:identifier] autorelease];
}

+ (NSCalendar *)currentCalendar
{
    static NSCalendar *original;
    @synchronized(NSCalendar.class) {
        original = original ?: [[NSLocale.currentLocale objectForKey:NSLocaleCalendar] retain];
    }
    NSCalendar *calendar = [[original copy] autorelease];
    calendar.timeZone = nil;
    return calendar;
}

+ (NSCalendar *)autoupdatingCurrentCalendar
{
    NSCalendar *calendar = self.currentCalendar;
    calendar.timeZone = NSTimeZone.localTimeZone;
    return calendar;
}

- (id)copyWithZone:(NSZone *)zone
{
    NSCalendar *copy = [self.class alloc];
    copy->_calendarIdentifier = [_calendarIdentifier retain];
    copy->_shared = _shared;
    copy->_givenFirstWeekday = _givenFirstWeekday;
    copy->_givenMinimumDays = _givenMinimumDays;
    copy.givenLocale = self.givenLocale;
    copy.givenZone = self.givenZone;
    return copy;
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (!coder.allowsKeyedCoding) {
        [coder encodeObject:_calendarIdentifier];
        [coder encodeObject:self.locale.localeIdentifier];
        return [coder encodeObject:self.timeZone];
    }
    [coder encodeObject:_calendarIdentifier forKey:@"NS.identifier"];
    [coder encodeObject:self.locale forKey:@"NS.locale"];
    [coder encodeObject:self.timeZone forKey:@"NS.timezone"];
    [coder encodeInteger:_givenFirstWeekday ? self.firstWeekday : 0 forKey:@"NS.firstwkdy"];
    [coder encodeInteger:_givenMinimumDays ? self.minimumDaysInFirstWeek : 0 forKey:@"NS.mindays"];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    if (!coder.allowsKeyedCoding || ![coder containsValueForKey:@"NS.identifier"]) {
        self = [self initWithCalendarIdentifier:[coder decodeObject]];
        self.locale = [NSLocale localeWithLocaleIdentifier:[coder decodeObject]];
        self.timeZone = [coder decodeObject];
        return self;
    }
    self = [self initWithCalendarIdentifier:
                     [coder decodeObjectOfClass:NSString.class forKey:@"NS.identifier"]];
    self.locale = [coder decodeObjectOfClass:NSLocale.class forKey:@"NS.locale"];
    self.timeZone = [coder decodeObjectOfClass:NSTimeZone.class forKey:@"NS.timezone"];
    NSUInteger weekday = [coder decodeIntegerForKey:@"NS.firstwkdy"],
               days = [coder decodeIntegerForKey:@"NS.mindays"];
    _givenFirstWeekday = weekday ? weekday + 1 : 0;
    _givenMinimumDays = days ? days + 1 : 0;
    return self;
}

- (BOOL)isEqual:(id)object
{
    NSCalendar *other = object;
    return [other isKindOfClass:NSCalendar.class] && _shared == other->_shared &&
           [self.timeZone isEqual:other.timeZone] && self.firstWeekday == other.firstWeekday &&
           self.minimumDaysInFirstWeek == other.minimumDaysInFirstWeek;
}

- (NSUInteger)hash
{
    return _calendarIdentifier.hash;
}

- (NSLocale *)locale
{
    return self.givenLocale;
}

- (void)setLocale:(NSLocale *)locale
{
    self.givenLocale = locale ?: NSLocale.systemLocale;
    _shared = shared_calendar(self.givenLocale, _calendarIdentifier) ?: _shared;
}

- (NSTimeZone *)timeZone
{
    return self.givenZone;
}

- (void)setTimeZone:(NSTimeZone *)zone
{
    self.givenZone = zone ?: NSTimeZone.defaultTimeZone;
}

- (NSUInteger)firstWeekday
{
    return _givenFirstWeekday ? _givenFirstWeekday - 1
                              : (NSUInteger)ucal_getAttribute(_shared, UCAL_FIRST_DAY_OF_WEEK);
}

- (void)setFirstWeekday:(NSUInteger)weekday
{
    _givenFirstWeekday = weekday + 1;
}

- (NSUInteger)minimumDaysInFirstWeek
{
    return _givenMinimumDays
               ? _givenMinimumDays - 1
               : (NSUInteger)ucal_getAttribute(_shared, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK);
}

- (void)setMinimumDaysInFirstWeek:(NSUInteger)days
{
    _givenMinimumDays = days + 1;
}

static NSDateFormatter *formatter_for(NSCalendar *calendar)
{
    NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
    formatter.calendar = calendar;
    formatter.locale = calendar.locale;
    return formatter;
}

#define SYMBOLS(name) \
    -(id)name { return formatter_for(self).name; }
SYMBOLS(eraSymbols)
SYMBOLS(longEraSymbols)
SYMBOLS(monthSymbols)
SYMBOLS(shortMonthSymbols)
SYMBOLS(veryShortMonthSymbols)
SYMBOLS(standaloneMonthSymbols)
SYMBOLS(shortStandaloneMonthSymbols)
SYMBOLS(veryShortStandaloneMonthSymbols)
SYMBOLS(weekdaySymbols)
SYMBOLS(shortWeekdaySymbols)
SYMBOLS(veryShortWeekdaySymbols)
SYMBOLS(standaloneWeekdaySymbols)
SYMBOLS(shortStandaloneWeekdaySymbols)
SYMBOLS(veryShortStandaloneWeekdaySymbols)
SYMBOLS(quarterSymbols)
SYMBOLS(shortQuarterSymbols)
SYMBOLS(standaloneQuarterSymbols)
SYMBOLS(shortStandaloneQuarterSymbols)
SYMBOLS(AMSymbol)
SYMBOLS(PMSymbol)

@end
