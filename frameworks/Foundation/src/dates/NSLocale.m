// A locale is its identifier. Everything else is asked of ICU, once for each key.

#import "icu.h"
#import <Foundation/NSCalendar.h>
#import <Foundation/NSCharacterSet.h>
#import <Foundation/NSCoder.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSProcessInfo.h>
#import <Foundation/NSUserDefaults.h>
#import <Foundation/NSValue.h>
#include <dispatch/dispatch.h>
#include <stdlib.h>
#include <unicode/ucal.h>
#include <unicode/ucurr.h>
#include <unicode/uloc.h>
#include <unicode/ulocdata.h>
#include <unicode/unum.h>

// The part of an identifier that a call writes to `text`, given `room` and `status`. Nil if empty.
#define PART(...) \
    ({ \
        char text[ULOC_FULLNAME_CAPACITY + ULOC_KEYWORD_AND_VALUES_CAPACITY] = ""; \
        int32_t room = sizeof text - 1; \
        UErrorCode code = U_ZERO_ERROR, *status = &code; \
        (__VA_ARGS__) > 0 && U_SUCCESS(code) ? @(text) : nil; \
    })

const char *icu_locale(NSLocale *locale, NSString *calendar)
{
    NSString *identifier = locale.localeIdentifier;
    if (!identifier.length || [identifier hasPrefix:@"@"])
        identifier = [@"en_US" stringByAppendingString:identifier ?: @""];
    if (!calendar)
        return identifier.UTF8String;
    return PART(uloc_getName(identifier.UTF8String, text, room, status),
                uloc_setKeywordValue("calendar", calendar.UTF8String, text, room, status))
                   .UTF8String
               ?: "en_US";
}

// From a POSIX name such as de_DE.UTF-8@euro. Nil for C and POSIX, which name no language.
static NSString *identifier_from_posix(NSString *name)
{
    NSCharacterSet *ends = [NSCharacterSet characterSetWithCharactersInString:@".@"];
    name = [name componentsSeparatedByCharactersInSet:ends].firstObject;
    return name.length < 2 || [name isEqualToString:@"POSIX"] ? nil : name;
}

static NSString *variable(const char *name)
{
    const char *value = getenv(name);
    return value && *value ? @(value) : nil;
}

@implementation NSLocale {
    NSMutableDictionary *_values;
}

- (instancetype)initWithLocaleIdentifier:(NSString *)identifier
{
    self = [super init];
    _localeIdentifier = [[NSLocale canonicalLocaleIdentifierFromString:identifier ?: @""] copy];
    return self;
}

- (instancetype)init
{
    return [self initWithLocaleIdentifier:@""];
}

- (void)dealloc
{
    [_localeIdentifier release];
    [_values release];
    [super dealloc];
}

+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier
{
    return [[[self alloc] initWithLocaleIdentifier:identifier] autorelease];
}

+ (NSLocale *)currentLocale
{
    static NSLocale *current;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        NSArray *arguments = NSProcessInfo.processInfo.arguments;
        NSUInteger at = [arguments indexOfObject:@"-AppleLocale"];
        NSString *identifier = at != NSNotFound && at + 1 < arguments.count
                                   ? arguments[at + 1]
                                   : identifier_from_posix(variable("LC_ALL") ?: variable("LANG"));
        current = [[NSLocale alloc] initWithLocaleIdentifier:identifier ?: @"en_US"];
    });
    return current;
}

// The environment of a process does not change under it.
+ (NSLocale *)autoupdatingCurrentLocale
{
    return self.currentLocale;
}

+ (NSLocale *)systemLocale
{
    return [self localeWithLocaleIdentifier:@""];
}

+ (NSArray<NSString *> *)preferredLanguages
{
    NSArray *names = [NSUserDefaults.standardUserDefaults stringArrayForKey:@"AppleLanguages"]
                         ?: [variable("LANGUAGE") componentsSeparatedByString:@":"];
    NSMutableArray *languages = [NSMutableArray array];
    for (NSString *name in names)
        if (identifier_from_posix(name))
            [languages
                addObject:[self canonicalLanguageIdentifierFromString:identifier_from_posix(name)]];
    if (!languages.count)
        [languages addObject:[self canonicalLanguageIdentifierFromString:self.currentLocale
                                                                             .localeIdentifier]];
    return languages;
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    BOOL has_key = coder.allowsKeyedCoding && [coder containsValueForKey:@"NS.identifier"];
    id identifier = has_key ? [coder decodeObjectOfClass:NSString.class forKey:@"NS.identifier"]
                            : [coder decodeObject];
    return [self
        initWithLocaleIdentifier:[identifier isKindOfClass:NSString.class] ? identifier : @""];
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if (coder.allowsKeyedCoding)
        [coder encodeObject:self.localeIdentifier forKey:@"NS.identifier"];
    else
        [coder encodeObject:self.localeIdentifier];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:NSLocale.class] &&
           [self.localeIdentifier isEqualToString:[other localeIdentifier]];
}

- (NSUInteger)hash
{
    return self.localeIdentifier.hash;
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"%@ %@", super.description, self.localeIdentifier];
}

static NSString *number_symbol(const char *name, UNumberFormatSymbol symbol)
{
    UNumberFormat *format = unum_open(UNUM_DECIMAL, NULL, 0, name, NULL, ICU_UNCHECKED);
    NSString *string =
        format ? ICU_STRING(unum_getSymbol(format, symbol, text, room, status)) : nil;
    unum_close(format);
    return string;
}

static NSString *delimiter(const char *name, ULocaleDataDelimiterType type)
{
    ULocaleData *data = ulocdata_open(name, ICU_UNCHECKED);
    NSString *string =
        data ? ICU_STRING(ulocdata_getDelimiter(data, type, text, room, status)) : nil;
    ulocdata_close(data);
    return string;
}

static NSCharacterSet *exemplars(const char *name)
{
    NSMutableCharacterSet *characters = [[NSMutableCharacterSet new] autorelease];
    ULocaleData *data = ulocdata_open(name, ICU_UNCHECKED);
    USet *set = data ? ulocdata_getExemplarSet(data, NULL, USET_ADD_CASE_MAPPINGS,
                                               ULOCDATA_ES_STANDARD, ICU_UNCHECKED)
                     : NULL;
    for (int32_t i = 0; set && i < uset_getItemCount(set); i++) {
        UChar32 first, last;
        if (uset_getItem(set, i, &first, &last, NULL, 0, ICU_UNCHECKED) == 0)
            [characters addCharactersInRange:NSMakeRange(first, last - first + 1)];
    }
    uset_close(set);
    ulocdata_close(data);
    return [[characters copy] autorelease];
}

static NSString *calendar_identifier(const char *name)
{
    UCalendar *calendar = ucal_open(u"GMT", -1, name, UCAL_DEFAULT, ICU_UNCHECKED);
    NSString *type = calendar ? @(ucal_getType(calendar, ICU_UNCHECKED)) : nil;
    ucal_close(calendar);
    return type;
}

static id look_up(NSLocale *self, NSString *key)
{
    const char *given = self.localeIdentifier.UTF8String, *name = icu_locale(self, nil);
    UMeasurementSystem system = ulocdata_getMeasurementSystem(name, ICU_UNCHECKED);
#define ANSWER(wanted, ...) \
    if ([key isEqual:wanted]) \
    return __VA_ARGS__
    ANSWER(NSLocaleIdentifier, self.localeIdentifier);
    ANSWER(NSLocaleCollatorIdentifier, self.localeIdentifier);
    ANSWER(NSLocaleLanguageCode, PART(uloc_getLanguage(given, text, room, status)));
    ANSWER(NSLocaleCountryCode, PART(uloc_getCountry(given, text, room, status)));
    ANSWER(NSLocaleScriptCode, PART(uloc_getScript(given, text, room, status)));
    ANSWER(NSLocaleVariantCode, PART(uloc_getVariant(given, text, room, status)));
    ANSWER(NSLocaleCollationIdentifier,
           PART(uloc_getKeywordValue(given, "collation", text, room, status)));
    ANSWER(NSLocaleExemplarCharacterSet, exemplars(name));
    ANSWER(NSLocaleCalendarIdentifier, calendar_identifier(name));
    ANSWER(NSLocaleUsesMetricSystem, system != UMS_US ? @YES : @NO);
    ANSWER(NSLocaleMeasurementSystem, system == UMS_US   ? @"U.S."
                                      : system == UMS_UK ? @"U.K."
                                                         : @"Metric");
    ANSWER(NSLocaleDecimalSeparator, number_symbol(name, UNUM_DECIMAL_SEPARATOR_SYMBOL));
    ANSWER(NSLocaleGroupingSeparator, number_symbol(name, UNUM_GROUPING_SEPARATOR_SYMBOL));
    ANSWER(NSLocaleCurrencySymbol, number_symbol(*given ? name : "root", UNUM_CURRENCY_SYMBOL));
    ANSWER(NSLocaleCurrencyCode,
           *given ? ICU_STRING(ucurr_forLocale(given, text, room, status)) : nil);
    ANSWER(NSLocaleQuotationBeginDelimiterKey, delimiter(name, ULOCDATA_QUOTATION_START));
    ANSWER(NSLocaleQuotationEndDelimiterKey, delimiter(name, ULOCDATA_QUOTATION_END));
    ANSWER(NSLocaleAlternateQuotationBeginDelimiterKey,
           delimiter(name, ULOCDATA_ALT_QUOTATION_START));
    ANSWER(NSLocaleAlternateQuotationEndDelimiterKey, delimiter(name, ULOCDATA_ALT_QUOTATION_END));
#undef ANSWER
    return nil;
}

- (id)objectForKey:(NSLocaleKey)key
{
    if ([key isEqual:NSLocaleCalendar]) {
        NSCalendar *calendar = [NSCalendar calendarWithIdentifier:self.calendarIdentifier];
        calendar.locale = self;
        return calendar;
    }
    if (!key)
        return nil;
    @synchronized(self) {
        _values = _values ?: [NSMutableDictionary new];
        id value = _values[key] ?: (_values[key] = look_up(self, key) ?: NSNull.null);
        return value == NSNull.null ? nil : value;
    }
}

#define VALUE(name, key) \
    -(id)name { return [self objectForKey:key]; }
VALUE(languageCode, NSLocaleLanguageCode)
VALUE(countryCode, NSLocaleCountryCode)
VALUE(regionCode, NSLocaleCountryCode)
VALUE(scriptCode, NSLocaleScriptCode)
VALUE(variantCode, NSLocaleVariantCode)
VALUE(exemplarCharacterSet, NSLocaleExemplarCharacterSet)
VALUE(calendarIdentifier, NSLocaleCalendarIdentifier)
VALUE(collationIdentifier, NSLocaleCollationIdentifier)
VALUE(collatorIdentifier, NSLocaleCollatorIdentifier)
VALUE(decimalSeparator, NSLocaleDecimalSeparator)
VALUE(groupingSeparator, NSLocaleGroupingSeparator)
VALUE(currencySymbol, NSLocaleCurrencySymbol)
VALUE(currencyCode, NSLocaleCurrencyCode)
VALUE(quotationBeginDelimiter, NSLocaleQuotationBeginDelimiterKey)
VALUE(quotationEndDelimiter, NSLocaleQuotationEndDelimiterKey)
VALUE(alternateQuotationBeginDelimiter, NSLocaleAlternateQuotationBeginDelimiterKey)
VALUE(alternateQuotationEndDelimiter, NSLocaleAlternateQuotationEndDelimiterKey)

- (BOOL)usesMetricSystem
{
    return [[self objectForKey:NSLocaleUsesMetricSystem] boolValue];
}

static NSString *currency_name(NSString *code, const char *language, UCurrNameStyle style)
{
    int32_t length = 0;
    UErrorCode status = U_ZERO_ERROR;
    const UChar *name =
        ucurr_getName(icu_characters(code), language, style, &(UBool){0}, &length, &status);
    return U_SUCCESS(status) && (status != U_USING_DEFAULT_WARNING || style == UCURR_SYMBOL_NAME)
               ? [NSString stringWithCharacters:name length:length]
               : nil;
}

- (NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value
{
    if ([value isKindOfClass:NSCalendar.class])
        value = [value calendarIdentifier];
    if (![value isKindOfClass:NSString.class])
        return nil;
    const char *language = icu_locale(self, nil);
    if ([key isEqual:NSLocaleCurrencyCode] || [key isEqual:NSLocaleCurrencySymbol])
        return currency_name(value, language,
                             [key isEqual:NSLocaleCurrencyCode] ? UCURR_LONG_NAME
                                                                : UCURR_SYMBOL_NAME);
    const char *keyword =
        [key isEqual:NSLocaleCollationIdentifier]                                    ? "collation"
        : [key isEqual:NSLocaleCalendar] || [key isEqual:NSLocaleCalendarIdentifier] ? "calendar"
                                                                                     : NULL;
    if (keyword) {
        const char *name = [NSString stringWithFormat:@"en@%s=%@", keyword, value].UTF8String;
        return ICU_STRING(uloc_getDisplayKeywordValue(name, keyword, language, text, room, status));
    }
    const struct {
        NSString *key, *prefix;
        __typeof__(&uloc_getDisplayName) get;
    } parts[] = {{NSLocaleIdentifier, @"", uloc_getDisplayName},
                 {NSLocaleLanguageCode, @"", uloc_getDisplayLanguage},
                 {NSLocaleCountryCode, @"en_", uloc_getDisplayCountry},
                 {NSLocaleScriptCode, @"en_", uloc_getDisplayScript},
                 {NSLocaleVariantCode, @"en_US_", uloc_getDisplayVariant}};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (![key isEqual:parts[i].key])
            continue;
        __auto_type get = parts[i].get;
        const char *name = [parts[i].prefix stringByAppendingString:value].UTF8String;
        NSString *shown = ICU_STRING(get(name, language, text, room, status));
        return shown.length && ![shown isEqualToString:value] ? shown
                                                              : nil; // ICU echoes the unknown.
    }
    return nil;
}

#define DISPLAY_NAME(name, key) \
    -(NSString *)localizedStringFor##name : (NSString *)value \
    { \
        return [self displayNameForKey:key value:value]; \
    }
DISPLAY_NAME(LocaleIdentifier, NSLocaleIdentifier)
DISPLAY_NAME(LanguageCode, NSLocaleLanguageCode)
DISPLAY_NAME(CountryCode, NSLocaleCountryCode)
DISPLAY_NAME(ScriptCode, NSLocaleScriptCode)
DISPLAY_NAME(VariantCode, NSLocaleVariantCode)
DISPLAY_NAME(CalendarIdentifier, NSLocaleCalendarIdentifier)
DISPLAY_NAME(CollationIdentifier, NSLocaleCollationIdentifier)
DISPLAY_NAME(CurrencyCode, NSLocaleCurrencyCode)

static NSArray<NSString *> *strings_of_list(const char *const *list)
{
    NSMutableArray *strings = [NSMutableArray array];
    for (; *list; list++)
        [strings addObject:@(*list)];
    return strings;
}

// Closes the enumeration.
static NSArray<NSString *> *strings_of_enumeration(UEnumeration *enumeration)
{
    NSMutableArray *strings = [NSMutableArray array];
    for (const char *next; enumeration && (next = uenum_next(enumeration, NULL, ICU_UNCHECKED));)
        [strings addObject:@(next)];
    uenum_close(enumeration);
    return strings;
}

+ (NSArray<NSString *> *)availableLocaleIdentifiers
{
    return strings_of_enumeration(uloc_openAvailableByType(ULOC_AVAILABLE_DEFAULT, ICU_UNCHECKED));
}

+ (NSArray<NSString *> *)ISOLanguageCodes
{
    return strings_of_list(uloc_getISOLanguages());
}

+ (NSArray<NSString *> *)ISOCountryCodes
{
    return strings_of_list(uloc_getISOCountries());
}

+ (NSArray<NSString *> *)ISOCurrencyCodes
{
    return strings_of_enumeration(ucurr_openISOCurrencies(UCURR_ALL, ICU_UNCHECKED));
}

+ (NSArray<NSString *> *)commonISOCurrencyCodes
{
    return strings_of_enumeration(
        ucurr_openISOCurrencies(UCURR_COMMON | UCURR_NON_DEPRECATED, ICU_UNCHECKED));
}

static NSArray<NSString *> *part_keys(void)
{
    return @[ NSLocaleLanguageCode, NSLocaleScriptCode, NSLocaleCountryCode, NSLocaleVariantCode ];
}

+ (NSDictionary<NSString *, NSString *> *)componentsFromLocaleIdentifier:(NSString *)identifier
{
    NSMutableDictionary *components = [NSMutableDictionary dictionary];
    NSLocale *locale = [self localeWithLocaleIdentifier:identifier];
    const char *name = locale.localeIdentifier.UTF8String;
    for (NSString *key in part_keys())
        components[key] = [locale objectForKey:key];
    for (NSString *key in strings_of_enumeration(uloc_openKeywords(name, ICU_UNCHECKED)))
        components[key] = PART(uloc_getKeywordValue(name, key.UTF8String, text, room, status));
    return components;
}

+ (NSString *)localeIdentifierFromComponents:(NSDictionary<NSString *, NSString *> *)components
{
    NSMutableString *identifier =
        [NSMutableString stringWithString:components[NSLocaleLanguageCode] ?: @""];
    if (components[NSLocaleScriptCode])
        [identifier appendFormat:@"_%@", components[NSLocaleScriptCode]];
    if (components[NSLocaleCountryCode] || components[NSLocaleVariantCode])
        [identifier appendFormat:@"_%@", components[NSLocaleCountryCode] ?: @""];
    if (components[NSLocaleVariantCode])
        [identifier appendFormat:@"_%@", components[NSLocaleVariantCode]];
    char separator = '@';
    for (NSString *key in [components.allKeys sortedArrayUsingSelector:@selector(compare:)]) {
        if ([part_keys() containsObject:key])
            continue;
        id value = components[key];
        if ([key isEqual:NSLocaleCalendar])
            [identifier appendFormat:@"%ccalendar=%@", separator, [value calendarIdentifier]];
        else
            [identifier appendFormat:@"%c%@=%@", separator, key, value];
        separator = ';';
    }
    return identifier;
}

// Old bundles name a language in English, as in German.lproj.
static NSString *language_named(NSString *name)
{
    if (name.length < 4 || !isupper([name characterAtIndex:0] & 0x7f))
        return nil;
    for (const char *const *code = uloc_getISOLanguages(); *code; code++)
        if (strlen(*code) == 2 &&
            [name isEqual:ICU_STRING(uloc_getDisplayLanguage(*code, "en", text, room, status))])
            return @(*code);
    return nil;
}

// The case is put right, and hyphens stay hyphens.
+ (NSString *)canonicalLocaleIdentifierFromString:(NSString *)string
{
    NSString *name =
        language_named(string) ?: PART(uloc_getName(string.UTF8String ?: "", text, room, status));
    if (name.length != string.length || ![string containsString:@"-"])
        return name ?: string;
    NSMutableString *canonical = [[name mutableCopy] autorelease];
    for (NSUInteger i = 0; i < name.length; i++)
        if ([string characterAtIndex:i] == '-' && [name characterAtIndex:i] == '_')
            [canonical replaceCharactersInRange:NSMakeRange(i, 1) withString:@"-"];
    // A script that goes without saying in its region is left out.
    [canonical replaceOccurrencesOfString:@"-Hans(?=_(CN|SG))|-Hant(?=_(TW|HK))"
                               withString:@""
                                  options:NSRegularExpressionSearch
                                    range:NSMakeRange(0, canonical.length)];
    return canonical;
}

+ (NSString *)canonicalLanguageIdentifierFromString:(NSString *)string
{
    NSString *name = [self canonicalLocaleIdentifierFromString:string];
    return [[name componentsSeparatedByString:@"@"].firstObject
        stringByReplacingOccurrencesOfString:@"_"
                                  withString:@"-"];
}

+ (NSString *)localeIdentifierFromWindowsLocaleCode:(uint32_t)windows
{
    return PART(uloc_getLocaleForLCID(windows, text, room, status));
}

+ (uint32_t)windowsLocaleCodeFromLocaleIdentifier:(NSString *)identifier
{
    return uloc_getLCID(
        [identifier stringByReplacingOccurrencesOfString:@"-" withString:@"_"].UTF8String);
}

static NSLocaleLanguageDirection direction(ULayoutType layout)
{
    return layout == ULOC_LAYOUT_UNKNOWN ? NSLocaleLanguageDirectionUnknown : layout + 1;
}

+ (NSLocaleLanguageDirection)characterDirectionForLanguage:(NSString *)language
{
    return direction(uloc_getCharacterOrientation(language.UTF8String, ICU_UNCHECKED));
}

+ (NSLocaleLanguageDirection)lineDirectionForLanguage:(NSString *)language
{
    return direction(uloc_getLineOrientation(language.UTF8String, ICU_UNCHECKED));
}

@end
