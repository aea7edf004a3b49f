// Gives a manifest's calls the meaning that SwiftPM gives them on a Mac, and finds each target's
// files by SwiftPM's conventions.

#import "read/package.h"
#import "read/missing.h"
#import "read/swift.h"
#import "support/inputs.h"

static Call *as_call(id value) { return [value isKindOfClass:[Call class]] ? value : nil; }

static id argument(Call *call, NSString *label, Class kind, NSString *description)
{
    id value = call[label];
    if (value && ![value isKindOfClass:kind])
        fail(@"%@: %@ of %@ must be %@", call.place,
             [label length] ? format(@"'%@'", label) : @"the argument", call.name, description);
    return value;
}

static NSString *text_in(Call *call, NSString *label)
{
    return argument(call, label, [NSString class], @"a string");
}

static NSString *required_text_in(Call *call, NSString *label)
{
    if (![text_in(call, label) length])
        fail(@"%@: %@ lacks its %@", call.place, call.name, [label length] ? label : @"argument");
    return call[label];
}

static NSArray *items_in(Call *call, NSString *label, Class kind)
{
    NSArray *items = argument(call, label, [NSArray class], @"an array");
    for (id item in items)
        if (![item isKindOfClass:kind])
            fail(@"%@: '%@' of %@ holds something of the wrong type", call.place, label, call.name);
    return items;
}

static Strings *texts_in(Call *call, NSString *label)
{
    return items_in(call, label, [NSString class]);
}

static NSArray<Call *> *calls_in(Call *call, NSString *label)
{
    return items_in(call, label, [Call class]);
}

static void refuse_other_labels(Call *call, NSString *known)
{
    for (NSString *label in call.labels)
        if (!is_one_of(label, known))
            fail(@"%@: graft does not read the argument '%@' of %@", call.place, label, call.name);
}

static Origin *origin_of(Call *call, NSString *folder)
{
    Origin *origin = [Origin new];
    origin.place = call.place;
    origin.alias = text_in(call, @"name") ?: text_in(call, @"id");
    origin.url = text_in(call, @"url");
    if (text_in(call, @"path"))
        origin.folder = path_join(folder, call[@"path"]);
    else if ([origin.url hasPrefix:@"."])
        origin.url = path_join(folder, origin.url);

    // A requirement is an argument of its own, or an older call such as .exact("1.0.0").
    Call *inner = as_call(call[@""]);
    NSString * (^requirement)(NSString *) = ^(NSString *name) {
        return text_in(call, name) ?: [inner.name isEqual:name] ? text_in(inner, @"") : nil;
    };
    origin.branch = requirement(@"branch");
    origin.revision = requirement(@"revision");
    origin.lowest = text_in(inner, @"lowest");
    origin.highest = text_in(inner, @"highest");
    origin.includesHighest = [inner.name isEqual:@"..."];
    NSString *from = text_in(call, @"from") ?: text_in(inner, @"from");
    if (from)
        [origin requireFrom:from keeping:[inner.name isEqual:@"upToNextMinor"] ? 2 : 1];
    if (requirement(@"exact"))
        [origin requireExactly:requirement(@"exact")];
    return origin;
}

// Takes .gnu11 or .gnucxx17.
static NSString *standard_of(id value)
{
    return replaced(replaced(as_call(value).name, @"gnucxx", @"gnu++"), @"cxx", @"c++");
}

@interface PackageReader : NSObject {
  @public
    Project *_project;
    Context *_context;
    Call *_package;
    NSString *_folder;
    NSMutableArray<Origin *> *_origins;
}
@end

@implementation PackageReader

- (bool)isRelease
{
    return [folded(_context.configuration) isEqual:@"release"];
}

- (bool)hasDefaultTraitAmong:(Strings *)traits
{
    for (id trait in argument(_package, @"traits", [NSArray class], @"an array"))
        if ([as_call(trait).name isEqual:@"default"] &&
            [texts_in(trait, @"enabledTraits") firstObjectCommonWithArray:traits])
            return true;
    return false;
}

// Whether the .when(...) among the call's arguments holds, if it has one.
- (bool)applies:(Call *)call
{
    Call *condition = as_call([call.values lastObject]);
    if (![condition.name isEqual:@"when"])
        return true;
    bool forMac = !condition[@"platforms"];
    for (Call *platform in calls_in(condition, @"platforms"))
        forMac |= [platform.name isEqual:@"macOS"];
    NSString *configuration = as_call(condition[@"configuration"]).name;
    return forMac && (!configuration || [configuration isEqual:@"release"] == [self isRelease]) &&
           (!condition[@"traits"] || [self hasDefaultTraitAmong:texts_in(condition, @"traits")]);
}

- (NSString *)folderOf:(Target *)target call:(Call *)call
{
    MutableStrings *candidates = [NSMutableArray array];
    if (text_in(call, @"path"))
        [candidates addObject:call[@"path"]];
    else
        for (NSString *top in @[
                 target.kind == KindTests ? @"Tests" : @"Sources", @"Sources", @"Source", @"src",
                 @"srcs"
             ])
            [candidates addObject:path_join(top, target.name)];
    for (NSString *candidate in candidates)
        if (is_folder(find_on_disk(path_join(_folder, candidate))))
            return find_on_disk(path_join(_folder, candidate));
    fail(@"%@: %@", call.place, explain_missing(path_join(_folder, candidates[0])));
}

static bool lies_in(NSString *path, Strings *places)
{
    for (NSString *place in places)
        if ([path isEqual:place] || path_below(path, place))
            return true;
    return false;
}

static Strings *paths_of(Strings *names, NSString *folder)
{
    MutableStrings *paths = [NSMutableArray array];
    for (NSString *name in names)
        [paths addObject:find_on_disk(path_join(folder, name)) ?: path_join(folder, name)];
    return paths;
}

// Returns the paths that the rules name.
- (Strings *)readResourcesOf:(Target *)target call:(Call *)call in:(NSString *)folder
{
    MutableStrings *named = [NSMutableArray array];
    for (Call *rule in calls_in(call, @"resources")) {
        if (!is_one_of(rule.name, @"process copy"))
            fail(@"%@: graft does not read the rule .%@ for resources", rule.place, rule.name);
        NSString *wanted = path_join(folder, required_text_in(rule, @"")),
                 *path = find_on_disk(wanted);
        if (!path) {
            [target.warnings addObject:format(@"%@: %@", rule.place, explain_missing(wanted))];
            continue;
        }
        [named addObject:path];
        bool flattens = [rule.name isEqual:@"process"];
        Strings *files =
            !flattens || !is_folder(path) ? @[ path ] : files_below(path, ^bool(NSString *inner) {
                return is_one_of(format(@".%@", path_extension(inner)), @". .lproj");
            });
        for (NSString *file in files) {
            NSString *language = path_name(path_parent(file));
            bool localized = flattens && [language hasSuffix:@".lproj"];
            [target addResource:file as:path_join(localized ? language : nil, path_name(file))];
        }
    }
    if ([named count])
        target.resourceBundle =
            format(@"%@_%@.bundle", required_text_in(_package, @"name"), target.name);
    return named;
}

- (void)readFilesOf:(Target *)target call:(Call *)call in:(NSString *)folder
{
    Strings *excluded = [paths_of(texts_in(call, @"exclude"), folder)
        arrayByAddingObjectsFromArray:[self readResourcesOf:target call:call in:folder]];
    Strings *chosen = call[@"sources"] ? paths_of(texts_in(call, @"sources"), folder) : @[ folder ];
    for (NSString *path in chosen)
        if (!find_on_disk(path))
            target.placesByMissingFile[path] = call.place;
    NSString *headers =
        find_on_disk(path_join(folder, text_in(call, @"publicHeadersPath") ?: @"include"));
    target.publicFolder = is_folder(headers) ? headers : nil;
    if (headers && is_file(path_join(headers, @"module.modulemap")))
        target.moduleMap = path_join(headers, @"module.modulemap");

    Strings *files = files_below(folder, ^bool(NSString *inner) {
        return !lies_in(inner, excluded) &&
               !is_one_of(path_extension(inner), @"xcodeproj playground docc");
    });
    for (NSString *path in files) {
        Language language = language_of_file(path);
        if (lies_in(path, excluded) || [path isEqual:_project.path])
            continue;
        if (is_header(path))
            [headers && path_below(path, headers) ? target.publicHeaders : target.otherHeaders
                addObject:path];
        else if (language != LanguageNone && language != LanguageDTrace && lies_in(path, chosen))
            [target addSource:path language:language];
    }
}

// C's settings hold for C++ too. Like SwiftPM, this lets C++'s macros and paths reach C as well.
- (void)readSetting:(Call *)setting
                 of:(Target *)target
                 in:(NSString *)folder
              flags:(NSArray<MutableStrings *> *)lists
{
    if (![self applies:setting])
        return;
    if ([setting.name isEqual:@"define"]) {
        NSString *name = required_text_in(setting, @""), *value = text_in(setting, @"to");
        [target.defines addObject:value ? format(@"%@=%@", name, value) : name];
    } else if ([setting.name isEqual:@"headerSearchPath"]) {
        [target.headerPaths
            addObjectsFromArray:paths_of(@[ text_in(setting, @"") ?: @"" ], folder)];
    } else if ([setting.name isEqual:@"unsafeFlags"]) {
        for (MutableStrings *flags in lists)
            [flags addObjectsFromArray:texts_in(setting, @"") ?: @[]];
    } else if ([setting.name isEqual:@"linkedLibrary"]) {
        [target.libraries addObject:required_text_in(setting, @"")];
    } else if ([setting.name isEqual:@"linkedFramework"]) {
        [target.needs addObject:[Need named:required_text_in(setting, @"")]];
        [target.needs lastObject].system = true;
    } else if (!contains(setting.name, @"Warning")) {
        fail(@"%@: graft does not read the setting .%@", setting.place, setting.name);
    }
}

- (void)readDependency:(id)dependency of:(Target *)target
{
    Call *call = as_call(dependency);
    if (call && ![self applies:call])
        return;
    Need *need = [Need named:as_string(dependency) ?: call ? required_text_in(call, @"name") : @""];
    NSString *package = text_in(call, @"package") ?: need.name;
    NSMutableArray<Origin *> *origins = [NSMutableArray array];
    for (Origin *origin in _origins)
        if ([origin isCalled:package])
            [origins addObject:origin];
    if (![call.name isEqual:@"product"] && ([_project targetNamed:need.name] || ![_origins count]))
        need.projectPath = _project.path;
    else
        need.origins = [origins count] ? origins : _origins;
    [target.needs addObject:need];
}

- (void)readTarget:(Target *)target call:(Call *)call
{
    if (target.kind == KindUnsupported)
        fail(@"%@: graft cannot build a .%@", call.place, call.name);
    refuse_other_labels(
        call, @"name dependencies path exclude sources resources publicHeadersPath "
              @"packageAccess cSettings cxxSettings swiftSettings linkerSettings plugins");
    target.arc = target.modules = target.definesModule = true;
    target.optimization = [self isRelease] ? @"2" : @"0";
    target.cStandard = standard_of(_package[@"cLanguageStandard"]);
    target.cxxStandard = standard_of(_package[@"cxxLanguageStandard"]);
    [target.defines addObjectsFromArray:[self isRelease] ? @[ @"SWIFT_PACKAGE=1" ]
                                                         : @[ @"SWIFT_PACKAGE=1", @"DEBUG=1" ]];
    for (Call *platform in calls_in(_package, @"platforms"))
        if ([platform.name isEqual:@"macOS"])
            target.deploymentTarget =
                as_string(platform[@""])
                    ?: replaced(replaced(as_call(platform[@""]).name, @"v", @""), @"_", @".");
    if ([as_array(call[@"plugins"]) count])
        [target.warnings addObject:format(@"%@: its plug-ins do not run", call.place)];

    NSString *folder = [self folderOf:target call:call];
    [self readFilesOf:target call:call in:folder];
    for (Call *setting in calls_in(call, @"cSettings"))
        [self readSetting:setting of:target in:folder flags:@[ target.cFlags, target.cxxFlags ]];
    for (Call *setting in calls_in(call, @"cxxSettings"))
        [self readSetting:setting of:target in:folder flags:@[ target.cxxFlags ]];
    for (Call *setting in calls_in(call, @"linkerSettings"))
        [self readSetting:setting of:target in:folder flags:@[ target.linkFlags ]];
    for (id dependency in items_in(call, @"dependencies", [NSObject class]))
        [self readDependency:dependency of:target];
    // Before .executableTarget, a file named main made a target a program.
    for (Source *source in target.sources)
        if (target.kind == KindStaticLibrary && [path_stem(source.path) isEqual:@"main"])
            target.kind = KindTool;
}

- (void)read
{
    refuse_other_labels(_package,
                        @"name defaultLocalization platforms pkgConfig providers products traits "
                        @"dependencies targets swiftLanguageVersions swiftLanguageModes "
                        @"cLanguageStandard cxxLanguageStandard");
    _origins = [NSMutableArray array];
    for (Call *dependency in calls_in(_package, @"dependencies"))
        [_origins addObject:origin_of(dependency, _folder)];
    for (Call *product in calls_in(_package, @"products"))
        _project.products[required_text_in(product, @"name")] =
            texts_in(product, @"targets") ?: @[];
    NSDictionary<NSString *, NSNumber *> *kinds = @{
        @"target" : @(KindStaticLibrary),
        @"executableTarget" : @(KindTool),
        @"testTarget" : @(KindTests)
    };
    NSArray<Call *> *calls = calls_in(_package, @"targets");
    for (Call *call in calls)
        [_project addTargetNamed:required_text_in(call, @"name")].kind =
            [kinds[call.name] intValue];
    for (NSUInteger i = 0; i < [calls count]; i++) {
        Target *target = _project.targets[i];
        NSString *failure = failure_of(^{
            [self readTarget:target call:calls[i]];
        });
        if (failure)
            [target.problems addObject:failure];
        target.productName = target.name;
        target.moduleName = identifier_from(target.name, '_');
        target.productsFolder = [_context productsFolderFor:PlatformMac];
        target.fileName = target.kind == KindTool    ? target.name
                          : target.kind == KindTests ? format(@"%@.xctest", target.name)
                                                     : format(@"lib%@.a", target.name);
    }
}

@end

Project *read_package(NSString *path, Context *context)
{
    PackageReader *reader = [PackageReader new];
    reader->_project = [Project new];
    reader->_project.path = path;
    reader->_project.isPackage = true;
    reader->_project.configurations = @[ @"Debug", @"Release" ];
    reader->_context = context;
    reader->_folder = path_parent(path);
    reader->_package = evaluate_manifest(path);
    [reader read];
    return reader->_project;
}
