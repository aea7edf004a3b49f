// Bundles.
#import "bridge.h"

#import <Foundation/Foundation.h>

const CFStringRef kCFBundleInfoDictionaryVersionKey = CFSTR("CFBundleInfoDictionaryVersion");
const CFStringRef kCFBundleExecutableKey = CFSTR("CFBundleExecutable");
const CFStringRef kCFBundleIdentifierKey = CFSTR("CFBundleIdentifier");
const CFStringRef kCFBundleVersionKey = CFSTR("CFBundleVersion");
const CFStringRef kCFBundleDevelopmentRegionKey = CFSTR("CFBundleDevelopmentRegion");
const CFStringRef kCFBundleNameKey = CFSTR("CFBundleName");
const CFStringRef kCFBundleLocalizationsKey = CFSTR("CFBundleLocalizations");

CFTypeID CFBundleGetTypeID(void) { return TYPE_ID(NSBundle); }

CFBundleRef CFBundleGetMainBundle(void) { return (void *)POOLED(NSBundle.mainBundle); }
CFBundleRef CFBundleGetBundleWithIdentifier(CFStringRef identifier)
{
    return (void *)BORROWED([NSBundle class], [NSBundle bundleWithIdentifier:(id)identifier]);
}

CFBundleRef CFBundleCreate(CFAllocatorRef allocator, CFURLRef url)
{
    return CREATED([[NSBundle alloc] initWithPath:[(NSURL *)url path]]);
}

CFStringRef CFBundleGetIdentifier(CFBundleRef bundle)
{
    return BORROWED(bundle, [(NSBundle *)bundle bundleIdentifier]);
}
CFDictionaryRef CFBundleGetInfoDictionary(CFBundleRef bundle)
{
    return BORROWED(bundle, [(NSBundle *)bundle infoDictionary]);
}
CFTypeRef CFBundleGetValueForInfoDictionaryKey(CFBundleRef bundle, CFStringRef key)
{
    return BORROWED(bundle, [(NSBundle *)bundle objectForInfoDictionaryKey:(id)key]);
}

static NSURL *url_of(NSString *path) { return path ? [NSURL fileURLWithPath:path] : nil; }

CFURLRef CFBundleCopyBundleURL(CFBundleRef bundle)
{
    return OWNED(url_of([(NSBundle *)bundle bundlePath]));
}
CFURLRef CFBundleCopyExecutableURL(CFBundleRef bundle)
{
    return OWNED(url_of([(NSBundle *)bundle executablePath]));
}
CFURLRef CFBundleCopyResourcesDirectoryURL(CFBundleRef bundle)
{
    return OWNED(url_of([(NSBundle *)bundle resourcePath]));
}

CFURLRef CFBundleCopyResourceURL(CFBundleRef bundle, CFStringRef name, CFStringRef extension,
                                 CFStringRef folder)
{
    return OWNED(url_of([(NSBundle *)bundle pathForResource:(id)name
                                                     ofType:(id)extension
                                                inDirectory:(id)folder]));
}

CFStringRef CFBundleCopyLocalizedString(CFBundleRef bundle, CFStringRef key, CFStringRef fallback,
                                        CFStringRef table)
{
    return OWNED([(NSBundle *)bundle localizedStringForKey:(id)key
                                                     value:(id)fallback
                                                     table:(id)table]);
}
