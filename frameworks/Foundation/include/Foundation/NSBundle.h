// A folder of code and resources, laid out as on a Mac or as GNUstep does it.
#ifndef __NSBundle_h_GNUSTEP_BASE_INCLUDE
#define __NSBundle_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObject.h>
#import <Foundation/NSString.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSError, NSNumber, NSURL;

NS_ASSUME_NONNULL_BEGIN

enum {
    NSBundleExecutableArchitectureI386 = 0x00000007,
    NSBundleExecutableArchitecturePPC = 0x00000012,
    NSBundleExecutableArchitectureX86_64 = 0x01000007,
    NSBundleExecutableArchitectureARM64 = 0x0100000c,
    NSBundleExecutableArchitecturePPC64 = 0x01000012,
};

FOUNDATION_EXPORT NSString *const NSBundleDidLoadNotification;
FOUNDATION_EXPORT NSString *const NSLoadedClasses;
FOUNDATION_EXPORT NSString *const NSShowNonLocalizedStrings;

/// There is one object for each folder, and it lives as long as the process.
@interface NSBundle : NSObject

/// The application around the program, or else the program's folder.
@property (class, readonly, strong) NSBundle *mainBundle;
@property (class, readonly, copy) NSArray<NSBundle *> *allBundles;
@property (class, readonly, copy) NSArray<NSBundle *> *allFrameworks;

+ (nullable instancetype)bundleWithPath:(NSString *)path;
+ (nullable instancetype)bundleWithURL:(NSURL *)url;
- (nullable instancetype)initWithPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;
+ (NSBundle *)bundleForClass:(Class)aClass;
+ (nullable NSBundle *)bundleWithIdentifier:(NSString *)identifier;

@property (readonly, copy) NSString *bundlePath;
@property (readonly, copy) NSURL *bundleURL;
@property (nullable, readonly, copy) NSString *resourcePath, *executablePath, *builtInPlugInsPath,
    *privateFrameworksPath, *sharedFrameworksPath, *sharedSupportPath;
@property (nullable, readonly, copy) NSURL *resourceURL, *executableURL, *builtInPlugInsURL,
    *privateFrameworksURL, *sharedFrameworksURL, *sharedSupportURL;
- (nullable NSString *)pathForAuxiliaryExecutable:(NSString *)name;
- (nullable NSURL *)URLForAuxiliaryExecutable:(NSString *)name;

@property (nullable, readonly, copy) NSString *bundleIdentifier;
@property (nullable, readonly, copy) NSDictionary<NSString *, id> *infoDictionary;

@end

@interface NSBundle (NSBundleCode)

@property (readonly, getter=isLoaded) BOOL loaded;
- (BOOL)load;
- (BOOL)loadAndReturnError:(NSError **)error;
- (BOOL)preflightAndReturnError:(NSError **)error;

/// Code with classes stays loaded, so this says NO of a loaded bundle.
- (BOOL)unload;

- (nullable Class)classNamed:(NSString *)name;
@property (nullable, readonly) Class principalClass;
@property (nullable, readonly, copy) NSArray<NSNumber *> *executableArchitectures;

@end

/// A resource is sought outside the .lproj folders first, and then in the preferred ones.
@interface NSBundle (NSBundleResources)

- (nullable NSString *)pathForResource:(nullable NSString *)name ofType:(nullable NSString *)type;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)type
                           inDirectory:(nullable NSString *)subfolder;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)type
                           inDirectory:(nullable NSString *)subfolder
                       forLocalization:(nullable NSString *)localization;
+ (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)type
                           inDirectory:(NSString *)bundlePath;

- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)type
                                     inDirectory:(nullable NSString *)subfolder;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)type
                                     inDirectory:(nullable NSString *)subfolder
                                 forLocalization:(nullable NSString *)localization;
+ (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)type
                                     inDirectory:(NSString *)bundlePath;

- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension
                      subdirectory:(nullable NSString *)subfolder;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension
                      subdirectory:(nullable NSString *)subfolder
                      localization:(nullable NSString *)localization;
+ (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension
                      subdirectory:(nullable NSString *)subfolder
                   inBundleWithURL:(NSURL *)bundleURL;

- (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)extension
                                                subdirectory:(nullable NSString *)subfolder;
- (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)extension
                                                subdirectory:(nullable NSString *)subfolder
                                                localization:(nullable NSString *)localization;
+ (nullable NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)extension
                                                subdirectory:(nullable NSString *)subfolder
                                             inBundleWithURL:(NSURL *)bundleURL;

@property (readonly, copy) NSArray<NSString *> *localizations, *preferredLocalizations;
@property (nullable, readonly, copy) NSString *developmentLocalization;
+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations;
+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations
                                          forPreferences:(nullable NSArray<NSString *> *)languages;

- (NSString *)localizedStringForKey:(NSString *)key
                              value:(nullable NSString *)value
                              table:(nullable NSString *)table NS_FORMAT_ARGUMENT(1);
@property (nullable, readonly, copy) NSDictionary<NSString *, id> *localizedInfoDictionary;
- (nullable id)objectForInfoDictionaryKey:(NSString *)key;

@end

@interface NSBundle (GNUstep)

/// The resources that were installed for a library, in Libraries/NAME/Versions/VERSION.
+ (nullable NSBundle *)bundleForLibrary:(NSString *)name;
+ (nullable NSBundle *)bundleForLibrary:(NSString *)name version:(nullable NSString *)version;

/// Makes the bundle read its Info.plist and its strings again.
- (void)cleanPathCache;

/// These versions are kept for old programs, and choose nothing.
@property unsigned bundleVersion;
+ (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)type
                           inDirectory:(NSString *)bundlePath
                           withVersion:(int)version;

@end

NS_ASSUME_NONNULL_END

#define NSLocalizedStringWithDefaultValue(key, tableName, bundle, defaultValue, comment) \
    [(bundle) localizedStringForKey:(key) value:(defaultValue)table:(tableName)]
#define NSLocalizedStringFromTableInBundle(key, tableName, bundle, comment) \
    NSLocalizedStringWithDefaultValue(key, tableName, bundle, @"", comment)
#define NSLocalizedStringFromTable(key, tableName, comment) \
    NSLocalizedStringFromTableInBundle(key, tableName, [NSBundle mainBundle], comment)
#define NSLocalizedString(key, comment) NSLocalizedStringFromTable(key, nil, comment)

#import <GNUstepBase/NSBundle+GNUstepBase.h>

#endif
