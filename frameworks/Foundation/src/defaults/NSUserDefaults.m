// A list of domains to search, and the name of the one to write. The domains are the process's.

#import <Foundation/Foundation.h>
#import <GNUstepBase/GSLocale.h>

#import "GSPrivate.h"
#import "defaults/GraftDefaultsFile.h"
#import "support/errors.h"

// It comes before all others, and holds the user's languages.
static NSString *const PRIMARY_DOMAIN = @"GSPrimaryDomain";
static NSString *const LANGUAGES_KEY = @"NSLanguages";

// Guarded by @synchronized on the class. The volatile domains are immutable, and are replaced.
static NSMutableDictionary<NSString *, NSDictionary *> *volatile_domains;
static NSUserDefaults *standard;

static NSDictionary *volatile_domain(NSString *name)
{
    @synchronized(NSUserDefaults.class) {
        return [[volatile_domains[name] retain] autorelease];
    }
}

static void set_volatile_domain(NSString *name, NSDictionary *values)
{
    @synchronized(NSUserDefaults.class) {
        volatile_domains[name] = [[values copy] autorelease];
    }
}

// "-Key value" sets a key to a property list, or else to the text as it stands.
static NSDictionary *argument_domain(void)
{
    NSArray<NSString *> *arguments = NSProcessInfo.processInfo.arguments;
    NSMutableDictionary *values = [NSMutableDictionary dictionary];
    for (NSUInteger i = 1; i + 1 < arguments.count; i++) {
        NSString *key = arguments[i], *text = arguments[i + 1];
        bool is_option = [text hasPrefix:@"-"] && text.length > 1 && !text.doubleValue;
        if (![key hasPrefix:@"-"] || key.length < 2 || is_option)
            continue;
        id value = [NSPropertyListSerialization
            propertyListWithData:[text dataUsingEncoding:NSUTF8StringEncoding]
                         options:0
                          format:NULL
                           error:NULL];
        values[[key substringFromIndex:1]] = text.length && value ? value : text;
        i++;
    }
    return values;
}

static NSArray<NSString *> *system_languages(void)
{
    NSMutableArray *languages = [NSMutableArray array];
    NSString *locales = NSProcessInfo.processInfo.environment[@"LANGUAGE"];
    locales = locales.length ? locales : GSDefaultLanguageLocale();
    for (NSString *locale in [locales componentsSeparatedByString:@":"])
        [languages addObjectsFromArray:GSLanguagesFromLocale(locale) ?: @[]];
    return languages;
}

// Each language has a domain with its names of days and months, for NSCalendarDate.
static void adopt_languages(NSArray<NSString *> *chosen)
{
    NSMutableOrderedSet *languages =
        [NSMutableOrderedSet orderedSetWithArray:chosen.count ? chosen : system_languages()];
    [languages addObject:@"English"];
    set_volatile_domain(PRIMARY_DOMAIN, @{LANGUAGES_KEY : [[languages.array copy] autorelease]});

    NSString *folder = [NSBundle bundleForLibrary:@"gnustep-base"].resourcePath;
    NSMutableDictionary *values = [NSMutableDictionary dictionary];
    for (NSString *language in languages.reverseObjectEnumerator) {
        NSString *path = [NSString stringWithFormat:@"%@/Languages/%@", folder, language];
        [values addEntriesFromDictionary:[NSDictionary dictionaryWithContentsOfFile:path] ?: @{}];
    }
    [values addEntriesFromDictionary:GNUstepConfig(nil)];
    set_volatile_domain(GSConfigDomain, values);
}

static NSString *program_domain(void)
{
    return NSBundle.mainBundle.bundleIdentifier ?: NSProcessInfo.processInfo.processName;
}

@implementation NSUserDefaults {
    NSString *_folder, *_ownDomain;
    NSMutableDictionary<NSString *, GraftDefaultsFile *> *_files; // By domain.
}

+ (void)initialize
{
    if (self != NSUserDefaults.class)
        return;
    @autoreleasepool {
        volatile_domains = [NSMutableDictionary new];
        volatile_domains[NSArgumentDomain] = argument_domain();
        volatile_domains[NSRegistrationDomain] = @{};
        volatile_domains[PRIMARY_DOMAIN] = volatile_domains[GSConfigDomain] = @{};
    }
}

+ (NSUserDefaults *)standardUserDefaults
{
    @synchronized(NSUserDefaults.class) {
        if (!standard) {
            @autoreleasepool {
                standard = [NSUserDefaults new];
                adopt_languages([standard stringArrayForKey:LANGUAGES_KEY]);
                for (NSString *level in [standard stringArrayForKey:@"GNU-Debug"])
                    [NSProcessInfo.processInfo.debugSet addObject:level];
            }
        }
        return standard;
    }
}

// The object stays, since programs keep it without retaining it.
+ (void)resetStandardUserDefaults
{
    NSUserDefaults *defaults = self.standardUserDefaults;
    [defaults synchronize];
    defaults.searchList = [[[NSUserDefaults new] autorelease] searchList];
}

+ (NSArray<NSString *> *)userLanguages
{
    return [self.standardUserDefaults stringArrayForKey:LANGUAGES_KEY];
}

+ (void)setUserLanguages:(NSArray<NSString *> *)languages
{
    [self standardUserDefaults];
    adopt_languages(languages);
}

- (instancetype)_initWithFolder:(NSString *)folder domain:(NSString *)domain
{
    if ((self = [super init])) {
        _folder = [folder copy];
        _files = [NSMutableDictionary new];
        _ownDomain = [domain copy];
        _searchList = [@[
            PRIMARY_DOMAIN, NSArgumentDomain, domain, NSGlobalDomain, GSConfigDomain,
            NSRegistrationDomain
        ] retain];
    }
    return self;
}

- (instancetype)init
{
    return [self initWithSuiteName:nil];
}

- (instancetype)initWithSuiteName:(NSString *)name
{
    if ([name isEqual:NSGlobalDomain] || [name isEqual:NSBundle.mainBundle.bundleIdentifier]) {
        NSLog(@"Using %@ as an NSUserDefaults suite name does not make sense and will not work.",
              name);
        [self release];
        return nil;
    }
    return [self _initWithFolder:GSDefaultsRootForUser(NSUserName())
                          domain:name ?: program_domain()];
}

- (instancetype)initWithUser:(NSString *)name
{
    return [self _initWithFolder:GSDefaultsRootForUser(name) domain:program_domain()];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
{
    return [self _initWithFolder:path.stringByDeletingLastPathComponent domain:program_domain()];
}

- (void)dealloc
{
    [_folder release];
    [_files release];
    [_ownDomain release];
    [_searchList release];
    [super dealloc];
}

// As on a Mac, a domain may be named by the path of its file.
static GraftDefaultsFile *file_of(NSUserDefaults *self, NSString *domain)
{
    @synchronized(self->_files) {
        GraftDefaultsFile *file = self->_files[domain];
        if (!file) {
            NSString *path = [domain hasPrefix:@"/"]
                                 ? domain
                                 : [NSString stringWithFormat:@"%@/%@", self->_folder, domain];
            path = [path hasSuffix:@".plist"] ? path : [path stringByAppendingString:@".plist"];
            file = self->_files[domain] = [GraftDefaultsFile fileAtPath:path];
        }
        return file;
    }
}

static void announce_change(NSUserDefaults *self)
{
    [NSNotificationCenter.defaultCenter postNotificationName:NSUserDefaultsDidChangeNotification
                                                      object:self];
}

// What a search finds, or would find if the domain named `changed` had `replacement`.
static id find(NSUserDefaults *self, NSString *key, NSString *changed, id replacement)
{
    for (NSString *name in self.searchList) {
        NSDictionary *domain = volatile_domain(name);
        id value = domain                   ? domain[key]
                   : [name isEqual:changed] ? replacement
                                            : file_of(self, name)[key];
        if (value)
            return value;
    }
    return nil;
}

- (id)objectForKey:(NSString *)key
{
    REQUIRE_ARGUMENT(key);
    return find(self, key, nil, nil);
}

static id of_class(id value, Class cls) { return [value isKindOfClass:cls] ? value : nil; }

static id scalar(id value)
{
    return of_class(value, NSNumber.class) ?: of_class(value, NSString.class);
}

- (NSString *)stringForKey:(NSString *)key
{
    return [scalar([self objectForKey:key]) description];
}

- (NSArray *)arrayForKey:(NSString *)key
{
    return of_class([self objectForKey:key], NSArray.class);
}

- (NSArray<NSString *> *)stringArrayForKey:(NSString *)key
{
    NSArray *array = [self arrayForKey:key];
    for (id element in array)
        if (!of_class(element, NSString.class))
            return nil;
    return array;
}

- (NSDictionary<NSString *, id> *)dictionaryForKey:(NSString *)key
{
    return of_class([self objectForKey:key], NSDictionary.class);
}

- (NSData *)dataForKey:(NSString *)key
{
    return of_class([self objectForKey:key], NSData.class);
}

- (NSURL *)URLForKey:(NSString *)key
{
    id value = [self objectForKey:key];
    if (of_class(value, NSString.class))
        return [NSURL fileURLWithPath:[value stringByExpandingTildeInPath]];
    if (of_class(value, NSData.class))
        return [NSKeyedUnarchiver unarchivedObjectOfClass:NSURL.class fromData:value error:NULL];
    return nil;
}

- (NSInteger)integerForKey:(NSString *)key
{
    return [scalar([self objectForKey:key]) integerValue];
}

- (float)floatForKey:(NSString *)key
{
    return [scalar([self objectForKey:key]) floatValue];
}

- (double)doubleForKey:(NSString *)key
{
    return [scalar([self objectForKey:key]) doubleValue];
}

- (BOOL)boolForKey:(NSString *)key
{
    return [scalar([self objectForKey:key]) boolValue];
}

// An immutable copy to any depth. Nil unless the value is a property list.
static id frozen(id value)
{
    NSData *data = [NSPropertyListSerialization dataWithPropertyList:value
                                                              format:NSPropertyListBinaryFormat_v1_0
                                                             options:0
                                                               error:NULL];
    return data ? [NSPropertyListSerialization propertyListWithData:data
                                                            options:0
                                                             format:NULL
                                                              error:NULL]
                : nil;
}

static void store(NSUserDefaults *self, NSString *domain, NSString *key, id value)
{
    id kept = value ? frozen(value) : nil;
    if (value && !kept)
        [NSException raise:NSInvalidArgumentException
                    format:@"Attempt to insert non-property list object %@ for key %@", value, key];
    GraftDefaultsFile *file = file_of(self, domain);
    id before = find(self, key, nil, nil), after = find(self, key, domain, kept);
    bool is_seen = before != after && ![before isEqual:after];
    if (is_seen)
        [self willChangeValueForKey:key];
    if (kept || file[key])
        file[key] = kept;
    if (is_seen)
        [self didChangeValueForKey:key];
}

- (void)setObject:(id)value forKey:(NSString *)key
{
    REQUIRE_ARGUMENT(key);
    store(self, _ownDomain, key, value);
    announce_change(self);
}

- (void)removeObjectForKey:(NSString *)key
{
    REQUIRE_ARGUMENT(key);
    store(self, _ownDomain, key, nil);
    announce_change(self);
}

- (void)setURL:(NSURL *)url forKey:(NSString *)key
{
    id value = url.isFileURL ? url.path.stringByAbbreviatingWithTildeInPath
               : url         ? [NSKeyedArchiver archivedDataWithRootObject:url]
                             : nil;
    [self setObject:value forKey:key];
}

- (void)setInteger:(NSInteger)value forKey:(NSString *)key
{
    [self setObject:@(value) forKey:key];
}

- (void)setFloat:(float)value forKey:(NSString *)key
{
    [self setObject:@(value) forKey:key];
}

- (void)setDouble:(double)value forKey:(NSString *)key
{
    [self setObject:@(value) forKey:key];
}

- (void)setBool:(BOOL)value forKey:(NSString *)key
{
    [self setObject:@(value) forKey:key];
}

- (id)valueForKey:(NSString *)key
{
    return [self objectForKey:key];
}

- (void)setValue:(id)value forKey:(NSString *)key
{
    [self setObject:value forKey:key];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key
{
    return NO;
}

- (void)registerDefaults:(NSDictionary<NSString *, id> *)values
{
    @synchronized(NSUserDefaults.class) {
        NSMutableDictionary *all = [NSMutableDictionary dictionary];
        [all addEntriesFromDictionary:volatile_domain(NSRegistrationDomain) ?: @{}];
        [all addEntriesFromDictionary:values ?: @{}];
        set_volatile_domain(NSRegistrationDomain, all);
    }
    announce_change(self);
}

- (NSDictionary<NSString *, id> *)dictionaryRepresentation
{
    NSMutableDictionary *all = [NSMutableDictionary dictionary];
    for (NSString *name in self.searchList.reverseObjectEnumerator)
        [all addEntriesFromDictionary:volatile_domain(name) ?: file_of(self, name).values];
    return all;
}

- (BOOL)synchronize
{
    return [GraftDefaultsFile synchronize];
}

- (void)addSuiteNamed:(NSString *)name
{
    REQUIRE_ARGUMENT(name);
    NSMutableArray *list = [[self.searchList mutableCopy] autorelease];
    if (![list containsObject:name])
        [list insertObject:name atIndex:MIN([list indexOfObject:NSGlobalDomain], list.count)];
    self.searchList = list;
}

- (void)removeSuiteNamed:(NSString *)name
{
    REQUIRE_ARGUMENT(name);
    NSMutableArray *list = [[self.searchList mutableCopy] autorelease];
    [list removeObject:name];
    self.searchList = list;
}

- (NSArray<NSString *> *)persistentDomainNames
{
    [self synchronize];
    NSMutableArray *names = [NSMutableArray arrayWithObject:NSGlobalDomain];
    for (NSString *file in [NSFileManager.defaultManager contentsOfDirectoryAtPath:_folder
                                                                             error:NULL])
        if ([file hasSuffix:@".plist"] &&
            ![names containsObject:file.stringByDeletingPathExtension])
            [names addObject:file.stringByDeletingPathExtension];
    return names;
}

- (NSDictionary<NSString *, id> *)persistentDomainForName:(NSString *)name
{
    NSDictionary *values = name ? file_of(self, name).values : nil;
    return values.count ? values : nil;
}

- (void)setPersistentDomain:(NSDictionary<NSString *, id> *)domain forName:(NSString *)name
{
    for (NSString *key in [self persistentDomainForName:name])
        if (!domain[key])
            store(self, name, key, nil);
    for (NSString *key in name ? domain : nil)
        store(self, name, key, domain[key]);
    announce_change(self);
}

- (void)removePersistentDomainForName:(NSString *)name
{
    [self setPersistentDomain:@{} forName:name];
}

- (NSArray<NSString *> *)volatileDomainNames
{
    @synchronized(NSUserDefaults.class) {
        return volatile_domains.allKeys;
    }
}

- (NSDictionary<NSString *, id> *)volatileDomainForName:(NSString *)name
{
    return volatile_domain(name) ?: @{};
}

- (void)setVolatileDomain:(NSDictionary<NSString *, id> *)domain forName:(NSString *)name
{
    set_volatile_domain(name, domain);
}

- (void)removeVolatileDomainForName:(NSString *)name
{
    set_volatile_domain(name, nil);
}

@end

// What is left of Base asks for its switches, and for its words for dates, with these.

BOOL GSPrivateDefaultsFlag(GSUserDefaultFlagType type)
{
    static NSString *const keys[GSUserDefaultMaxFlag] = {
        [GSMacOSXCompatible] = @"GSMacOSXCompatible",
        [GSOldStyleGeometry] = @"GSOldStyleGeometry",
        [GSLogSyslog] = @"GSLogSyslog",
        [GSLogThread] = @"GSLogThread",
        [GSLogOffset] = @"GSLogOffset",
        [NSWriteOldStylePropertyLists] = @"NSWriteOldStylePropertyLists",
        [GSExceptionStackTrace] = @"GSExceptionStackTrace",
    };
    @autoreleasepool {
        return [NSUserDefaults.standardUserDefaults boolForKey:keys[type]];
    }
}

NSDictionary *GSPrivateDefaultLocale(void)
{
    return NSUserDefaults.standardUserDefaults.dictionaryRepresentation;
}
