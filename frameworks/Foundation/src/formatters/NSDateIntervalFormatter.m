// ICU formats an interval from a skeleton. The styles give one by way of NSDateFormatter's pattern.

#import "dates/icu.h"
#import "settings.h"
#import <Foundation/NSCalendar.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSDateInterval.h>
#import <Foundation/NSDateIntervalFormatter.h>
#import <Foundation/NSTimeZone.h>
#include <unicode/udateintervalformat.h>
#include <unicode/udatpg.h>

@implementation NSDateIntervalFormatter {
    NSMutableDictionary *_settings;
}

PLAIN_SETTINGS_STORAGE
OBJECT_SETTING(NSLocale *, locale, Locale, NSLocale.currentLocale)
OBJECT_SETTING(NSCalendar *, calendar, Calendar, [self.locale objectForKey:NSLocaleCalendar])
OBJECT_SETTING(NSTimeZone *, timeZone, TimeZone, NSTimeZone.defaultTimeZone)
OBJECT_SETTING(NSString *, dateTemplate, DateTemplate, @"")
NUMBER_SETTING(NSDateIntervalFormatterStyle, dateStyle, dateStyle, DateStyle,
               NSDateIntervalFormatterShortStyle)
NUMBER_SETTING(NSDateIntervalFormatterStyle, timeStyle, timeStyle, TimeStyle,
               NSDateIntervalFormatterShortStyle)

static NSString *skeleton_of_styles(NSDateIntervalFormatter *self)
{
    NSDateFormatter *styled = [[NSDateFormatter new] autorelease];
    styled.locale = self.locale;
    styled.calendar = self.calendar;
    styled.dateStyle = (NSDateFormatterStyle)self.dateStyle;
    styled.timeStyle = (NSDateFormatterStyle)self.timeStyle;
    NSString *pattern = styled.dateFormat;
    return ICU_STRING(udatpg_getSkeleton(NULL, ICU_TEXT(pattern), text, room, status));
}

- (NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end
{
    NSString *skeleton = self.dateTemplate.length ? self.dateTemplate : skeleton_of_styles(self);
    if (!skeleton.length)
        return @"";
    NSString *zone = self.timeZone.name;
    UDateIntervalFormat *format =
        udtitvfmt_open(icu_locale(self.locale, self.calendar.calendarIdentifier),
                       ICU_TEXT(skeleton), ICU_TEXT(zone), ICU_UNCHECKED);
    NSString *string = format
                           ? ICU_STRING(udtitvfmt_format(format, start.timeIntervalSince1970 * 1000,
                                                         end.timeIntervalSince1970 * 1000, text,
                                                         room, NULL, status))
                           : nil;
    udtitvfmt_close(format);
    return icu_with_plain_spaces(string) ?: @"";
}

- (NSString *)stringFromDateInterval:(NSDateInterval *)interval
{
    return interval ? [self stringFromDate:interval.startDate toDate:interval.endDate] : nil;
}

- (NSString *)stringForObjectValue:(id)object
{
    return [object isKindOfClass:NSDateInterval.class] ? [self stringFromDateInterval:object] : nil;
}

@end
