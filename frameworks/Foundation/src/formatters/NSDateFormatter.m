// ICU works in wall time here, as for calendars, unless the pattern shows the time zone. Then ICU
// gets the zone's name, or its bare offset at a date where its older rules disagree with the
// zone's.

#import "dates/icu.h"
#import "dates/reckoner.h"
#import "settings.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSCalendarDate.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSDateFormatter.h>
#import <Foundation/NSError.h>
#include <math.h>
#include <unicode/udat.h>
#include <unicode/udatpg.h>

// The property, ICU's type, and the index of ICU's first such symbol.
#define EACH_SYMBOL_LIST(X) \
    X(eraSymbols, EraSymbols, UDAT_ERAS, 0) \
    X(longEraSymbols, LongEraSymbols, UDAT_ERA_NAMES, 0) \
    X(monthSymbols, MonthSymbols, UDAT_MONTHS, 0) \
    X(shortMonthSymbols, ShortMonthSymbols, UDAT_SHORT_MONTHS, 0) \
    X(veryShortMonthSymbols, VeryShortMonthSymbols, UDAT_NARROW_MONTHS, 0) \
    X(standaloneMonthSymbols, StandaloneMonthSymbols, UDAT_STANDALONE_MONTHS, 0) \
    X(shortStandaloneMonthSymbols, ShortStandaloneMonthSymbols, UDAT_STANDALONE_SHORT_MONTHS, 0) \
    X(veryShortStandaloneMonthSymbols, VeryShortStandaloneMonthSymbols, \
      UDAT_STANDALONE_NARROW_MONTHS, 0) \
    X(weekdaySymbols, WeekdaySymbols, UDAT_WEEKDAYS, 1) \
    X(shortWeekdaySymbols, ShortWeekdaySymbols, UDAT_SHORT_WEEKDAYS, 1) \
    X(veryShortWeekdaySymbols, VeryShortWeekdaySymbols, UDAT_NARROW_WEEKDAYS, 1) \
    X(standaloneWeekdaySymbols, StandaloneWeekdaySymbols, UDAT_STANDALONE_WEEKDAYS, 1) \
    X(shortStandaloneWeekdaySymbols, ShortStandaloneWeekdaySymbols, \
      UDAT_STANDALONE_SHORT_WEEKDAYS, 1) \
    X(veryShortStandaloneWeekdaySymbols, VeryShortStandaloneWeekdaySymbols, \
      UDAT_STANDALONE_NARROW_WEEKDAYS, 1) \
    X(quarterSymbols, QuarterSymbols, UDAT_QUARTERS, 0) \
    X(shortQuarterSymbols, ShortQuarterSymbols, UDAT_SHORT_QUARTERS, 0) \
    X(standaloneQuarterSymbols, StandaloneQuarterSymbols, UDAT_STANDALONE_QUARTERS, 0) \
    X(shortStandaloneQuarterSymbols, ShortStandaloneQuarterSymbols, \
      UDAT_STANDALONE_SHORT_QUARTERS, 0)

// What a text does not say is taken from the start of 2000.
static const double DEFAULT_WALL = -366.0 * DAY;

static NSDateFormatterBehavior default_behavior = NSDateFormatterBehavior10_4;

static UDate icu_time(double time) { return floor((time + NSTimeIntervalSince1970) * 1000 + 0.5); }

static bool shows_zone(NSString *pattern)
{
    bool is_quoted = false;
    for (const UChar *at = icu_characters(pattern); *at; at++) {
        is_quoted ^= *at == '\'';
        if (!is_quoted && *at < 128 && strchr("zZOvVXx", *at))
            return true;
    }
    return false;
}

static bool is_field(UChar character) { return (unsigned)((character | 32) - 'a') < 26; }

// Strict ICU wants as many digits as a field has letters, where a Mac takes "3" for dd. Fields that
// touch each other need their widths.
static NSString *pattern_for_reading(NSString *pattern)
{
    NSMutableString *result = [NSMutableString string];
    const UChar *text = icu_characters(pattern);
    bool is_quoted = false;
    for (size_t at = 0; text[at]; at++) {
        is_quoted ^= text[at] == '\'';
        bool is_pair = !is_quoted && text[at] < 128 && strchr("MLdHhKkmsw", text[at]) &&
                       text[at + 1] == text[at] && !is_field(text[at + 2]) &&
                       (!at || !is_field(text[at - 1]));
        if (!is_pair)
            [result appendString:[NSString stringWithCharacters:text + at length:1]];
    }
    return result;
}

@implementation NSDateFormatter {
    NSMutableDictionary *_settings;
    // These are opened together, and guarded by @synchronized.
    UDateFormat *_format;
    UDateFormat *_reader; // Opened later, by the first text to read.
    UCalendar *_icuCalendar;
    NSString *_pattern, *_icuZoneName;
    bool _showsZone, _isRelative;
}

static void close_format(NSDateFormatter *self)
{
    udat_close(self->_format);
    udat_close(self->_reader);
    ucal_close(self->_icuCalendar);
    [self->_pattern release];
    [self->_icuZoneName release];
    self->_format = self->_reader = self->_icuCalendar = NULL;
    self->_pattern = self->_icuZoneName = nil;
}

SETTINGS_STORAGE(close_format)

static void set_symbols(UDateFormat *format, UDateFormatSymbolType type, int32_t first,
                        NSArray *symbols)
{
    for (NSString *symbol in symbols)
        udat_setSymbols(format, type, first++, (UChar *)ICU_TEXT(symbol), ICU_UNCHECKED);
}

static UDateFormatStyle icu_style(NSDateFormatterStyle style)
{
    return style && style <= NSDateFormatterFullStyle ? (UDateFormatStyle)(UDAT_SHORT + 1 - style)
                                                      : UDAT_NONE;
}

static void open_pattern(NSDateFormatter *self, const char *locale)
{
    NSString *pattern = self->_settings[@"dateFormat"];
    UDateFormatStyle date = icu_style(self.dateStyle), time = icu_style(self.timeStyle);
    self->_isRelative = !pattern && date != UDAT_NONE && self.doesRelativeDateFormatting;
    if (!pattern && (date != UDAT_NONE || time != UDAT_NONE)) {
        UDateFormat *styled = udat_open(time, date, locale, u"GMT", -1, NULL, 0, ICU_UNCHECKED);
        pattern = styled ? icu_with_plain_spaces(
                               ICU_STRING(udat_toPattern(styled, false, text, room, status)))
                         : nil;
        udat_close(styled);
    }
    self->_pattern = [pattern ?: @"" copy];
    self->_showsZone = shows_zone(self->_pattern);
    self->_format = self->_isRelative ? udat_open(time, date | UDAT_RELATIVE, locale, u"GMT", -1,
                                                  NULL, 0, ICU_UNCHECKED)
                                      : udat_open(UDAT_PATTERN, UDAT_PATTERN, locale, u"GMT", -1,
                                                  ICU_TEXT(self->_pattern), ICU_UNCHECKED);
}

// NULL if ICU has no memory for it.
static UDateFormat *open_format(NSDateFormatter *self)
{
    if (self->_format)
        return self->_format;
    close_format(self);
    NSDictionary *settings = self->_settings;
    NSCalendar *calendar = settings[@"calendar"];
    open_pattern(self, icu_locale(self.locale, calendar.calendarIdentifier));
    UDateFormat *format = self->_format;
    if (!format)
        return NULL;
    udat_setLenient(format, self.lenient);
    udat_setBooleanAttribute(format, UDAT_PARSE_ALLOW_WHITESPACE, true, ICU_UNCHECKED);
    udat_setBooleanAttribute(format, UDAT_PARSE_ALLOW_NUMERIC, true, ICU_UNCHECKED);
    self->_icuCalendar = ucal_clone(udat_getCalendar(format), ICU_UNCHECKED);
    if (calendar) {
        ucal_setAttribute(self->_icuCalendar, UCAL_FIRST_DAY_OF_WEEK,
                          (int32_t)calendar.firstWeekday);
        ucal_setAttribute(self->_icuCalendar, UCAL_MINIMAL_DAYS_IN_FIRST_WEEK,
                          (int32_t)calendar.minimumDaysInFirstWeek);
    }
    if (settings[@"gregorianStartDate"])
        ucal_setGregorianChange(self->_icuCalendar,
                                icu_time(self.gregorianStartDate.timeIntervalSinceReferenceDate),
                                ICU_UNCHECKED);
    if (self.formattingContext == NSFormattingContextBeginningOfSentence)
        udat_setContext(format, UDISPCTX_CAPITALIZATION_FOR_BEGINNING_OF_SENTENCE, ICU_UNCHECKED);
    else if (self.formattingContext == NSFormattingContextListItem)
        udat_setContext(format, UDISPCTX_CAPITALIZATION_FOR_UI_LIST_OR_MENU, ICU_UNCHECKED);
    else if (self.formattingContext != NSFormattingContextMiddleOfSentence &&
             (self->_isRelative || self.formattingContext == NSFormattingContextStandalone))
        udat_setContext(format, UDISPCTX_CAPITALIZATION_FOR_STANDALONE, ICU_UNCHECKED);
    if (self->_isRelative)
        return format;
    udat_set2DigitYearStart(format, icu_time(self.twoDigitStartDate.timeIntervalSinceReferenceDate),
                            ICU_UNCHECKED);
#define APPLY(name, Name, type, first) set_symbols(format, type, first, settings[@ #name]);
    EACH_SYMBOL_LIST(APPLY)
    set_symbols(format, UDAT_AM_PMS, 0, settings[@"AMSymbol"] ? @[ settings[@"AMSymbol"] ] : nil);
    set_symbols(format, UDAT_AM_PMS, 1, settings[@"PMSymbol"] ? @[ settings[@"PMSymbol"] ] : nil);
    return format;
}

static NSArray<NSString *> *symbols(NSDateFormatter *self, UDateFormatSymbolType type,
                                    int32_t first)
{
    NSMutableArray *list = [NSMutableArray array];
    @synchronized(self) {
        UDateFormat *format = open_format(self);
        for (int32_t i = first; format && i < udat_countSymbols(format, type); i++)
            [list
                addObject:ICU_STRING(udat_getSymbols(format, type, i, text, room, status)) ?: @""];
    }
    return list;
}

#define SYMBOLS_SETTING(name, Name, type, first) \
    OBJECT_SETTING(NSArray *, name, Name, symbols(self, type, first))
EACH_SYMBOL_LIST(SYMBOLS_SETTING)
OBJECT_SETTING(NSString *, AMSymbol, AMSymbol, symbols(self, UDAT_AM_PMS, 0).firstObject)
OBJECT_SETTING(NSString *, PMSymbol, PMSymbol, symbols(self, UDAT_AM_PMS, 0).lastObject)
OBJECT_SETTING(NSLocale *, locale, Locale, NSLocale.currentLocale)
OBJECT_SETTING(NSTimeZone *, timeZone, TimeZone, NSTimeZone.defaultTimeZone)
OBJECT_SETTING(NSCalendar *, calendar, Calendar, [self.locale objectForKey:NSLocaleCalendar])
OBJECT_SETTING(NSDate *, defaultDate, DefaultDate, nil)
OBJECT_SETTING(NSDate *, twoDigitStartDate, TwoDigitStartDate,
               [NSDate dateWithTimeIntervalSince1970:-7305.0 * DAY])
OBJECT_SETTING(NSDate *, gregorianStartDate, GregorianStartDate,
               [NSDate dateWithTimeIntervalSince1970:-141427.0 * DAY])
NUMBER_SETTING(BOOL, isLenient, lenient, Lenient, NO)
NUMBER_SETTING(BOOL, doesRelativeDateFormatting, doesRelativeDateFormatting,
               DoesRelativeDateFormatting, NO)
NUMBER_SETTING(BOOL, generatesCalendarDates, generatesCalendarDates, GeneratesCalendarDates, NO)
NUMBER_SETTING(BOOL, allowsNaturalLanguage, allowsNaturalLanguage, AllowsNaturalLanguage, NO)
NUMBER_SETTING(NSFormattingContext, formattingContext, formattingContext, FormattingContext, 0)
NUMBER_SETTING(NSDateFormatterBehavior, formatterBehavior, formatterBehavior, FormatterBehavior,
               default_behavior)

// A style replaces the format.
#define STYLE_SETTING(name, Name) \
    -(NSDateFormatterStyle)name { return [[self settingForKey:@ #name] integerValue]; } \
    -(void)set##Name : (NSDateFormatterStyle)style \
    { \
        [self setSetting:nil forKey:@"dateFormat"]; \
        [self setSetting:@(style) forKey:@ #name]; \
    }
STYLE_SETTING(dateStyle, DateStyle)
STYLE_SETTING(timeStyle, TimeStyle)

- (NSString *)dateFormat
{
    @synchronized(self) {
        if (!_settings[@"dateFormat"])
            open_format(self);
        return [[_settings[@"dateFormat"] ?: _pattern retain] autorelease];
    }
}

- (void)setDateFormat:(NSString *)format
{
    [self setSetting:format forKey:@"dateFormat"];
}

- (void)setLocalizedDateFormatFromTemplate:(NSString *)skeleton
{
    self.dateFormat = [NSDateFormatter dateFormatFromTemplate:skeleton
                                                      options:0
                                                       locale:self.locale];
}

+ (NSString *)dateFormatFromTemplate:(NSString *)skeleton
                             options:(NSUInteger)options
                              locale:(NSLocale *)locale
{
    UDateTimePatternGenerator *generator =
        udatpg_open(icu_locale(locale ?: NSLocale.currentLocale, nil), ICU_UNCHECKED);
    NSString *pattern = generator && skeleton
                            ? ICU_STRING(udatpg_getBestPatternWithOptions(
                                  generator, ICU_TEXT(skeleton), UDATPG_MATCH_HOUR_FIELD_LENGTH,
                                  text, room, status))
                            : nil;
    udatpg_close(generator);
    return icu_with_plain_spaces(pattern);
}

+ (NSDateFormatterBehavior)defaultFormatterBehavior
{
    return default_behavior;
}

+ (void)setDefaultFormatterBehavior:(NSDateFormatterBehavior)behavior
{
    default_behavior = behavior ?: NSDateFormatterBehavior10_4;
}

- (id)initWithDateFormat:(NSString *)format allowNaturalLanguage:(BOOL)allows
{
    self = [self init];
    self.dateFormat = format;
    self.formatterBehavior = NSDateFormatterBehavior10_0;
    [self setAllowsNaturalLanguage:allows];
    return self;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (coder.allowsKeyedCoding)
        return [coder encodeObject:_settings ?: @{} forKey:@"NS.settings"];
    NSString *format = self.dateFormat;
    unsigned char allows = self.allowsNaturalLanguage;
    [coder encodeValuesOfObjCTypes:"@C", &format, &allows];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    self = [self init];
    if (coder.allowsKeyedCoding && [coder containsValueForKey:@"NS.settings"]) {
        _settings = [[coder decodeObjectForKey:@"NS.settings"] mutableCopy];
        return self;
    }
    NSString *format = nil;
    unsigned char allows = NO;
    if (coder.allowsKeyedCoding && [coder containsValueForKey:@"NS.format"])
        format = [[coder decodeObjectForKey:@"NS.format"] retain];
    else
        [coder decodeValuesOfObjCTypes:"@C", &format, &allows];
    self.dateFormat = [format autorelease];
    [self setAllowsNaturalLanguage:allows];
    if ([format containsString:@"%"])
        self.formatterBehavior = NSDateFormatterBehavior10_0;
    return self;
}

static void use_zone(NSDateFormatter *self, NSString *name)
{
    if ([name isEqualToString:self->_icuZoneName])
        return;
    ucal_setTimeZone(self->_icuCalendar, ICU_TEXT(name), ICU_UNCHECKED);
    [self->_icuZoneName release];
    self->_icuZoneName = [name copy];
}

static void set_calendar_in_zone(NSDateFormatter *self, NSTimeZone *zone, NSDate *date)
{
    UCalendar *calendar = self->_icuCalendar;
    UDate time = icu_time(date.timeIntervalSinceReferenceDate);
    long offset = [zone secondsFromGMTForDate:date], size = labs(offset);
    use_zone(self, zone.name);
    ucal_setMillis(calendar, time, ICU_UNCHECKED);
    if (ucal_get(calendar, UCAL_ZONE_OFFSET, ICU_UNCHECKED) +
            ucal_get(calendar, UCAL_DST_OFFSET, ICU_UNCHECKED) !=
        offset * 1000)
        use_zone(self, [NSString stringWithFormat:@"GMT%c%02ld:%02ld:%02ld", offset < 0 ? '-' : '+',
                                                  size / HOUR, size / MINUTE % 60, size % 60]);
}

- (NSString *)stringFromDate:(NSDate *)date
{
    if (!date)
        return nil;
    if (self.formatterBehavior == NSDateFormatterBehavior10_0)
        return [date descriptionWithCalendarFormat:self.dateFormat
                                          timeZone:self.timeZone
                                            locale:nil];
    @synchronized(self) {
        if (!open_format(self))
            return nil;
        if (_showsZone || _isRelative) {
            set_calendar_in_zone(self, self.timeZone, date);
        } else {
            use_zone(self, @"GMT");
            ucal_setMillis(
                _icuCalendar,
                icu_time(wall_of_time(self.timeZone, date.timeIntervalSinceReferenceDate)),
                ICU_UNCHECKED);
        }
        NSString *string =
            ICU_STRING(udat_formatCalendar(_format, _icuCalendar, text, room, NULL, status));
        return _isRelative ? icu_with_plain_spaces(string) : string;
    }
}

static UDateFormat *open_reader(NSDateFormatter *self)
{
    if (!self->_reader && !self->_isRelative) {
        NSString *pattern = pattern_for_reading(self->_pattern);
        self->_reader = udat_clone(self->_format, ICU_UNCHECKED);
        if (self->_reader)
            udat_applyPattern(self->_reader, false, ICU_TEXT(pattern));
    }
    return self->_reader ?: self->_format;
}

// Reads a date from the start of the string, and says how long it was.
static NSDate *parse(NSDateFormatter *self, NSString *string, NSUInteger *length)
{
    NSTimeZone *zone = self.timeZone;
    NSDate *given = self.defaultDate;
    double wall = given ? wall_of_time(zone, given.timeIntervalSinceReferenceDate) : DEFAULT_WALL;
    UErrorCode status = U_ZERO_ERROR;
    int32_t end = 0;
    @synchronized(self) {
        if (!open_format(self) || !self->_pattern.length)
            return nil;
        use_zone(self, @"GMT");
        UCalendar *calendar =
            ucal_clone(self->_icuCalendar, &status); // A zone in the text changes it.
        ucal_setMillis(calendar, icu_time(wall), &status);
        udat_parseCalendar(open_reader(self), calendar, ICU_TEXT(string), &end, &status);
        double time = U_SUCCESS(status)
                          ? ucal_getMillis(calendar, &status) / 1000 - NSTimeIntervalSince1970
                          : 0;
        ucal_close(calendar);
        *length = end;
        return U_FAILURE(status)
                   ? nil
                   : date_at(self->_showsZone ? time : time_of_wall(zone, time, false));
    }
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
                 range:(inout NSRange *)range
                 error:(out NSError **)error
{
    NSString *text = range ? [string substringWithRange:*range] : string;
    NSUInteger length = text.length;
    NSDate *date = nil;
    if (text && self.formatterBehavior != NSDateFormatterBehavior10_0)
        date = parse(self, text, &length);
    else if (text.length)
        date = [NSCalendarDate dateWithString:text calendarFormat:self.dateFormat]
                   ?: self.allowsNaturalLanguage
                      ? [NSCalendarDate dateWithNaturalLanguageString:text]
                      : nil;
    if (date && !range &&
        [[text substringFromIndex:length]
            stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet]
            .length)
        date = nil;
    if (!date) {
        NSString *reason = [NSString stringWithFormat:@"The value “%@” is invalid.", string];
        if (error)
            *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                         code:NSFormattingError
                                     userInfo:@{NSLocalizedDescriptionKey : reason}];
        return NO;
    }
    if (range)
        range->length = length;
    if (object)
        *object = self.generatesCalendarDates
                      ? [date dateWithCalendarFormat:nil timeZone:self.timeZone]
                      : date;
    return YES;
}

- (NSDate *)dateFromString:(NSString *)string
{
    NSDate *date = nil;
    [self getObjectValue:&date forString:string range:NULL error:NULL];
    return date;
}

- (BOOL)getObjectValue:(id *)object
             forString:(NSString *)string
      errorDescription:(NSString **)description
{
    NSError *error = nil;
    BOOL succeeded = [self getObjectValue:object forString:string range:NULL error:&error];
    if (!succeeded && description)
        *description = error.localizedDescription;
    return succeeded;
}

- (NSString *)stringForObjectValue:(id)object
{
    return [object isKindOfClass:NSDate.class] ? [self stringFromDate:object] : nil;
}

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle
{
    NSDateFormatter *formatter = [[NSDateFormatter new] autorelease];
    formatter.dateStyle = dateStyle;
    formatter.timeStyle = timeStyle;
    return [formatter stringFromDate:date];
}

@end
