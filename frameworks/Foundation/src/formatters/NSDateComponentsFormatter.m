// The calendar splits the time between two dates into amounts of the allowed units. Some are
// dropped, and ICU has the words for the rest, and for joining them.

#import "dates/icu.h"
#import "settings.h"
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSDateComponentsFormatter.h>
#import <Foundation/NSException.h>
#import <Foundation/NSNumberFormatter.h>
#include <math.h>
#include <unicode/ulistformatter.h>
#include <unicode/unumberformatter.h>

static const struct {
    NSCalendarUnit flag;
    const char *name;
} units[] = {{NSCalendarUnitYear, "year"},        {NSCalendarUnitMonth, "month"},
             {NSCalendarUnitWeekOfMonth, "week"}, {NSCalendarUnitDay, "day"},
             {NSCalendarUnitHour, "hour"},        {NSCalendarUnitMinute, "minute"},
             {NSCalendarUnitSecond, "second"}};

enum {
    HOURS = 4,
    UNIT_COUNT = sizeof units / sizeof *units,
    ALL_UNITS = NSCalendarUnitYear | NSCalendarUnitMonth | NSCalendarUnitWeekOfMonth |
                NSCalendarUnitDay | NSCalendarUnitHour | NSCalendarUnitMinute | NSCalendarUnitSecond
};

typedef struct {
    int count;
    int unit[UNIT_COUNT]; // Indexes of `units`, the largest first.
    double amount[UNIT_COUNT];
    NSDate *reached, *next; // Where the amounts lead, and where one more of the last would.
} split_t;

static split_t split(NSCalendar *calendar, NSCalendarUnit allowed, NSDate *start, NSDate *end)
{
    NSDateComponents *parts = [calendar components:allowed fromDate:start toDate:end options:0];
    split_t result = {0};
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        if (allowed & units[unit].flag) {
            result.unit[result.count] = unit;
            result.amount[result.count++] = (double)[parts valueForComponent:units[unit].flag];
        }
    }
    result.reached = [calendar dateByAddingComponents:parts toDate:start options:0];
    result.next = [calendar dateByAddingUnit:units[result.unit[result.count - 1]].flag
                                       value:1
                                      toDate:result.reached
                                     options:0];
    return result;
}

// How much of its last unit a split leaves over.
static double remainder_of(const split_t *split, NSDate *end)
{
    return [end timeIntervalSinceDate:split->reached] /
           [split->next timeIntervalSinceDate:split->reached];
}

static int first_shown(const split_t *split)
{
    int first = 0;
    while (first < split->count - 1 && split->amount[first] == 0)
        first++;
    return first;
}

@implementation NSDateComponentsFormatter {
    NSMutableDictionary *_settings;
}

#define SETTING(type, name, Name, otherwise) NUMBER_SETTING(type, name, name, Name, otherwise)

PLAIN_SETTINGS_STORAGE
OBJECT_SETTING(NSCalendar *, calendar, Calendar, NSCalendar.currentCalendar)
OBJECT_SETTING(NSDate *, referenceDate, ReferenceDate, nil)
SETTING(NSDateComponentsFormatterUnitsStyle, unitsStyle, UnitsStyle, 0)
SETTING(NSDateComponentsFormatterZeroFormattingBehavior, zeroFormattingBehavior,
        ZeroFormattingBehavior, NSDateComponentsFormatterZeroFormattingBehaviorDefault)
SETTING(NSInteger, maximumUnitCount, MaximumUnitCount, 0)
SETTING(BOOL, allowsFractionalUnits, AllowsFractionalUnits, NO)
SETTING(BOOL, collapsesLargestUnit, CollapsesLargestUnit, NO)
SETTING(BOOL, includesApproximationPhrase, IncludesApproximationPhrase, NO)
SETTING(BOOL, includesTimeRemainingPhrase, IncludesTimeRemainingPhrase, NO)
SETTING(NSFormattingContext, formattingContext, FormattingContext, 0)

// GNUstep's spelling.
- (void)setCalender:(NSCalendar *)calendar
{
    self.calendar = calendar;
}

- (NSCalendarUnit)allowedUnits
{
    return [[self settingForKey:@"allowedUnits"] unsignedIntegerValue];
}

- (void)setAllowedUnits:(NSCalendarUnit)allowed
{
    if (allowed & ~(NSCalendarUnit)ALL_UNITS)
        [NSException raise:NSInternalInconsistencyException
                    format:@"A length of time cannot be given in the calendar units %#lx",
                           (unsigned long)(allowed & ~(NSCalendarUnit)ALL_UNITS)];
    [self setSetting:@(allowed) forKey:@"allowedUnits"];
}

static split_t amounts(NSDateComponentsFormatter *self, NSCalendarUnit allowed, NSDate *start,
                       NSDate *end)
{
    NSCalendar *calendar = self.calendar;
    split_t all = split(calendar, allowed, start, end);
    int first = first_shown(&all);
    // The largest unit collapses while there is less than a tenth over one of it.
    NSCalendarUnit largest = units[all.unit[first]].flag;
    if (self.collapsesLargestUnit && all.amount[first] == 1 && first < all.count - 1) {
        split_t alone = split(calendar, largest, start, end);
        if (remainder_of(&alone, end) < 0.1) {
            for (int i = 0; i <= first; i++)
                allowed &= ~units[all.unit[i]].flag;
            all = split(calendar, allowed, start, end);
        }
    }
    NSCalendarUnit kept = 0;
    NSInteger room = self.maximumUnitCount > 0 ? self.maximumUnitCount : UNIT_COUNT;
    for (int i = 0; i < all.count && room; i++) {
        kept |= units[all.unit[i]].flag;
        room -= all.amount[i] != 0;
    }
    split_t result = split(calendar, kept, start, end);
    double rest = remainder_of(&result, end);
    if (self.allowsFractionalUnits)
        result.amount[result.count - 1] += rest;
    else if (kept != allowed && rest > 0.5)
        result = split(calendar, kept, start, result.next);
    return result;
}

static BOOL is_dropped(NSDateComponentsFormatter *self, const split_t *split, int index)
{
    NSUInteger behavior = self.zeroFormattingBehavior;
    BOOL is_clock = !self.unitsStyle && split->unit[index] >= HOURS;
    if (behavior & NSDateComponentsFormatterZeroFormattingBehaviorDefault)
        behavior |= is_clock ? NSDateComponentsFormatterZeroFormattingBehaviorDropLeading
                             : NSDateComponentsFormatterZeroFormattingBehaviorDropAll;
    int first = first_shown(split), last = split->count - 1;
    while (last > first && split->amount[last] == 0)
        last--;
    if (index < first)
        return (behavior & NSDateComponentsFormatterZeroFormattingBehaviorDropLeading) != 0;
    if (index > last)
        return (behavior & NSDateComponentsFormatterZeroFormattingBehaviorDropTrailing) != 0;
    return index > first && split->amount[index] == 0 && !is_clock &&
           (behavior & NSDateComponentsFormatterZeroFormattingBehaviorDropMiddle);
}

static NSLocale *locale_of(NSDateComponentsFormatter *self)
{
    NSLocale *locale = self.calendar.locale;
    return locale.localeIdentifier.length ? locale : NSLocale.currentLocale;
}

static NSString *number_text(NSLocale *locale, NSString *options, double number)
{
    NSString *skeleton = [@".### " stringByAppendingString:options];
    UNumberFormatter *format =
        unumf_openForSkeletonAndLocale(ICU_TEXT(skeleton), icu_locale(locale, nil), ICU_UNCHECKED);
    UFormattedNumber *result = unumf_openResult(ICU_UNCHECKED);
    unumf_formatDouble(format, number, result, ICU_UNCHECKED);
    NSString *string = ICU_STRING(unumf_resultToString(result, text, room, status));
    unumf_closeResult(result);
    unumf_close(format);
    return string ?: @"";
}

static const struct {
    const char *unit;
    UListFormatterWidth list;
} widths[] = {[NSDateComponentsFormatterUnitsStylePositional] = {"narrow", ULISTFMT_WIDTH_NARROW},
              [NSDateComponentsFormatterUnitsStyleAbbreviated] = {"narrow", ULISTFMT_WIDTH_NARROW},
              [NSDateComponentsFormatterUnitsStyleShort] = {"short", ULISTFMT_WIDTH_SHORT},
              [NSDateComponentsFormatterUnitsStyleFull] = {"full-name", ULISTFMT_WIDTH_WIDE},
              [NSDateComponentsFormatterUnitsStyleSpellOut] = {"full-name", ULISTFMT_WIDTH_WIDE},
              [NSDateComponentsFormatterUnitsStyleBrief] = {"short", ULISTFMT_WIDTH_NARROW}};

static NSString *amount_with_unit(NSLocale *locale, NSDateComponentsFormatterUnitsStyle style,
                                  int unit, double amount)
{
    NSString *text =
        number_text(locale,
                    [NSString stringWithFormat:@"measure-unit/duration-%s unit-width-%s",
                                               units[unit].name, widths[style].unit],
                    amount);
    if (style == NSDateComponentsFormatterUnitsStyleBrief)
        return [[text componentsSeparatedByCharactersInSet:NSCharacterSet.whitespaceCharacterSet]
            componentsJoinedByString:@""];
    if (style != NSDateComponentsFormatterUnitsStyleSpellOut)
        return text;
    NSNumberFormatter *speller = [[NSNumberFormatter new] autorelease];
    speller.locale = locale;
    speller.numberStyle = NSNumberFormatterSpellOutStyle;
    return [text stringByReplacingOccurrencesOfString:number_text(locale, @"", amount)
                                           withString:[speller stringFromNumber:@(amount)]];
}

static NSString *joined(NSLocale *locale, UListFormatterWidth width, NSArray<NSString *> *items)
{
    const UChar **texts = pooled_memory(items.count * sizeof *texts);
    for (NSUInteger i = 0; i < items.count; i++)
        texts[i] = icu_characters(items[i]);
    UListFormatter *format =
        ulistfmt_openForType(icu_locale(locale, nil), ULISTFMT_TYPE_UNITS, width, ICU_UNCHECKED);
    NSString *string = format ? ICU_STRING(ulistfmt_format(
                                    format, texts, NULL, (int32_t)items.count, text, room, status))
                              : nil;
    ulistfmt_close(format);
    return string;
}

static NSString *text_of_amounts(NSDateComponentsFormatter *self, const split_t *split)
{
    NSDateComponentsFormatterUnitsStyle style = self.unitsStyle;
    NSLocale *locale = locale_of(self);
    if ((NSUInteger)style >= sizeof widths / sizeof *widths)
        return nil;
    BOOL pads =
        (self.zeroFormattingBehavior & NSDateComponentsFormatterZeroFormattingBehaviorPad) != 0;
    NSMutableArray *items = [NSMutableArray array], *clock = [NSMutableArray array];
    for (int i = 0; i < split->count; i++) {
        if (is_dropped(self, split, i))
            continue;
        if (style || split->unit[i] < HOURS)
            [items addObject:amount_with_unit(locale, style, split->unit[i], split->amount[i])];
        else
            [clock addObject:number_text(locale, pads || clock.count ? @"integer-width/*00" : @"",
                                         split->amount[i])];
    }
    if (clock.count)
        [items addObject:[clock componentsJoinedByString:@":"]];
    return joined(locale, widths[style].list, items);
}

static NSString *text_between(NSDateComponentsFormatter *self, NSCalendarUnit allowed,
                              NSDate *start, NSDate *end)
{
    if (!start || !end || !isfinite([end timeIntervalSinceDate:start]))
        return nil;
    split_t split = amounts(self, self.allowedUnits ?: allowed ?: ALL_UNITS,
                            [start earlierDate:end], [start laterDate:end]);
    NSString *text = text_of_amounts(self, &split);
    if (!text)
        return nil;
    BOOL is_negative = [end compare:start] < 0 && split.amount[first_shown(&split)] != 0;
    const char *about =
        self.formattingContext == NSFormattingContextMiddleOfSentence ? "about " : "About ";
    text = [NSString stringWithFormat:@"%s%s%@%s", self.includesApproximationPhrase ? about : "",
                                      is_negative ? "-" : "", text,
                                      self.includesTimeRemainingPhrase ? " remaining" : ""];
    if (self.formattingContext != NSFormattingContextBeginningOfSentence)
        return text;
    NSRange initial = [text rangeOfComposedCharacterSequenceAtIndex:0];
    return [text stringByReplacingCharactersInRange:initial
                                         withString:[[text substringWithRange:initial]
                                                        uppercaseStringWithLocale:locale_of(self)]];
}

static NSDate *origin(NSDateComponentsFormatter *self)
{
    return self.referenceDate ?: [NSDate dateWithTimeIntervalSinceReferenceDate:86400];
}

- (NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end
{
    return text_between(self, 0, start, end);
}

- (NSString *)stringFromTimeInterval:(NSTimeInterval)interval
{
    return text_between(self, 0, origin(self), [origin(self) dateByAddingTimeInterval:interval]);
}

- (NSString *)stringFromDateComponents:(NSDateComponents *)components
{
    NSCalendarUnit given = 0;
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        if ([components valueForComponent:units[unit].flag] != NSDateComponentUndefined)
            given |= units[unit].flag;
    NSDate *start = origin(self);
    return components ? text_between(self, given, start,
                                     [self.calendar dateByAddingComponents:components
                                                                    toDate:start
                                                                   options:0])
                      : nil;
}

- (NSString *)stringForObjectValue:(id)object
{
    return [object isKindOfClass:NSDateComponents.class] ? [self stringFromDateComponents:object]
                                                         : nil;
}

// As on a Mac, no text is read.
- (BOOL)getObjectValue:(id *)object
             forString:(NSString *)string
      errorDescription:(NSString **)description
{
    if (description)
        *description =
            [NSString stringWithFormat:@"“%@” cannot be read as a length of time.", string];
    return NO;
}

+ (NSString *)localizedStringFromDateComponents:(NSDateComponents *)components
                                     unitsStyle:(NSDateComponentsFormatterUnitsStyle)style
{
    NSDateComponentsFormatter *formatter = [[self new] autorelease];
    formatter.unitsStyle = style;
    return [formatter stringFromDateComponents:components];
}

@end
