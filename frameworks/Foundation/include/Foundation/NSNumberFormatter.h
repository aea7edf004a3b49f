// Numbers to and from text, by the patterns of Unicode's standard 35.

#import <Foundation/NSDecimalNumber.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSFormatter.h>

@class NSAttributedString, NSError, NSLocale, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSUInteger, NSNumberFormatterStyle) {
    NSNumberFormatterNoStyle,
    NSNumberFormatterDecimalStyle,
    NSNumberFormatterCurrencyStyle,
    NSNumberFormatterPercentStyle,
    NSNumberFormatterScientificStyle,
    NSNumberFormatterSpellOutStyle,
    NSNumberFormatterOrdinalStyle,
    NSNumberFormatterCurrencyISOCodeStyle = 8,
    NSNumberFormatterCurrencyPluralStyle,
    NSNumberFormatterCurrencyAccountingStyle
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterBehavior) {
    NSNumberFormatterBehaviorDefault = 0,
    NSNumberFormatterBehavior10_0 = 1000,
    NSNumberFormatterBehavior10_4 = 1040
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterPadPosition) {
    NSNumberFormatterPadBeforePrefix,
    NSNumberFormatterPadAfterPrefix,
    NSNumberFormatterPadBeforeSuffix,
    NSNumberFormatterPadAfterSuffix
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterRoundingMode) {
    NSNumberFormatterRoundCeiling,
    NSNumberFormatterRoundFloor,
    NSNumberFormatterRoundDown,
    NSNumberFormatterRoundUp,
    NSNumberFormatterRoundHalfEven,
    NSNumberFormatterRoundHalfDown,
    NSNumberFormatterRoundHalfUp
};

@interface NSNumberFormatter : NSFormatter

- (nullable NSString *)stringFromNumber:(NSNumber *)number;
- (nullable NSNumber *)numberFromString:(NSString *)string;
- (BOOL)getObjectValue:(out id _Nullable *_Nullable)object
             forString:(NSString *)string
                 range:(inout nullable NSRange *)range
                 error:(out NSError **)error;
+ (NSString *)localizedStringFromNumber:(NSNumber *)number
                            numberStyle:(NSNumberFormatterStyle)style;

@property NSNumberFormatterStyle numberStyle;
@property (null_resettable, copy) NSLocale *locale;
@property (null_resettable, copy) NSString *positiveFormat, *negativeFormat;

// Reading.
@property BOOL generatesDecimalNumbers, allowsFloats;
@property (getter=isLenient) BOOL lenient;
@property (getter=isPartialStringValidationEnabled) BOOL partialStringValidationEnabled;
@property (nullable, copy) NSNumber *minimum, *maximum;

// Digits.
@property NSUInteger minimumIntegerDigits, maximumIntegerDigits;
@property NSUInteger minimumFractionDigits, maximumFractionDigits;
@property NSUInteger minimumSignificantDigits, maximumSignificantDigits;
@property BOOL usesSignificantDigits, usesGroupingSeparator, alwaysShowsDecimalSeparator;
@property NSUInteger groupingSize, secondaryGroupingSize, formatWidth;
@property NSNumberFormatterPadPosition paddingPosition;
@property NSNumberFormatterRoundingMode roundingMode;
@property (null_resettable, copy) NSNumber *roundingIncrement;
@property (nullable, copy) NSNumber *multiplier;

// Symbols.
@property (null_resettable, copy) NSString *decimalSeparator, *groupingSeparator,
    *currencyDecimalSeparator, *currencyGroupingSeparator, *currencyCode, *currencySymbol,
    *internationalCurrencySymbol, *percentSymbol, *perMillSymbol, *minusSign, *plusSign,
    *exponentSymbol, *positivePrefix, *positiveSuffix, *negativePrefix, *negativeSuffix,
    *paddingCharacter, *notANumberSymbol, *nilSymbol, *positiveInfinitySymbol,
    *negativeInfinitySymbol;
@property (nullable, copy) NSString *zeroSymbol;
@property (nullable, copy) NSDictionary<NSString *, id> *textAttributesForPositiveValues,
    *textAttributesForNegativeValues, *textAttributesForZero, *textAttributesForNil,
    *textAttributesForNotANumber, *textAttributesForPositiveInfinity,
    *textAttributesForNegativeInfinity;

// The interface of 10.0, as other names for the above. Both behaviours format alike.
@property (class) NSNumberFormatterBehavior defaultFormatterBehavior;
@property NSNumberFormatterBehavior formatterBehavior;
@property (copy) NSString *format;
@property BOOL hasThousandSeparators, localizesFormat;
@property (null_resettable, copy) NSString *thousandSeparator;
@property (nullable, copy) NSAttributedString *attributedStringForZero, *attributedStringForNil,
    *attributedStringForNotANumber;
@property (nullable, strong) NSDecimalNumberHandler *roundingBehavior;

@end

NS_ASSUME_NONNULL_END
