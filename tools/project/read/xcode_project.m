// Reads the targets of an Xcode project: their build phases, their synchronized folders, and what
// they depend on. A dependency is only named here; the plan finds who makes it.

#import "read/missing.h"
#import "read/xcode.h"
#import "read/xcode_settings.h"
#import "support/inputs.h"

static TargetKind kind_of(Node *node)
{
    if ([node is:@"PBXAggregateTarget"])
        return KindAggregate;
    NSDictionary<NSString *, NSNumber *> *kinds = @{
        @"framework" : @(KindFramework),
        @"framework.static" : @(KindFramework),
        @"library.static" : @(KindStaticLibrary),
        @"library.dynamic" : @(KindDynamicLibrary),
        @"tool" : @(KindTool),
        @"application" : @(KindApplication),
        @"bundle" : @(KindBundle),
        @"bundle.unit-test" : @(KindTests),
        @"bundle.ocunit-test" : @(KindTests),
    };
    return [kinds[replaced(node[@"productType"] ?: @"", @"com.apple.product-type.", @"")] intValue];
}

static Language language_of_type(NSString *type, NSString *path)
{
    NSDictionary<NSString *, NSNumber *> *languages = @{
        @"sourcecode.c.c" : @(LanguageC),
        @"sourcecode.c.objc" : @(LanguageObjC),
        @"sourcecode.cpp.cpp" : @(LanguageCxx),
        @"sourcecode.cpp.objcpp" : @(LanguageObjCxx),
    };
    return [languages[type ?: @""] intValue] ?: language_of_file(path);
}

// Folders that Xcode shows as one file.
static bool is_package_folder(NSString *path)
{
    return is_one_of(path_extension(path), @"bundle framework xcframework xcassets xcdatamodeld "
                                           @"xcdatamodel docc xcodeproj playground app nib");
}

static Origin *origin_of(Node *package, Pbxproj *document)
{
    Origin *origin = [Origin new];
    origin.place = [package placeOf:nil];
    origin.url = package[@"repositoryURL"];
    if (!origin.url)
        origin.folder = path_join(document.folder, package[@"relativePath"]);
    NSDictionary *requirement = as_dictionary(package.fields[@"requirement"]);
    NSString *kind = as_string(requirement[@"kind"]);
    origin.branch = as_string(requirement[@"branch"]);
    origin.revision = as_string(requirement[@"revision"]);
    origin.lowest = as_string(requirement[@"minimumVersion"]);
    origin.highest = as_string(requirement[@"maximumVersion"]);
    if ([kind hasPrefix:@"upToNext"])
        [origin requireFrom:origin.lowest keeping:contains(kind, @"Major") ? 1 : 2];
    else if ([kind isEqual:@"exactVersion"])
        [origin requireExactly:as_string(requirement[@"version"])];
    return origin;
}

@interface TargetReader : NSObject {
  @public
    Target *_target;
    Node *_node;
    Pbxproj *_document;
    Context *_context;
    Settings *_settings;
    Strings *_excluded, *_included;
    NSMutableSet<NSString *> *_compiled;
    bool _hasReadSources;
}
@end

@implementation TargetReader

- (bool)suitsPlatforms:(Strings *)filters
{
    return ![filters count] ||
           [filters containsObject:_target.platform == PlatformMac ? @"macos" : @"ios"];
}

- (bool)suitsPlatform:(Node *)node
{
    NSString *only = node[@"platformFilter"];
    return [self suitsPlatforms:only ? @[ only ] : [node strings:@"platformFilters"]];
}

static bool is_listed(NSString *path, Strings *patterns)
{
    for (NSString *pattern in patterns)
        if (matches_pattern(path, pattern) || matches_pattern(path, format(@"*/%@", pattern)))
            return true;
    return false;
}

- (bool)isExcluded:(NSString *)path
{
    return is_listed(path, _excluded) && !is_listed(path, _included);
}

// Nil for a file that the settings exclude, or that is missing.
- (NSString *)fileOf:(Node *)reference required:(bool)required
{
    NSString *wanted = [_document pathOf:reference settings:_settings];
    if (!wanted || [self isExcluded:wanted])
        return nil;
    if (path_below(wanted, _context.buildFolder))
        return wanted;
    NSString *path = find_on_disk(wanted);
    for (Script *script in _target.scripts)
        path = path ?: [script.outputs containsObject:wanted] ? wanted : nil;
    if (!path && required)
        _target.placesByMissingFile[wanted] = [reference placeOf:nil];
    else if (!path)
        [_target.warnings
            addObject:format(@"%@: %@", [reference placeOf:nil], explain_missing(wanted))];
    return path;
}

- (void)addSource:(NSString *)path type:(NSString *)type flags:(NSString *)flags
{
    if (!path || [_compiled containsObject:path])
        return;
    [_compiled addObject:path];
    Language language = language_of_type(type, path);
    if (language >= LanguageC && language <= LanguageObjCxx)
        language = language_of_type(_settings[@"GCC_INPUT_FILETYPE"], nil) ?: language;
    [_target addSource:path language:language].flags = [_settings expandList:flags];
}

- (void)addHeader:(NSString *)path public:(bool)isPublic private:(bool)isPrivate
{
    [isPublic       ? _target.publicHeaders
        : isPrivate ? _target.privateHeaders
                    : _target.otherHeaders addObject:path];
    if (_target.kind == KindFramework || !(isPublic || isPrivate))
        return;
    NSString *folder =
        _settings[isPublic ? @"PUBLIC_HEADERS_FOLDER_PATH" : @"PRIVATE_HEADERS_FOLDER_PATH"];
    if (!path_below(folder, _context.buildFolder))
        folder = path_join(_target.productsFolder, format(@"./%@", folder));
    [_target.copies addObject:[Copy from:path to:path_join(folder, path_name(path))]];
}

// A localized resource stays in the folder of its language.
- (void)addResource:(NSString *)path inFolder:(NSString *)folder
{
    NSString *language = path_name(path_parent(path));
    if ([language hasSuffix:@".lproj"])
        folder = path_join(folder, language);
    [_target addResource:path as:path_join(folder, path_name(path))];
}

// The need for the target that makes `reference`, or nil if it is an ordinary file.
- (Need *)needForProduct:(Node *)reference
{
    for (Node *other in [_document.root nodes:@"targets"]) {
        if ([other node:@"productReference"] != reference)
            continue;
        Need *need = [Need named:other[@"name"] ?: @""];
        need.projectPath = _target.project.path;
        return need;
    }
    if (![reference is:@"PBXReferenceProxy"])
        return nil;
    return [self needForProxy:[reference node:@"remoteRef"]];
}

- (Need *)needForProxy:(Node *)proxy
{
    Node *portal = [proxy node:@"containerPortal"];
    if (!portal || !proxy[@"remoteInfo"])
        return nil;
    Need *need = [Need named:proxy[@"remoteInfo"]];
    need.projectPath = portal == _document.root ? _target.project.path
                                                : [_document pathOf:portal settings:_settings];
    need.identifier = proxy[@"remoteGlobalIDString"];
    return need;
}

- (Need *)needForPackageProduct:(Node *)product
{
    Need *need = [Need named:product[@"productName"] ?: @""];
    Node *package = [product node:@"package"];
    NSMutableArray<Origin *> *origins = [NSMutableArray array];
    if (package)
        [origins addObject:origin_of(package, _document)];
    // A package in a folder is named by the project alone, or is simply one of its files.
    for (Node *other in package ? nil : [_document.root nodes:@"packageReferences"])
        if (other[@"relativePath"])
            [origins addObject:origin_of(other, _document)];
    for (Node *member in package ? nil : _document.members) {
        if (![member[@"lastKnownFileType"] isEqual:@"wrapper"])
            continue;
        Origin *origin = [Origin new];
        origin.place = [member placeOf:nil];
        origin.folder = [_document pathOf:member settings:_settings];
        if (origin.folder)
            [origins addObject:origin];
    }
    need.origins = origins;
    return need;
}

- (void)link:(Node *)reference weakly:(bool)weakly
{
    Need *need = [self needForProduct:reference];
    NSString *file = path_name(reference[@"path"] ?: reference[@"name"] ?: @"");
    // These stand for all of a target's pods. Each one is found by its imports.
    bool pods = [file hasPrefix:@"Pods_"] || [file hasPrefix:@"libPods"];
    if (!need) {
        NSString *path = [_document pathOf:reference settings:_settings];
        bool system = !path || [path hasPrefix:@"/System/"] || [path hasPrefix:@"/usr/"] ||
                      contains(path, @".sdk/") || contains(path, @".platform/") ||
                      contains(path, @"/Developer/Library/");
        NSString *name = path_stem(file);
        if (![path_extension(file) hasSuffix:@"framework"]) {
            name = [file componentsSeparatedByString:@"."][0];
            name = [name hasPrefix:@"lib"] ? [name substringFromIndex:3] : name;
            if (system)
                return [_target.libraries addObject:name];
        }
        need = [Need named:name];
        need.system = system;
        need.optional = weakly || pods;
    }
    [_target.needs addObject:need];
}

- (void)copy:(Node *)reference inPhase:(Node *)phase
{
    NSString *destination =
        [phase is:@"PBXResourcesBuildPhase"] ? @"7" : phase[@"dstSubfolderSpec"];
    bool toResources = [destination isEqual:@"7"], toProducts = [destination isEqual:@"16"];
    // The other places are for frameworks, which are found where they are built, or for installing.
    if (!toResources && !toProducts)
        return;
    Need *need = [self needForProduct:reference];
    need.linked = false;
    if (need)
        [_target.needs addObject:need];
    NSString *folder = format(@"./%@", [_settings expand:phase[@"dstPath"]]);
    for (Node *file in [reference is:@"PBXVariantGroup"] ? [reference nodes:@"children"]
                                                         : @[ reference ]) {
        NSString *path = [self fileOf:file required:false];
        NSString *inProducts =
            path_join(path_join(_target.productsFolder, folder), path_name(path));
        if (path && toResources)
            [self addResource:path inFolder:folder];
        else if (path && ![path isEqual:inProducts])
            [_target.copies addObject:[Copy from:path to:inProducts]];
    }
}

- (void)readBuildFile:(Node *)file inPhase:(Node *)phase
{
    Node *reference = [file node:@"fileRef"];
    NSDictionary *own = as_dictionary(file.fields[@"settings"]);
    NSArray *attributes = as_array(own[@"ATTRIBUTES"]);
    if ([file node:@"productRef"])
        [_target.needs addObject:[self needForPackageProduct:[file node:@"productRef"]]];
    if (!reference)
        return;
    if ([phase is:@"PBXSourcesBuildPhase"]) {
        [self addSource:[self fileOf:reference required:true]
                   type:reference[@"explicitFileType"]
                  flags:as_string(own[@"COMPILER_FLAGS"])];
    } else if ([phase is:@"PBXHeadersBuildPhase"]) {
        NSString *path = [self fileOf:reference required:false];
        if (path)
            [self addHeader:path
                     public:[attributes containsObject:@"Public"]
                    private:[attributes containsObject:@"Private"]];
    } else if ([phase is:@"PBXFrameworksBuildPhase"]) {
        [self link:reference weakly:[attributes containsObject:@"Weak"]];
    } else {
        [self copy:reference inPhase:phase];
    }
}

- (Strings *)filesOfScript:(Node *)phase side:(NSString *)side into:(MutableStringMap *)environment
{
    MutableStrings *paths = [NSMutableArray array];
    NSString *variable = format(@"SCRIPT_%@_FILE", [side uppercaseString]);
    for (NSString *text in [phase strings:format(@"%@Paths", side)]) {
        NSString *path = path_join(_document.folder, [_settings expand:text]);
        environment[format(@"%@_%lu", variable, (unsigned long)[paths count])] = path;
        [paths addObject:path];
    }
    environment[format(@"%@_COUNT", variable)] = format(@"%lu", (unsigned long)[paths count]);
    return paths;
}

- (void)readScript:(Node *)phase
{
    Script *script = [Script new];
    MutableStringMap *environment =
        [_context.runsScripts ? [_settings allValues] : @{} mutableCopy];
    script.name = phase[@"name"] ?: @"Run Script";
    script.shell = phase[@"shellPath"] ?: @"/bin/sh";
    script.text = phase[@"shellScript"] ?: joined([phase strings:@"shellScript"], @"\n");
    script.inputs = [self filesOfScript:phase side:@"input" into:environment];
    script.outputs = [self filesOfScript:phase side:@"output" into:environment];
    script.environment = environment;
    script.folder = _document.folder;
    script.beforeSources = !_hasReadSources;
    [_target.scripts addObject:script];
}

// A target that owns the folder has all its files but the exceptions. Any other has only those.
- (void)readSynchronizedFolder:(Node *)group
{
    bool owned = [[_node nodes:@"fileSystemSynchronizedGroups"] containsObject:group];
    Node *exceptions = nil;
    for (Node *set in [group nodes:@"exceptions"])
        exceptions = [set node:@"target"] == _node ? set : exceptions;
    NSString *folder = owned || exceptions ? [self fileOf:group required:true] : nil;
    if (!folder)
        return;
    NSMutableSet<NSString *> *listed = [NSMutableSet set];
    for (NSString *list in @[ @"membershipExceptions", @"publicHeaders", @"privateHeaders" ])
        for (NSString *name in [exceptions strings:list])
            [listed addObject:folded(format(@"%@/%@", list, name))];
    bool (^isIn)(NSString *, NSString *) = ^bool(NSString *list, NSString *name) {
        for (;[name length]; name = path_parent(name))
            if ([listed containsObject:folded(format(@"%@/%@", list, name))])
                return true;
        return false;
    };
    Strings *whole = [group strings:@"explicitFolders"];
    Strings *files = files_below(folder, ^bool(NSString *path) {
        return !is_package_folder(path) && ![whole containsObject:path_below(path, folder)];
    });
    for (NSString *path in files) {
        NSString *name = path_below(path, folder);
        NSDictionary *filters = as_dictionary(exceptions.fields[@"platformFiltersByRelativePath"]);
        NSDictionary *flags =
            as_dictionary(exceptions.fields[@"additionalCompilerFlagsByRelativePath"]);
        NSString *type = as_string(as_dictionary(group.fields[@"explicitFileTypes"])[name]);
        if (isIn(@"membershipExceptions", name) == owned || [self isExcluded:path] ||
            ![self suitsPlatforms:as_array(filters[name])])
            continue;
        if (is_header(path))
            [self addHeader:path
                     public:isIn(@"publicHeaders", name)
                    private:isIn(@"privateHeaders", name)];
        else if (language_of_type(type, path) != LanguageNone)
            [self addSource:path type:type flags:as_string(flags[name])];
        else if (!is_one_of(path_extension(path),
                            @"xcconfig modulemap entitlements xctestplan docc"))
            [self addResource:path inFolder:@""];
    }
}

- (void)readDependency:(Node *)dependency
{
    Need *need = [self needForProxy:[dependency node:@"targetProxy"]];
    Node *local = [dependency node:@"target"];
    if (local) {
        need = [Need named:local[@"name"] ?: @""];
        need.projectPath = _target.project.path;
    } else if ([dependency node:@"productRef"]) {
        need = [self needForPackageProduct:[dependency node:@"productRef"]];
    }
    need.linked = false;
    if (need && [self suitsPlatform:dependency])
        [_target.needs addObject:need];
}

- (void)read
{
    _settings = settings_of_target(_target, _node, _document, _context);
    if (_target.kind == KindBundle && is_one_of(_settings[@"WRAPPER_EXTENSION"], @"xctest octest"))
        _target.kind = KindTests;
    apply_settings(_settings, _target, _document.folder, _context);
    _excluded = [_settings list:@"EXCLUDED_SOURCE_FILE_NAMES"];
    _included = [_settings list:@"INCLUDED_SOURCE_FILE_NAMES"];
    _compiled = [NSMutableSet set];
    for (Node *phase in [_node nodes:@"buildPhases"]) {
        if ([phase[@"runOnlyForDeploymentPostprocessing"] isEqual:@"1"])
            continue;
        if ([phase is:@"PBXShellScriptBuildPhase"])
            [self readScript:phase];
        _hasReadSources |= [phase is:@"PBXSourcesBuildPhase"];
        for (Node *file in [phase nodes:@"files"])
            if ([self suitsPlatform:file])
                [self readBuildFile:file inPhase:phase];
    }
    for (Node *member in _document.members)
        if ([member is:@"PBXFileSystemSynchronizedRootGroup"])
            [self readSynchronizedFolder:member];
    for (Node *dependency in [_node nodes:@"dependencies"])
        [self readDependency:dependency];
    [_target.warnings addObjectsFromArray:_settings.warnings];
}

@end

static void read_members(Project *project, Pbxproj *document)
{
    for (Node *member in document.members) {
        NSString *name = member[@"path"];
        bool synchronized = [member is:@"PBXFileSystemSynchronizedRootGroup"];
        bool subproject = [name hasSuffix:@".xcodeproj"];
        if (!synchronized && !subproject && !is_header(name))
            continue;
        NSString *path = find_on_disk([document pathOf:member settings:nil]);
        if (path && subproject)
            [project.subprojectPaths addObject:path];
        else if (path)
            for (NSString *file in synchronized ? files_below(path, nil) : @[ path ])
                if (is_header(file))
                    [project.headers addObject:file];
    }
}

Project *read_xcode_project(NSString *path, Context *context)
{
    Pbxproj *document = [[Pbxproj alloc] initWithPath:path];
    Project *project = [Project new];
    project.path = path;
    MutableStrings *configurations = [NSMutableArray array];
    for (Node *node in
         [[document.root node:@"buildConfigurationList"] nodes:@"buildConfigurations"])
        [configurations addObject:node[@"name"] ?: @""];
    project.configurations = configurations;
    read_members(project, document);
    for (Node *node in [document.root nodes:@"targets"]) {
        TargetReader *reader = [TargetReader new];
        Target *target = reader->_target =
            [project addTargetNamed:node[@"name"] ?: node.identifier];
        target.kind = kind_of(node);
        target.identifiers = @[ node.identifier, node[@"productReference"] ?: @"" ];
        reader->_node = node;
        reader->_document = document;
        reader->_context = context;
        NSString *failure = failure_of(^{
            [reader read];
        });
        if (failure)
            [target.problems addObject:failure];
    }
    return project;
}
