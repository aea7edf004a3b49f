// A size is shown in the largest allowed unit of which, once rounded, it has at least one.

#import "settings.h"
#import <Foundation/NSByteCountFormatter.h>
#import <Foundation/NSNumberFormatter.h>
#import <Foundation/NSString.h>
#include <math.h>

static NSString *const units[] = {@"bytes", @"KB", @"MB", @"GB", @"TB", @"PB", @"EB", @"ZB", @"YB"};
enum { BYTES, KILOBYTES, UNIT_COUNT = sizeof units / sizeof *units };

@implementation NSByteCountFormatter {
    NSMutableDictionary *_settings;
}

#define FLAG_SETTING(name, Name, otherwise) NUMBER_SETTING(BOOL, name, name, Name, otherwise)

PLAIN_SETTINGS_STORAGE
NUMBER_SETTING(NSByteCountFormatterUnits, allowedUnits, allowedUnits, AllowedUnits, 0)
NUMBER_SETTING(NSByteCountFormatterCountStyle, countStyle, countStyle, CountStyle, 0)
NUMBER_SETTING(NSFormattingContext, formattingContext, formattingContext, FormattingContext, 0)
NUMBER_SETTING(BOOL, isAdaptive, adaptive, Adaptive, YES)
FLAG_SETTING(allowsNonnumericFormatting, AllowsNonnumericFormatting, YES)
FLAG_SETTING(includesUnit, IncludesUnit, YES)
FLAG_SETTING(includesCount, IncludesCount, YES)
FLAG_SETTING(includesActualByteCount, IncludesActualByteCount, NO)
FLAG_SETTING(zeroPadsFractionDigits, ZeroPadsFractionDigits, NO)

static double size_of_unit(NSByteCountFormatter *self, int unit)
{
    BOOL is_binary = self.countStyle == NSByteCountFormatterCountStyleMemory ||
                     self.countStyle == NSByteCountFormatterCountStyleBinary;
    return pow(is_binary ? 1024 : 1000, unit);
}

static int decimals(NSByteCountFormatter *self, double size, int unit)
{
    double amount = size / size_of_unit(self, unit);
    if (unit == BYTES)
        return 0;
    if (self.adaptive)
        return MIN(unit - KILOBYTES, 2);
    return amount > 0 ? MAX(2 - (int)floor(log10(amount)), 0) : 0;
}

static int unit_for(NSByteCountFormatter *self, double size)
{
    NSUInteger allowed =
        self.allowedUnits & NSByteCountFormatterUseAll ?: NSByteCountFormatterUseAll;
    if (allowed & NSByteCountFormatterUseYBOrHigher)
        allowed |= 1 << (UNIT_COUNT - 1);
    if (size == 0 && self.allowsNonnumericFormatting && (allowed & NSByteCountFormatterUseKB))
        return KILOBYTES;
    int chosen = __builtin_ctzl(allowed);
    for (int unit = chosen + 1; unit < UNIT_COUNT; unit++) {
        double step = size_of_unit(self, chosen) / pow(10, decimals(self, size, chosen));
        if ((allowed & 1 << unit) && size + step / 2 >= size_of_unit(self, unit))
            chosen = unit;
    }
    return chosen;
}

static NSString *amount_in(NSByteCountFormatter *self, long long count, int unit)
{
    NSNumberFormatter *formatter = [[NSNumberFormatter new] autorelease];
    formatter.numberStyle = NSNumberFormatterDecimalStyle;
    formatter.roundingMode = NSNumberFormatterRoundHalfUp;
    formatter.maximumFractionDigits = decimals(self, fabs((double)count), unit);
    formatter.minimumFractionDigits =
        self.zeroPadsFractionDigits ? formatter.maximumFractionDigits : 0;
    return [formatter
        stringFromNumber:unit == BYTES ? @(count) : @((double)count / size_of_unit(self, unit))];
}

static NSString *name_of_unit(long long count, int unit)
{
    return unit == BYTES && (count == 1 || count == -1) ? @"byte" : units[unit];
}

- (NSString *)stringFromByteCount:(long long)count
{
    int unit = unit_for(self, fabs((double)count));
    NSString *amount = amount_in(self, count, unit), *name = name_of_unit(count, unit);
    if (!self.includesUnit || !self.includesCount)
        return self.includesCount ? amount : self.includesUnit ? name : @"";
    if (count == 0 && self.allowsNonnumericFormatting)
        amount = self.formattingContext == NSFormattingContextMiddleOfSentence ? @"zero" : @"Zero";
    NSString *text = [NSString stringWithFormat:@"%@ %@", amount, name];
    if (!self.includesActualByteCount || unit == BYTES || count == 0)
        return text;
    return [text stringByAppendingFormat:@" (%@ %@)", amount_in(self, count, BYTES),
                                         name_of_unit(count, BYTES)];
}

- (NSString *)stringForObjectValue:(id)object
{
    return [object isKindOfClass:NSNumber.class] ? [self stringFromByteCount:[object longLongValue]]
                                                 : nil;
}

+ (NSString *)stringFromByteCount:(long long)count countStyle:(NSByteCountFormatterCountStyle)style
{
    NSByteCountFormatter *formatter = [[self new] autorelease];
    formatter.countStyle = style;
    return [formatter stringFromByteCount:count];
}

@end
