// Resources and localizations. Folders are read afresh for each search.

#import <Foundation/NSData.h>
#import <Foundation/NSLocale.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSPropertyList.h>
#import <Foundation/NSUserDefaults.h>

#import "bundles/bundle.h"

static NSArray<NSString *> *entries_of(NSString *folder)
{
    return [[NSFileManager.defaultManager contentsOfDirectoryAtPath:folder error:NULL]
        sortedArrayUsingSelector:@selector(compare:)];
}

// "pt-BR" for "pt_BR", and "de" for "German".
static NSString *language_of(NSString *name)
{
    return [NSLocale canonicalLanguageIdentifierFromString:name];
}

// The localizations that serve a language, the closest first: "en-GB", then "en". Failing those,
// one for another region of it.
static NSArray<NSString *> *matches(NSArray<NSString *> *localizations, NSString *language)
{
    NSMutableArray *found = [NSMutableArray array];
    NSMutableArray *parts =
        [[[language_of(language) componentsSeparatedByString:@"-"] mutableCopy] autorelease];
    NSString *regional = [parts.firstObject stringByAppendingString:@"-"];
    for (; parts.count;[parts removeLastObject])
        for (NSString *localization in localizations)
            if ([language_of(localization) isEqual:[parts componentsJoinedByString:@"-"]])
                [found addObject:localization];
    for (NSString *localization in localizations)
        if (!found.count && [language_of(localization) hasPrefix:regional])
            [found addObject:localization];
    return found;
}

// GNUstep also looks beside the folder Resources.
static NSArray<NSString *> *roots_of(NSBundle *bundle)
{
    NSString *resources = bundle.resourcePath, *path = bundle->_path;
    if (!resources)
        return @[];
    return bundle->_supportFolder == path && ![resources isEqual:path] ? @[ resources, path ]
                                                                       : @[ resources ];
}

static NSArray<NSString *> *localizations_to_search(NSBundle *bundle, NSString *chosen)
{
    NSArray *all = bundle.localizations;
    if (chosen || all.count < 2)
        return chosen ? matches(all, chosen) : all;
    NSMutableOrderedSet *order =
        [NSMutableOrderedSet orderedSetWithArray:bundle.preferredLocalizations];
    [order addObject:@"Base"];
    [order addObjectsFromArray:matches(all, bundle.developmentLocalization ?: @"en")];
    return order.array;
}

// Returns the first path that the block gives for a folder.
static NSString *search(NSBundle *bundle, NSString *subfolder, NSString *chosen,
                        NSString * (^look)(NSString *folder))
{
    NSString *found = nil;
    for (NSString *root in roots_of(bundle))
        if ((found = look(bundle_join(root, subfolder))))
            return found;
    for (NSString *localization in localizations_to_search(bundle, chosen)) {
        NSString *name = [localization stringByAppendingString:@".lproj"];
        for (NSString *root in roots_of(bundle))
            if ((found = look(bundle_join(bundle_join(root, name), subfolder))
                             ?: subfolder.length
                                ? look(bundle_join(bundle_join(root, subfolder), name))
                                : nil))
                return found;
    }
    return nil;
}

static NSString *suffix_for(NSString *type)
{
    return !type.length || [type hasPrefix:@"."] ? type ?: @""
                                                 : [@"." stringByAppendingString:type];
}

static NSArray<NSURL *> *urls_of(NSArray<NSString *> *paths)
{
    NSMutableArray *urls = [NSMutableArray array];
    for (NSString *path in paths)
        [urls addObject:bundle_url(path)];
    return urls;
}

// Nil if there is no such table. Xcode may have compiled it into a property list.
static NSDictionary *read_strings(NSBundle *bundle, NSString *table)
{
    NSString *path = [bundle pathForResource:table
                                      ofType:[table hasSuffix:@".strings"] ? nil : @"strings"];
    NSData *data = path ? [NSData dataWithContentsOfFile:path] : nil;
    NSError *error = nil;
    id strings = data.length ? [NSPropertyListSerialization propertyListWithData:data
                                                                         options:0
                                                                          format:NULL
                                                                           error:&error]
                             : nil;
    if (error)
        NSLog(@"Cannot read the strings in %@: %@", path, error);
    return [strings isKindOfClass:NSDictionary.class] ? strings : nil;
}

static NSDictionary *strings_of(NSBundle *bundle, NSString *table)
{
    NSDictionary *strings = bundle._stringTables[table];
    if (!strings) {
        NSMutableDictionary *tables = [NSMutableDictionary dictionary];
        tables[table] = strings = read_strings(bundle, table) ?: @{};
        [tables addEntriesFromDictionary:bundle._stringTables ?: @{}];
        bundle._stringTables = tables;
    }
    return strings;
}

@implementation NSBundle (NSBundleResources)

- (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)type
                  inDirectory:(NSString *)subfolder
              forLocalization:(NSString *)localization
{
    if (!name.length)
        return type.length ? [self pathsForResourcesOfType:type
                                               inDirectory:subfolder
                                           forLocalization:localization]
                                 .firstObject
                           : nil;
    NSString *file = [name stringByAppendingString:suffix_for(type)];
    return search(self, subfolder, localization, ^(NSString *folder) {
        return bundle_existing(bundle_join(folder, file));
    });
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)type
                                     inDirectory:(NSString *)subfolder
                                 forLocalization:(NSString *)localization
{
    NSMutableArray *paths = [NSMutableArray array];
    NSMutableOrderedSet *seen = [NSMutableOrderedSet orderedSet];
    search(self, subfolder, localization, ^NSString *(NSString *folder) {
        for (NSString *name in entries_of(folder)) {
            if ((!type.length || [name hasSuffix:suffix_for(type)]) && ![seen containsObject:name])
                [paths addObject:bundle_join(folder, name)];
            [seen addObject:name];
        }
        return nil;
    });
    return paths;
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)type
{
    return [self pathForResource:name ofType:type inDirectory:nil];
}

- (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)type
                  inDirectory:(NSString *)subfolder
{
    return [self pathForResource:name ofType:type inDirectory:subfolder forLocalization:nil];
}

+ (NSString *)pathForResource:(NSString *)name
                       ofType:(NSString *)type
                  inDirectory:(NSString *)bundlePath
{
    return [[self bundleWithPath:bundlePath] pathForResource:name ofType:type];
}

- (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)type inDirectory:(NSString *)subfolder
{
    return [self pathsForResourcesOfType:type inDirectory:subfolder forLocalization:nil];
}

+ (NSArray<NSString *> *)pathsForResourcesOfType:(NSString *)type inDirectory:(NSString *)bundlePath
{
    return [[self bundleWithPath:bundlePath] pathsForResourcesOfType:type inDirectory:nil] ?: @[];
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)extension
{
    return [self URLForResource:name withExtension:extension subdirectory:nil];
}

- (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)extension
             subdirectory:(NSString *)subfolder
{
    return [self URLForResource:name
                  withExtension:extension
                   subdirectory:subfolder
                   localization:nil];
}

- (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)extension
             subdirectory:(NSString *)subfolder
             localization:(NSString *)localization
{
    return bundle_url([self pathForResource:name
                                     ofType:extension
                                inDirectory:subfolder
                            forLocalization:localization]);
}

+ (NSURL *)URLForResource:(NSString *)name
            withExtension:(NSString *)extension
             subdirectory:(NSString *)subfolder
          inBundleWithURL:(NSURL *)bundleURL
{
    return [[self bundleWithURL:bundleURL] URLForResource:name
                                            withExtension:extension
                                             subdirectory:subfolder];
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)subfolder
{
    return [self URLsForResourcesWithExtension:extension subdirectory:subfolder localization:nil];
}

- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)subfolder
                                       localization:(NSString *)localization
{
    return urls_of([self pathsForResourcesOfType:extension
                                     inDirectory:subfolder
                                 forLocalization:localization]);
}

+ (NSArray<NSURL *> *)URLsForResourcesWithExtension:(NSString *)extension
                                       subdirectory:(NSString *)subfolder
                                    inBundleWithURL:(NSURL *)bundleURL
{
    return [[self bundleWithURL:bundleURL] URLsForResourcesWithExtension:extension
                                                            subdirectory:subfolder];
}

- (NSArray<NSString *> *)localizations
{
    NSMutableOrderedSet *names = [NSMutableOrderedSet orderedSet];
    for (NSString *root in roots_of(self))
        for (NSString *entry in entries_of(root))
            if ([entry hasSuffix:@".lproj"])
                [names addObject:entry.stringByDeletingPathExtension];
    id listed = self.infoDictionary[@"CFBundleLocalizations"];
    if ([listed isKindOfClass:NSArray.class])
        [names addObjectsFromArray:listed];
    if (!names.count && self.developmentLocalization)
        [names addObject:self.developmentLocalization];
    return [[names.array copy] autorelease];
}

- (NSString *)developmentLocalization
{
    return self.infoDictionary[@"CFBundleDevelopmentRegion"];
}

// GNUstep's users name their languages in NSLanguages.
static NSArray<NSString *> *user_languages(void)
{
    return [NSUserDefaults.standardUserDefaults stringArrayForKey:@"AppleLanguages"]
               ?: NSUserDefaults.userLanguages;
}

- (NSArray<NSString *> *)preferredLocalizations
{
    NSArray *languages =
        [user_languages() arrayByAddingObject:self.developmentLocalization ?: @"en"];
    return [NSBundle preferredLocalizationsFromArray:self.localizations forPreferences:languages];
}

+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations
{
    return [self preferredLocalizationsFromArray:localizations forPreferences:nil];
}

+ (NSArray<NSString *> *)preferredLocalizationsFromArray:(NSArray<NSString *> *)localizations
                                          forPreferences:(NSArray<NSString *> *)languages
{
    for (NSString *language in [languages ?: user_languages() arrayByAddingObject:@"en"]) {
        NSArray *found = matches(localizations, language);
        if (found.count)
            return found;
    }
    return @[ localizations.firstObject ?: @"en" ];
}

- (NSString *)localizedStringForKey:(NSString *)key value:(NSString *)value table:(NSString *)table
{
    if (!key)
        return value ?: @"";
    NSString *text = strings_of(self, table.length ? table : @"Localizable")[key];
    if (text || value.length)
        return text ?: value;
    if (![NSUserDefaults.standardUserDefaults boolForKey:NSShowNonLocalizedStrings])
        return key;
    NSLog(@"Localizable string \"%@\" not found in strings table \"%@\" of bundle %@.", key, table,
          self);
    return key.uppercaseString;
}

- (NSDictionary<NSString *, id> *)localizedInfoDictionary
{
    NSDictionary *strings = strings_of(self, @"InfoPlist");
    return strings.count ? strings : nil;
}

- (id)objectForInfoDictionaryKey:(NSString *)key
{
    return self.localizedInfoDictionary[key] ?: self.infoDictionary[key];
}

@end
