// Integers and decimal numbers reach ICU as their digits, so that none is lost to a double.

#import "dates/icu.h"
#import "pooled_memory.h"
#import "settings.h"
#import <Foundation/FoundationErrors.h>
#import <Foundation/NSAttributedString.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSError.h>
#import <Foundation/NSNumberFormatter.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <unicode/unum.h>

// Each list is applied in its order.
#define EACH_ATTRIBUTE(X) \
    X(BOOL, usesGroupingSeparator, UsesGroupingSeparator, UNUM_GROUPING_USED) \
    X(BOOL, alwaysShowsDecimalSeparator, AlwaysShowsDecimalSeparator, UNUM_DECIMAL_ALWAYS_SHOWN) \
    X(NSUInteger, maximumIntegerDigits, MaximumIntegerDigits, UNUM_MAX_INTEGER_DIGITS) \
    X(NSUInteger, minimumIntegerDigits, MinimumIntegerDigits, UNUM_MIN_INTEGER_DIGITS) \
    X(NSUInteger, minimumFractionDigits, MinimumFractionDigits, UNUM_MIN_FRACTION_DIGITS) \
    X(NSUInteger, maximumFractionDigits, MaximumFractionDigits, UNUM_MAX_FRACTION_DIGITS) \
    X(NSUInteger, minimumSignificantDigits, MinimumSignificantDigits, UNUM_MIN_SIGNIFICANT_DIGITS) \
    X(NSUInteger, maximumSignificantDigits, MaximumSignificantDigits, UNUM_MAX_SIGNIFICANT_DIGITS) \
    X(BOOL, usesSignificantDigits, UsesSignificantDigits, UNUM_SIGNIFICANT_DIGITS_USED) \
    X(NSUInteger, groupingSize, GroupingSize, UNUM_GROUPING_SIZE) \
    X(NSUInteger, secondaryGroupingSize, SecondaryGroupingSize, UNUM_SECONDARY_GROUPING_SIZE) \
    X(NSUInteger, formatWidth, FormatWidth, UNUM_FORMAT_WIDTH) \
    X(NSNumberFormatterPadPosition, paddingPosition, PaddingPosition, UNUM_PADDING_POSITION) \
    X(NSNumberFormatterRoundingMode, roundingMode, RoundingMode, UNUM_ROUNDING_MODE)

#define EACH_TEXT(X) \
    X(currencyCode, CurrencyCode, UNUM_CURRENCY_CODE) \
    X(positivePrefix, PositivePrefix, UNUM_POSITIVE_PREFIX) \
    X(positiveSuffix, PositiveSuffix, UNUM_POSITIVE_SUFFIX) \
    X(negativePrefix, NegativePrefix, UNUM_NEGATIVE_PREFIX) \
    X(negativeSuffix, NegativeSuffix, UNUM_NEGATIVE_SUFFIX) \
    X(paddingCharacter, PaddingCharacter, UNUM_PADDING_CHARACTER)

#define EACH_SYMBOL(X) \
    X(decimalSeparator, DecimalSeparator, UNUM_DECIMAL_SEPARATOR_SYMBOL) \
    X(groupingSeparator, GroupingSeparator, UNUM_GROUPING_SEPARATOR_SYMBOL) \
    X(currencyDecimalSeparator, CurrencyDecimalSeparator, UNUM_MONETARY_SEPARATOR_SYMBOL) \
    X(currencyGroupingSeparator, CurrencyGroupingSeparator, \
      UNUM_MONETARY_GROUPING_SEPARATOR_SYMBOL) \
    X(currencySymbol, CurrencySymbol, UNUM_CURRENCY_SYMBOL) \
    X(internationalCurrencySymbol, InternationalCurrencySymbol, UNUM_INTL_CURRENCY_SYMBOL) \
    X(percentSymbol, PercentSymbol, UNUM_PERCENT_SYMBOL) \
    X(perMillSymbol, PerMillSymbol, UNUM_PERMILL_SYMBOL) \
    X(minusSign, MinusSign, UNUM_MINUS_SIGN_SYMBOL) \
    X(plusSign, PlusSign, UNUM_PLUS_SIGN_SYMBOL) \
    X(exponentSymbol, ExponentSymbol, UNUM_EXPONENTIAL_SYMBOL) \
    X(notANumberSymbol, NotANumberSymbol, UNUM_NAN_SYMBOL)

static NSNumberFormatterBehavior default_behavior = NSNumberFormatterBehavior10_4;

static UNumberFormatStyle icu_style(NSNumberFormatterStyle style)
{
    static const UNumberFormatStyle styles[] = {UNUM_DECIMAL,
                                                UNUM_DECIMAL,
                                                UNUM_CURRENCY,
                                                UNUM_PERCENT,
                                                UNUM_SCIENTIFIC,
                                                UNUM_SPELLOUT,
                                                UNUM_ORDINAL,
                                                UNUM_DECIMAL,
                                                UNUM_CURRENCY_ISO,
                                                UNUM_CURRENCY_PLURAL,
                                                UNUM_CURRENCY_ACCOUNTING};
    return styles[style < sizeof styles / sizeof *styles ? style : 0];
}

@implementation NSNumberFormatter {
    NSMutableDictionary *_settings;
    UNumberFormat *_icu; // Guarded by @synchronized.
}

static void close_format(NSNumberFormatter *self)
{
    unum_close(self->_icu);
    self->_icu = NULL;
}

SETTINGS_STORAGE(close_format)

static void apply_pattern(NSNumberFormatter *self, UNumberFormat *format)
{
    NSString *positive = self->_settings[@"positiveFormat"],
             *negative = self->_settings[@"negativeFormat"];
    BOOL is_old = self.formatterBehavior == NSNumberFormatterBehavior10_0;
    if (!self.numberStyle) {
        unum_applyPattern(format, false, is_old ? u"#,##0.##" : u"#,##0", -1, NULL, ICU_UNCHECKED);
        unum_setAttribute(format, UNUM_GROUPING_USED, is_old);
        unum_setAttribute(format, UNUM_MAX_INTEGER_DIGITS, 42);
    }
    if (!positive && !negative)
        return;
    positive = positive ?: ICU_STRING(unum_toPattern(format, false, text, room, status));
    NSString *pattern = negative ? [positive stringByAppendingFormat:@";%@", negative] : positive;
    // In the way of 10.0, an underscore is a digit or else a space.
    if (is_old && [pattern containsString:@"_"])
        pattern =
            [@"* " stringByAppendingString:[pattern stringByReplacingOccurrencesOfString:@"_"
                                                                              withString:@"#"]];
    unum_applyPattern(format, false, ICU_TEXT(pattern), NULL, ICU_UNCHECKED);
}

static UNumberFormat *open_format(NSNumberFormatter *self)
{
    if (self->_icu)
        return self->_icu;
    NSDictionary *settings = self->_settings;
    const char *locale = self.localizesFormat ? icu_locale(self.locale, nil) : "en_US";
    UNumberFormat *format =
        unum_open(icu_style(self.numberStyle), NULL, 0, locale, NULL, ICU_UNCHECKED)
            ?: unum_open(UNUM_DECIMAL, NULL, 0, "en_US", NULL, ICU_UNCHECKED);
    apply_pattern(self, format);
    id value;
#define APPLY_TEXT(name, Name, attribute) \
    if ((value = settings[@ #name])) \
        unum_setTextAttribute(format, attribute, ICU_TEXT(value), ICU_UNCHECKED);
#define APPLY_SYMBOL(name, Name, symbol) \
    if ((value = settings[@ #name])) \
        unum_setSymbol(format, symbol, ICU_TEXT(value), ICU_UNCHECKED);
#define APPLY_ATTRIBUTE(type, name, Name, attribute) \
    if ((value = settings[@ #name])) \
        unum_setAttribute(format, attribute, (int32_t)MIN([value unsignedIntegerValue], 999U));
    EACH_TEXT(APPLY_TEXT)
    EACH_SYMBOL(APPLY_SYMBOL)
    EACH_ATTRIBUTE(APPLY_ATTRIBUTE)
    if ((value = settings[@"roundingIncrement"]))
        unum_setDoubleAttribute(format, UNUM_ROUNDING_INCREMENT, [value doubleValue]);
    if (settings[@"multiplier"]) // ICU's is an integer, so ours is applied here.
        unum_setAttribute(format, UNUM_MULTIPLIER, 1);
    unum_setAttribute(format, UNUM_LENIENT_PARSE, self.lenient);
    return self->_icu = format;
}

static NSUInteger attribute(NSNumberFormatter *self, UNumberFormatAttribute which)
{
    @synchronized(self) {
        return MAX(unum_getAttribute(open_format(self), which), 0);
    }
}

static NSString *text_attribute(NSNumberFormatter *self, UNumberFormatTextAttribute which)
{
    @synchronized(self) {
        return ICU_STRING(unum_getTextAttribute(open_format(self), which, text, room, status))
                   ?: @"";
    }
}

static NSString *symbol(NSNumberFormatter *self, UNumberFormatSymbol which)
{
    @synchronized(self) {
        return ICU_STRING(unum_getSymbol(open_format(self), which, text, room, status)) ?: @"";
    }
}

static NSArray<NSString *> *patterns(NSNumberFormatter *self)
{
    @synchronized(self) {
        return [ICU_STRING(unum_toPattern(open_format(self), false, text, room, status))
            componentsSeparatedByString:@";"];
    }
}

// A minimum that is set above its maximum takes that along, and the other way round.
static void keep_limits_in_order(NSNumberFormatter *self, NSString *key)
{
    BOOL is_minimum = [key hasPrefix:@"minimum"];
    if (![key hasSuffix:@"Digits"] || (!is_minimum && ![key hasPrefix:@"maximum"]))
        return;
    NSString *other =
        [is_minimum ? @"maximum" : @"minimum" stringByAppendingString:[key substringFromIndex:7]];
    NSNumber *value = [self settingForKey:key], *limit = [self settingForKey:other];
    if (limit && [value compare:limit] == (is_minimum ? NSOrderedDescending : NSOrderedAscending))
        [self setSetting:value forKey:other];
}

#define ATTRIBUTE_SETTING(type, name, Name, which) \
    -(type)name { return (type)attribute(self, which); } \
    -(void)set##Name : (type)value \
    { \
        [self setSetting:@(value) forKey:@ #name]; \
        keep_limits_in_order(self, @ #name); \
    }
#define TEXT_SETTING(name, Name, which) \
    OBJECT_SETTING(NSString *, name, Name, text_attribute(self, which))
#define SYMBOL_SETTING(name, Name, which) \
    OBJECT_SETTING(NSString *, name, Name, symbol(self, which))
#define ATTRIBUTES_SETTING(For) \
    OBJECT_SETTING(NSDictionary *, textAttributesFor##For, TextAttributesFor##For, nil)
EACH_ATTRIBUTE(ATTRIBUTE_SETTING)
EACH_TEXT(TEXT_SETTING)
EACH_SYMBOL(SYMBOL_SETTING)
ATTRIBUTES_SETTING(PositiveValues)
ATTRIBUTES_SETTING(NegativeValues)
ATTRIBUTES_SETTING(Zero)
ATTRIBUTES_SETTING(Nil)
ATTRIBUTES_SETTING(NotANumber)
ATTRIBUTES_SETTING(PositiveInfinity)
ATTRIBUTES_SETTING(NegativeInfinity)
OBJECT_SETTING(NSLocale *, locale, Locale, NSLocale.currentLocale)
OBJECT_SETTING(NSString *, positiveFormat, PositiveFormat, patterns(self).firstObject)
OBJECT_SETTING(NSString *, negativeFormat, NegativeFormat, patterns(self).lastObject)
OBJECT_SETTING(NSString *, zeroSymbol, ZeroSymbol, self.attributedStringForZero.string)
OBJECT_SETTING(NSString *, nilSymbol, NilSymbol, self.attributedStringForNil.string ?: @"")
OBJECT_SETTING(NSString *, positiveInfinitySymbol, PositiveInfinitySymbol, @"+∞")
OBJECT_SETTING(NSString *, negativeInfinitySymbol, NegativeInfinitySymbol, @"-∞")
OBJECT_SETTING(NSNumber *, minimum, Minimum, nil)
OBJECT_SETTING(NSNumber *, maximum, Maximum, nil)
OBJECT_SETTING(NSNumber *, multiplier, Multiplier,
               self.numberStyle == NSNumberFormatterPercentStyle ? @100 : nil)
OBJECT_SETTING(NSNumber *, roundingIncrement, RoundingIncrement, @0)
OBJECT_SETTING(NSAttributedString *, attributedStringForZero, AttributedStringForZero, nil)
OBJECT_SETTING(NSAttributedString *, attributedStringForNil, AttributedStringForNil, nil)
OBJECT_SETTING(NSAttributedString *, attributedStringForNotANumber, AttributedStringForNotANumber,
               nil)
OBJECT_SETTING(NSDecimalNumberHandler *, roundingBehavior, RoundingBehavior, nil)
NUMBER_SETTING(NSNumberFormatterStyle, numberStyle, numberStyle, NumberStyle, 0)
NUMBER_SETTING(NSNumberFormatterBehavior, formatterBehavior, formatterBehavior, FormatterBehavior,
               default_behavior)
NUMBER_SETTING(BOOL, generatesDecimalNumbers, generatesDecimalNumbers, GeneratesDecimalNumbers, NO)
NUMBER_SETTING(BOOL, allowsFloats, allowsFloats, AllowsFloats, YES)
NUMBER_SETTING(BOOL, localizesFormat, localizesFormat, LocalizesFormat, YES)
NUMBER_SETTING(BOOL, isLenient, lenient, Lenient, NO)
NUMBER_SETTING(BOOL, isPartialStringValidationEnabled, partialStringValidationEnabled,
               PartialStringValidationEnabled, NO)

+ (NSNumberFormatterBehavior)defaultFormatterBehavior
{
    return default_behavior;
}

+ (void)setDefaultFormatterBehavior:(NSNumberFormatterBehavior)behavior
{
    default_behavior = behavior ?: NSNumberFormatterBehavior10_4;
}

- (BOOL)hasThousandSeparators
{
    return self.usesGroupingSeparator;
}

- (void)setHasThousandSeparators:(BOOL)has
{
    self.usesGroupingSeparator = has;
}

- (NSString *)thousandSeparator
{
    return self.groupingSeparator;
}

- (void)setThousandSeparator:(NSString *)separator
{
    self.groupingSeparator = separator;
    self.usesGroupingSeparator = separator.length > 0;
}

- (NSString *)format
{
    return [NSString stringWithFormat:@"%@;%@;%@", self.positiveFormat, [self stringFromNumber:@0],
                                      self.negativeFormat];
}

// The format is "positive", "positive;negative" or "positive;zero;negative".
- (void)setFormat:(NSString *)format
{
    NSArray *parts = [format componentsSeparatedByString:@";"];
    self.positiveFormat = parts.firstObject;
    self.negativeFormat = parts.count > 1 ? parts.lastObject : nil;
    if (parts.count > 2)
        self.zeroSymbol = parts[1];
}

static BOOL is_floating(NSNumber *number)
{
    return strchr("fd", *number.objCType) && ![number isKindOfClass:NSDecimalNumber.class];
}

static NSDecimalNumber *as_decimal(NSNumber *number)
{
    return [NSDecimalNumber decimalNumberWithDecimal:number.decimalValue];
}

static NSString *digits_of(UNumberFormat *format, NSNumber *number)
{
    if (is_floating(number))
        return ICU_STRING(unum_formatDouble(format, number.doubleValue, text, room, NULL, status));
    return ICU_STRING(
        unum_formatDecimal(format, number.stringValue.UTF8String, -1, text, room, NULL, status));
}

- (NSString *)stringForObjectValue:(id)object
{
    if (![object isKindOfClass:NSNumber.class])
        return object ? nil : self.nilSymbol;
    NSNumber *number = object, *multiplier = [self settingForKey:@"multiplier"];
    double value = number.doubleValue;
    if (isnan(value))
        return self.attributedStringForNotANumber.string ?: self.notANumberSymbol;
    if (isinf(value))
        return value > 0 ? self.positiveInfinitySymbol : self.negativeInfinitySymbol;
    if (value == 0 && self.zeroSymbol)
        return self.zeroSymbol;
    if (multiplier)
        number = is_floating(number)
                     ? @(value * multiplier.doubleValue)
                     : [as_decimal(number) decimalNumberByMultiplyingBy:as_decimal(multiplier)];
    if (self.roundingBehavior)
        number =
            [as_decimal(number) decimalNumberByRoundingAccordingToBehavior:self.roundingBehavior];
    @synchronized(self) {
        UNumberFormat *format = open_format(self);
        // ICU would drop the zeros that come to the front when digits are cut off.
        int32_t most = unum_getAttribute(format, UNUM_MAX_INTEGER_DIGITS);
        bool is_cut =
            _settings[@"maximumIntegerDigits"] &&
            self.numberStyle != NSNumberFormatterScientificStyle &&
            fabs(number.doubleValue) * unum_getAttribute(format, UNUM_MULTIPLIER) >= pow(10, most);
        if (is_cut)
            unum_setAttribute(format, UNUM_MIN_INTEGER_DIGITS, most);
        NSString *string = digits_of(format, number);
        if (is_cut)
            close_format(self);
        return string;
    }
}

- (NSString *)stringFromNumber:(NSNumber *)number
{
    return number ? [self stringForObjectValue:number] : nil;
}

- (NSAttributedString *)attributedStringForObjectValue:(id)object
                                 withDefaultAttributes:(NSDictionary *)defaults
{
    NSString *string = [self stringForObjectValue:object];
    double value = string ? [object doubleValue] : 0;
    NSAttributedString *whole = !object        ? self.attributedStringForNil
                                : isnan(value) ? self.attributedStringForNotANumber
                                : value == 0   ? self.attributedStringForZero
                                               : nil;
    if (!string || whole)
        return string ? whole : nil;
    NSString *kind = !object        ? @"Nil"
                     : isnan(value) ? @"NotANumber"
                     : value == 0
                         ? @"Zero"
                         : [value > 0 ? @"Positive" : @"Negative"
                               stringByAppendingString:isinf(value) ? @"Infinity" : @"Values"];
    NSMutableDictionary *attributes =
        [NSMutableDictionary dictionaryWithDictionary:defaults ?: @{}];
    [attributes addEntriesFromDictionary:[self settingForKey:[@"textAttributesFor"
                                                                 stringByAppendingString:kind]]
                                             ?: @{}];
    return [[[NSAttributedString alloc] initWithString:string attributes:attributes] autorelease];
}

static NSNumber *number_from_digits(NSNumberFormatter *self, const char *digits)
{
    NSNumber *multiplier = [self settingForKey:@"multiplier"];
    if (self.generatesDecimalNumbers) {
        NSDecimalNumber *number = [NSDecimalNumber decimalNumberWithString:@(digits)];
        return multiplier.doubleValue ? [number decimalNumberByDividingBy:as_decimal(multiplier)]
                                      : number;
    }
    if (multiplier.doubleValue)
        return @(@(digits).doubleValue / multiplier.doubleValue);
    char *end;
    errno = 0;
    NSNumber *integer =
        *digits == '-' ? @(strtoll(digits, &end, 10)) : @(strtoull(digits, &end, 10));
    if (!*end && !errno)
        return integer;
    return strchr(digits, 'N')   ? @(NAN)
           : strchr(digits, 'I') ? @(*digits == '-' ? -INFINITY : INFINITY)
                                 : @(@(digits).doubleValue);
}

// Reads a number from the start of the string, and says how long it was.
static NSNumber *parse(NSNumberFormatter *self, NSString *string, NSUInteger *length)
{
    NSNumber *special = [string isEqual:self.zeroSymbol]               ? @0
                        : [string isEqual:self.positiveInfinitySymbol] ? @(INFINITY)
                        : [string isEqual:self.negativeInfinitySymbol] ? @(-INFINITY)
                                                                       : nil;
    if (special)
        return special;
    int32_t room = (int32_t)string.length + 64, end = 0;
    char *digits = pooled_memory(room + 1);
    UErrorCode status = U_ZERO_ERROR;
    while (end < (int32_t)string.length && [string characterAtIndex:end] == ' ')
        end++;
    @synchronized(self) {
        unum_parseDecimal(open_format(self), ICU_TEXT(string), &end, digits, room, &status);
    }
    *length = end;
    return U_SUCCESS(status) ? number_from_digits(self, digits) : nil;
}

- (BOOL)getObjectValue:(out id *)object
             forString:(NSString *)string
                 range:(inout NSRange *)range
                 error:(out NSError **)error
{
    NSString *text = range ? [string substringWithRange:*range] : string;
    NSUInteger length = text.length;
    NSNumber *number = length ? parse(self, text, &length) : nil;
    BOOL has_rest = number && !range &&
                    [[text substringFromIndex:length]
                        stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet]
                        .length;
    const char *problem =
        !number || has_rest                                                     ? "invalid"
        : !self.allowsFloats && number.doubleValue != floor(number.doubleValue) ? "invalid"
        : self.minimum && [number compare:self.minimum] == NSOrderedAscending   ? "too small"
        : self.maximum && [number compare:self.maximum] == NSOrderedDescending  ? "too large"
                                                                                : NULL;
    if (problem && !(text && [text isEqualToString:self.nilSymbol])) {
        NSString *reason = [NSString stringWithFormat:@"The value “%@” is %s.", string, problem];
        if (error)
            *error = [NSError errorWithDomain:NSCocoaErrorDomain
                                         code:NSFormattingError
                                     userInfo:@{NSLocalizedDescriptionKey : reason}];
        return NO;
    }
    if (range)
        range->length = length;
    if (object)
        *object = number;
    return YES;
}

- (NSNumber *)numberFromString:(NSString *)string
{
    NSNumber *number = nil;
    [self getObjectValue:&number forString:string range:NULL error:NULL];
    return number;
}

- (BOOL)getObjectValue:(id *)object
             forString:(NSString *)string
      errorDescription:(NSString **)description
{
    NSError *error = nil;
    if ([self getObjectValue:object forString:string range:NULL error:&error])
        return YES;
    if (description)
        *description = error.localizedDescription;
    return NO;
}

- (BOOL)isPartialStringValid:(NSString *)partial
            newEditingString:(NSString **)replacement
            errorDescription:(NSString **)description
{
    if (replacement)
        *replacement = nil;
    return !self.partialStringValidationEnabled || [self getObjectValue:NULL
                                                              forString:partial
                                                       errorDescription:description];
}

+ (NSString *)localizedStringFromNumber:(NSNumber *)number numberStyle:(NSNumberFormatterStyle)style
{
    NSNumberFormatter *formatter = [[NSNumberFormatter new] autorelease];
    formatter.numberStyle = style;
    return [formatter stringFromNumber:number];
}

// The objects of an archive in the way of 10.0, in their order and with their keys.
static NSString *const old_objects[][2] = {
    {@"roundingBehavior", @"NS.rounding"},
    {@"maximum", @"NS.max"},
    {@"minimum", @"NS.min"},
    {@"attributedStringForNil", @"NS.nil"},
    {@"attributedStringForNotANumber", @"NS.nan"},
    {@"attributedStringForZero", @"NS.zero"},
    {@"negativeFormat", @"NS.negativeformat"},
    {@"positiveFormat", @"NS.positiveformat"},
    {@"textAttributesForPositiveValues", @"NS.positiveattrs"},
    {@"textAttributesForNegativeValues", @"NS.negativeattrs"}};

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (coder.allowsKeyedCoding)
        return [coder encodeObject:_settings ?: @{} forKey:@"NS.settings"];
    BOOL flags[] = {self.hasThousandSeparators, self.allowsFloats, self.localizesFormat};
    unichar separators[] = {*icu_characters(self.thousandSeparator),
                            *icu_characters(self.decimalSeparator)};
    for (int i = 0; i < 3; i++)
        [coder encodeValueOfObjCType:@encode(BOOL) at:&flags[i]];
    [coder encodeValuesOfObjCTypes:"SS", &separators[0], &separators[1]];
    for (size_t i = 0; i < sizeof old_objects / sizeof *old_objects; i++)
        [coder encodeObject:[self settingForKey:old_objects[i][0]]];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    self = [self init];
    BOOL is_keyed = coder.allowsKeyedCoding, flags[3] = {NO, YES, NO};
    if (is_keyed && [coder containsValueForKey:@"NS.settings"]) {
        _settings = [[coder decodeObjectForKey:@"NS.settings"] mutableCopy];
        return self;
    }
    if (is_keyed) {
        flags[0] = [coder decodeBoolForKey:@"NS.hasthousands"];
        flags[1] = ![coder containsValueForKey:@"NS.allowsfloats"] ||
                   [coder decodeBoolForKey:@"NS.allowsfloats"];
        self.groupingSeparator = [coder decodeObjectForKey:@"NS.thousand"];
        self.decimalSeparator = [coder decodeObjectForKey:@"NS.decimal"];
    } else {
        unichar separators[2] = {0};
        for (int i = 0; i < 3; i++)
            [coder decodeValueOfObjCType:@encode(BOOL) at:&flags[i]];
        [coder decodeValuesOfObjCTypes:"SS", &separators[0], &separators[1]];
        self.groupingSeparator =
            separators[0] ? [NSString stringWithCharacters:&separators[0] length:1] : nil;
        self.decimalSeparator =
            separators[1] ? [NSString stringWithCharacters:&separators[1] length:1] : nil;
    }
    self.hasThousandSeparators = flags[0];
    self.allowsFloats = flags[1];
    for (size_t i = 0; i < sizeof old_objects / sizeof *old_objects; i++)
        [self setSetting:is_keyed ? [coder decodeObjectForKey:old_objects[i][1]]
                                  : [coder decodeObject]
                  forKey:old_objects[i][0]];
    return self;
}

@end
