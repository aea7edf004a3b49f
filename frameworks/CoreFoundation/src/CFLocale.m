// Locales.
#import "bridge.h"

#import <Foundation/Foundation.h>

CFTypeID CFLocaleGetTypeID(void) { return TYPE_ID(NSLocale); }

CFLocaleRef CFLocaleCreate(CFAllocatorRef allocator, CFLocaleIdentifier identifier)
{
    return CREATED([[NSLocale alloc] initWithLocaleIdentifier:(id)identifier]);
}
CFLocaleRef CFLocaleCreateCopy(CFAllocatorRef allocator, CFLocaleRef locale)
{
    return CREATED([(id)locale copy]);
}
CFLocaleRef CFLocaleCopyCurrent(void) { return OWNED(NSLocale.currentLocale); }
CFLocaleRef CFLocaleGetSystem(void) { return BORROWED([NSLocale class], NSLocale.systemLocale); }

CFLocaleIdentifier CFLocaleGetIdentifier(CFLocaleRef locale)
{
    return BORROWED(locale, [(NSLocale *)locale localeIdentifier]);
}
CFTypeRef CFLocaleGetValue(CFLocaleRef locale, CFLocaleKey key)
{
    return BORROWED(locale, [(NSLocale *)locale objectForKey:(id)key]);
}
CFStringRef CFLocaleCopyDisplayNameForPropertyValue(CFLocaleRef locale, CFLocaleKey key,
                                                    CFStringRef value)
{
    return OWNED([(NSLocale *)locale displayNameForKey:(id)key value:(id)value]);
}

CFArrayRef CFLocaleCopyAvailableLocaleIdentifiers(void)
{
    return OWNED(NSLocale.availableLocaleIdentifiers);
}
CFArrayRef CFLocaleCopyISOLanguageCodes(void) { return OWNED(NSLocale.ISOLanguageCodes); }
CFArrayRef CFLocaleCopyISOCountryCodes(void) { return OWNED(NSLocale.ISOCountryCodes); }
CFArrayRef CFLocaleCopyISOCurrencyCodes(void) { return OWNED(NSLocale.ISOCurrencyCodes); }
CFArrayRef CFLocaleCopyCommonISOCurrencyCodes(void)
{
    return OWNED(NSLocale.commonISOCurrencyCodes);
}
CFArrayRef CFLocaleCopyPreferredLanguages(void) { return OWNED(NSLocale.preferredLanguages); }

CFLocaleIdentifier CFLocaleCreateCanonicalLocaleIdentifierFromString(CFAllocatorRef allocator,
                                                                     CFStringRef string)
{
    return OWNED([NSLocale canonicalLocaleIdentifierFromString:(id)string]);
}
CFLocaleIdentifier CFLocaleCreateCanonicalLanguageIdentifierFromString(CFAllocatorRef allocator,
                                                                       CFStringRef string)
{
    return OWNED([NSLocale canonicalLanguageIdentifierFromString:(id)string]);
}
CFDictionaryRef CFLocaleCreateComponentsFromLocaleIdentifier(CFAllocatorRef allocator,
                                                             CFLocaleIdentifier identifier)
{
    return OWNED([NSLocale componentsFromLocaleIdentifier:(id)identifier]);
}
CFLocaleIdentifier CFLocaleCreateLocaleIdentifierFromComponents(CFAllocatorRef allocator,
                                                                CFDictionaryRef components)
{
    return OWNED([NSLocale localeIdentifierFromComponents:(id)components]);
}
CFLocaleLanguageDirection CFLocaleGetLanguageCharacterDirection(CFStringRef language)
{
    return (CFLocaleLanguageDirection)POOLED([NSLocale characterDirectionForLanguage:(id)language]);
}
CFLocaleLanguageDirection CFLocaleGetLanguageLineDirection(CFStringRef language)
{
    return (CFLocaleLanguageDirection)POOLED([NSLocale lineDirectionForLanguage:(id)language]);
}
