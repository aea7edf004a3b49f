// The model is plain data. The little that is here is what both readers would otherwise repeat.

#import "model/model.h"
#import "support/inputs.h"

Language language_of_file(NSString *path)
{
    static NSDictionary<NSString *, NSNumber *> *languages;
    languages = languages ?: @{
        @"c" : @(LanguageC),
        @"m" : @(LanguageObjC),
        @"mm" : @(LanguageObjCxx),
        @"cc" : @(LanguageCxx),
        @"cp" : @(LanguageCxx),
        @"cpp" : @(LanguageCxx),
        @"cxx" : @(LanguageCxx),
        @"c++" : @(LanguageCxx),
        @"s" : @(LanguageAssembly),
        @"swift" : @(LanguageSwift),
        @"d" : @(LanguageDTrace),
    };
    return [languages[folded(path_extension(path))] intValue];
}

bool is_header(NSString *path)
{
    return is_one_of(folded(path_extension(path)), @"h hh hpp hxx h++ ipp tcc inl inc def pch");
}

@implementation Source
@end

@implementation Copy

+ (instancetype)from:(NSString *)from to:(NSString *)to
{
    Copy *copy = [self new];
    copy.from = from;
    copy.to = to;
    return copy;
}

@end

@implementation Script
@end

@implementation Origin

- (NSString *)name
{
    NSString *name = path_name(path_join(nil, replaced(_url, @":", @"/") ?: _folder));
    return [name hasSuffix:@".git"] ? path_stem(name) : name;
}

- (bool)isCalled:(NSString *)name
{
    return [folded(name) isEqual:folded(self.name)] || [folded(name) isEqual:folded(_alias)];
}

- (void)requireFrom:(NSString *)version keeping:(NSUInteger)parts
{
    unsigned long major = 0, minor = 0;
    char *rest;
    major = strtoul([version UTF8String] ?: "", &rest, 10);
    minor = *rest == '.' ? strtoul(rest + 1, NULL, 10) : minor;
    _lowest = version;
    _highest = parts == 1 ? format(@"%lu.0.0", major + 1) : format(@"%lu.%lu.0", major, minor + 1);
}

- (void)requireExactly:(NSString *)version
{
    _lowest = _highest = version;
    _includesHighest = true;
}

@end

@implementation Need

+ (instancetype)named:(NSString *)name
{
    Need *need = [self new];
    need.name = name;
    need.linked = true;
    return need;
}

@end

@implementation Target

- (instancetype)init
{
    if (!(self = [super init]))
        return nil;
    _sources = [NSMutableArray array];
    _publicHeaders = [NSMutableArray array];
    _privateHeaders = [NSMutableArray array];
    _otherHeaders = [NSMutableArray array];
    _resources = [NSMutableArray array];
    _copies = [NSMutableArray array];
    _scripts = [NSMutableArray array];
    _needs = [NSMutableArray array];
    _defines = [NSMutableArray array];
    _headerPaths = [NSMutableArray array];
    _quotePaths = [NSMutableArray array];
    _systemPaths = [NSMutableArray array];
    _frameworkPaths = [NSMutableArray array];
    _libraryPaths = [NSMutableArray array];
    _libraries = [NSMutableArray array];
    _cFlags = [NSMutableArray array];
    _cxxFlags = [NSMutableArray array];
    _linkFlags = [NSMutableArray array];
    _problems = [NSMutableArray array];
    _warnings = [NSMutableArray array];
    _reasonsByOmittedFile = [NSMutableDictionary dictionary];
    _placesByMissingFile = [NSMutableDictionary dictionary];
    _exceptions = _runtimeTypes = true;
    return self;
}

static NSString *const swift_reason = @"in Swift";
static NSString *const tool_reason = @"for a tool of Xcode's";

// Graft's Core Data reads a model as Xcode's editor saves it. False if the file is no such model.
- (bool)addDataModel:(NSString *)path
{
    NSString *version = path, *name = format(@"%@.mom", path_stem(path));
    if ([path hasSuffix:@".xcdatamodeld"]) {
        NSString *pointer = path_join(path, @".xccurrentversion");
        NSDictionary *current = is_file(pointer) ? as_dictionary(read_property_list(pointer)) : nil;
        version = path_join(path, as_string(current[@"_XCCurrentVersionName"])
                                      ?: [names_in_folder(path) lastObject]);
        name = format(@"%@d/%@.mom", name, path_stem(version));
    }
    if (![version hasSuffix:@".xcdatamodel"] || !is_file(path_join(version, @"contents")))
        return false;
    [_resources addObject:[Copy from:path_join(version, @"contents") to:name]];
    return true;
}

- (Source *)addSource:(NSString *)path language:(Language)language
{
    if (language == LanguageNone && [self addDataModel:path])
        return nil;
    if (language == LanguageSwift || language == LanguageNone) {
        if (!is_header(path) && ![path_extension(path) isEqual:@"docc"])
            _reasonsByOmittedFile[path] = language == LanguageSwift ? swift_reason : tool_reason;
        return nil;
    }
    Source *source = [Source new];
    source.path = path;
    source.language = language;
    [_sources addObject:source];
    return source;
}

- (void)addResource:(NSString *)path as:(NSString *)name
{
    if ([self addDataModel:path])
        return;
    if (is_one_of(path_extension(path), @"xib storyboard xcassets xcdatamodel xcdatamodeld metal"))
        _reasonsByOmittedFile[path] = tool_reason;
    else
        [_resources addObject:[Copy from:path to:name]];
}

- (void)omitSources:(NSString * (^)(Source *source))reason
{
    NSArray<Source *> *all = [_sources copy];
    [_sources removeAllObjects];
    for (Source *source in all) {
        NSString *why = reason(source);
        if (why)
            _reasonsByOmittedFile[source.path] = why;
        else
            [_sources addObject:source];
    }
}

- (bool)hasSwift
{
    return [[_reasonsByOmittedFile allValues] containsObject:swift_reason];
}

- (bool)isSwift
{
    return ![_sources count] && [self hasSwift];
}

- (NSString *)swiftHeaderName
{
    return [self hasSwift] ? format(@"%@-Swift.h", _moduleName) : nil;
}

- (bool)isLibrary
{
    return _kind == KindFramework || _kind == KindStaticLibrary || _kind == KindDynamicLibrary;
}

- (NSString *)kindName
{
    return @[
        @"other", @"framework", @"static library", @"dynamic library", @"tool", @"application",
        @"bundle", @"tests", @"aggregate"
    ][_kind];
}

- (NSString *)platformName
{
    return @[ @"macOS", @"iOS", @"another platform" ][_platform];
}

@end

@implementation Scheme

- (instancetype)init
{
    if (!(self = [super init]))
        return nil;
    _builtTargets = [NSMutableArray array];
    _testedTargets = [NSMutableArray array];
    _skippedTests = [NSMutableArray array];
    _selectedTests = [NSMutableArray array];
    _environment = [NSMutableDictionary dictionary];
    return self;
}

@end

@implementation Project

- (instancetype)init
{
    if (!(self = [super init]))
        return nil;
    _targets = [NSMutableArray array];
    _headers = [NSMutableArray array];
    _subprojectPaths = [NSMutableArray array];
    _products = [NSMutableDictionary dictionary];
    return self;
}

- (Target *)addTargetNamed:(NSString *)name
{
    Target *target = [Target new];
    target.name = name;
    target.project = self;
    [_targets addObject:target];
    return target;
}

- (Target *)targetNamed:(NSString *)name
{
    for (Target *target in _targets)
        if ([target.name isEqual:name])
            return target;
    return nil;
}

@end

@implementation Context

- (NSString *)productsFolderFor:(Platform)platform
{
    return path_join(_buildFolder, @[ @"Products", @"Products-iOS", @"Products-other" ][platform]);
}

- (NSString *)workFolderFor:(Target *)target
{
    NSString *digest = digest_of(format(@"%@/%@", target.project.path, target.name));
    return path_join(_buildFolder,
                     format(@"Work/%@-%@", identifier_from(target.name, '_'), digest));
}

@end
