// The constants that are objects of Foundation's. Only Foundation can make those, so to this file
// they are variables, which it fills in when the library is loaded.
#import <Foundation/NSError.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSNull.h>
#import <Foundation/NSValue.h>
#include <math.h>

#define FOR_EACH_CONSTANT(X) \
    X(kCFNull, NSNull.null) \
    X(kCFBooleanTrue, @YES) \
    X(kCFBooleanFalse, @NO) \
    X(kCFNumberPositiveInfinity, @((double)INFINITY)) \
    X(kCFNumberNegativeInfinity, @((double)-INFINITY)) \
    X(kCFNumberNaN, @((double)NAN)) \
    X(kCFErrorDomainPOSIX, NSPOSIXErrorDomain) \
    X(kCFErrorDomainOSStatus, NSOSStatusErrorDomain) \
    X(kCFErrorDomainMach, NSMACHErrorDomain) \
    X(kCFErrorDomainCocoa, NSCocoaErrorDomain) \
    X(kCFErrorLocalizedDescriptionKey, NSLocalizedDescriptionKey) \
    X(kCFErrorLocalizedFailureReasonKey, NSLocalizedFailureReasonErrorKey) \
    X(kCFErrorLocalizedRecoverySuggestionKey, NSLocalizedRecoverySuggestionErrorKey) \
    X(kCFErrorUnderlyingErrorKey, NSUnderlyingErrorKey) \
    X(kCFErrorURLKey, NSURLErrorKey) \
    X(kCFErrorFilePathKey, NSFilePathErrorKey) \
    X(kCFLocaleIdentifier, NSLocaleIdentifier) \
    X(kCFLocaleLanguageCode, NSLocaleLanguageCode) \
    X(kCFLocaleCountryCode, NSLocaleCountryCode) \
    X(kCFLocaleScriptCode, NSLocaleScriptCode) \
    X(kCFLocaleVariantCode, NSLocaleVariantCode) \
    X(kCFLocaleExemplarCharacterSet, NSLocaleExemplarCharacterSet) \
    X(kCFLocaleCalendarIdentifier, NSLocaleCalendarIdentifier) \
    X(kCFLocaleCalendar, NSLocaleCalendar) \
    X(kCFLocaleCollationIdentifier, NSLocaleCollationIdentifier) \
    X(kCFLocaleUsesMetricSystem, NSLocaleUsesMetricSystem) \
    X(kCFLocaleMeasurementSystem, NSLocaleMeasurementSystem) \
    X(kCFLocaleDecimalSeparator, NSLocaleDecimalSeparator) \
    X(kCFLocaleGroupingSeparator, NSLocaleGroupingSeparator) \
    X(kCFLocaleCurrencySymbol, NSLocaleCurrencySymbol) \
    X(kCFLocaleCurrencyCode, NSLocaleCurrencyCode) \
    X(kCFLocaleCollatorIdentifier, NSLocaleCollatorIdentifier) \
    X(kCFLocaleQuotationBeginDelimiterKey, NSLocaleQuotationBeginDelimiterKey) \
    X(kCFLocaleQuotationEndDelimiterKey, NSLocaleQuotationEndDelimiterKey) \
    X(kCFLocaleAlternateQuotationBeginDelimiterKey, NSLocaleAlternateQuotationBeginDelimiterKey) \
    X(kCFLocaleAlternateQuotationEndDelimiterKey, NSLocaleAlternateQuotationEndDelimiterKey)

#define DEFINE(name, value) id variable_##name __asm__(#name);
FOR_EACH_CONSTANT(DEFINE)

__attribute__((constructor)) static void fill_in_constants(void)
{
#define FILL_IN(name, value) variable_##name = [value retain];
    @autoreleasepool {
        FOR_EACH_CONSTANT(FILL_IN)
    }
}
