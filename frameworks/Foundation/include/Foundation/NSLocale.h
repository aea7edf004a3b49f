// The conventions of a language and a region, from ICU.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@class NSCharacterSet;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSLocaleKey;

typedef NS_ENUM(NSUInteger, NSLocaleLanguageDirection) {
    NSLocaleLanguageDirectionUnknown,
    NSLocaleLanguageDirectionLeftToRight,
    NSLocaleLanguageDirectionRightToLeft,
    NSLocaleLanguageDirectionTopToBottom,
    NSLocaleLanguageDirectionBottomToTop
};

FOUNDATION_EXPORT NSString *const NSCurrentLocaleDidChangeNotification;
FOUNDATION_EXPORT NSLocaleKey const NSLocaleIdentifier, NSLocaleLanguageCode, NSLocaleCountryCode,
    NSLocaleScriptCode, NSLocaleVariantCode, NSLocaleExemplarCharacterSet, NSLocaleCalendar,
    NSLocaleCalendarIdentifier, NSLocaleCollationIdentifier, NSLocaleUsesMetricSystem,
    NSLocaleMeasurementSystem, NSLocaleDecimalSeparator, NSLocaleGroupingSeparator,
    NSLocaleCurrencySymbol, NSLocaleCurrencyCode, NSLocaleCollatorIdentifier,
    NSLocaleQuotationBeginDelimiterKey, NSLocaleQuotationEndDelimiterKey,
    NSLocaleAlternateQuotationBeginDelimiterKey, NSLocaleAlternateQuotationEndDelimiterKey;

// The older names of the calendars' identifiers.
FOUNDATION_EXPORT NSString *const NSGregorianCalendar,
    *const NSBuddhistCalendar, *const NSChineseCalendar,
                                   *const NSHebrewCalendar,
                                       *const NSIslamicCalendar,
                                           *const NSIslamicCivilCalendar,
                                               *const NSJapaneseCalendar,
                                                   *const NSRepublicOfChinaCalendar,
                                                       *const NSPersianCalendar,
                                                           *const NSIndianCalendar,
                                                               *const NSISO8601Calendar;

@interface NSLocale : NSObject <NSCopying, NSSecureCoding>

// From the argument -AppleLocale, or LC_ALL, or LANG. Where none names a language, en_US.
@property (class, readonly, copy) NSLocale *currentLocale;
@property (class, readonly, strong) NSLocale *autoupdatingCurrentLocale;
@property (class, readonly, copy) NSLocale *systemLocale;
+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier;
- (instancetype)initWithLocaleIdentifier:(NSString *)identifier;

- (nullable id)objectForKey:(NSLocaleKey)key;
@property (readonly, copy) NSString *localeIdentifier;
@property (readonly, copy) NSString *languageCode;
@property (nullable, readonly, copy) NSString *countryCode;
@property (nullable, readonly, copy) NSString *regionCode;
@property (nullable, readonly, copy) NSString *scriptCode;
@property (nullable, readonly, copy) NSString *variantCode;
@property (readonly, copy) NSCharacterSet *exemplarCharacterSet;
@property (readonly, copy) NSString *calendarIdentifier;
@property (nullable, readonly, copy) NSString *collationIdentifier;
@property (readonly, copy) NSString *collatorIdentifier;
@property (readonly) BOOL usesMetricSystem;
@property (readonly, copy) NSString *decimalSeparator;
@property (readonly, copy) NSString *groupingSeparator;
@property (readonly, copy) NSString *currencySymbol;
@property (nullable, readonly, copy) NSString *currencyCode;
@property (readonly, copy) NSString *quotationBeginDelimiter;
@property (readonly, copy) NSString *quotationEndDelimiter;
@property (readonly, copy) NSString *alternateQuotationBeginDelimiter;
@property (readonly, copy) NSString *alternateQuotationEndDelimiter;

- (nullable NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value;
- (NSString *)localizedStringForLocaleIdentifier:(NSString *)identifier;
- (nullable NSString *)localizedStringForLanguageCode:(NSString *)code;
- (nullable NSString *)localizedStringForCountryCode:(NSString *)code;
- (nullable NSString *)localizedStringForScriptCode:(NSString *)code;
- (nullable NSString *)localizedStringForVariantCode:(NSString *)code;
- (nullable NSString *)localizedStringForCalendarIdentifier:(NSString *)identifier;
- (nullable NSString *)localizedStringForCollationIdentifier:(NSString *)identifier;
- (nullable NSString *)localizedStringForCurrencyCode:(NSString *)code;

@property (class, readonly, copy) NSArray<NSString *> *availableLocaleIdentifiers;
@property (class, readonly, copy) NSArray<NSString *> *ISOLanguageCodes;
@property (class, readonly, copy) NSArray<NSString *> *ISOCountryCodes;
@property (class, readonly, copy) NSArray<NSString *> *ISOCurrencyCodes;
@property (class, readonly, copy) NSArray<NSString *> *commonISOCurrencyCodes;
@property (class, readonly, copy) NSArray<NSString *> *preferredLanguages;
+ (NSDictionary<NSString *, NSString *> *)componentsFromLocaleIdentifier:(NSString *)identifier;
+ (NSString *)localeIdentifierFromComponents:(NSDictionary<NSString *, NSString *> *)components;
+ (NSString *)canonicalLocaleIdentifierFromString:(NSString *)string;
+ (NSString *)canonicalLanguageIdentifierFromString:(NSString *)string;
+ (nullable NSString *)localeIdentifierFromWindowsLocaleCode:(uint32_t)code;
+ (uint32_t)windowsLocaleCodeFromLocaleIdentifier:(NSString *)identifier;
+ (NSLocaleLanguageDirection)characterDirectionForLanguage:(NSString *)language;
+ (NSLocaleLanguageDirection)lineDirectionForLanguage:(NSString *)language;

@end

NS_ASSUME_NONNULL_END
