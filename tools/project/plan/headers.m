// Xcode finds any header of the project by its bare name, and a target's headers as
// <Product/Header.h>, through header maps. So do we. Folders are searched as a Mac's file system
// would search them, and each import that only such a search finds is noted for the compiler.

#import "plan/headers.h"
#import "plan/habits.h"
#import "plan/toolchain.h"
#import "support/inputs.h"

enum { MAX_IMPORT_DEPTH = 200 }; // As in clang.

// Where an import leads.
@interface Destination : NSObject
// Also if it is in a framework of Graft's that is not installed yet.
@property bool exists;
// At most one of these: a header of the user's, or a framework of Graft's.
@property NSString *path, *framework;
@end

@implementation Destination
@end

// A static library exports its headers by copying them among the products.
static Strings *exported_headers(Target *target)
{
    MutableStrings *paths = [target.publicHeaders mutableCopy];
    [paths addObjectsFromArray:target.privateHeaders];
    for (Copy *copy in target.copies)
        if (is_header(copy.from))
            [paths addObject:copy.from];
    return paths;
}

static Strings *all_headers(Target *target)
{
    return [exported_headers(target) arrayByAddingObjectsFromArray:target.otherHeaders];
}

static void add_below_product(HeaderMap *map, Target *target, Strings *headers)
{
    for (NSString *path in headers)
        [map add:format(@"%@/%@", target.productName, path_name(path)) path:path alias:nil];
}

static void add_bare(HeaderMap *map, Strings *headers)
{
    for (NSString *path in headers)
        [map add:path_name(path) path:path alias:nil];
}

@implementation HeaderSearch {
    Toolchain *_toolchain;
    NSMutableSet<NSString *> *_modules;
    // The library that each scanned file lacks, or an empty string.
    MutableStringMap *_scanned;
    NSMutableDictionary<NSString *, Destination *> *_destinations;
    // Headers that the plan will copy into the build folder, by their paths there.
    MutableStringMap *_copied;
    int _depth;
}

- (void)fillMapsOf:(Target *)target others:(NSArray<Target *> *)others
{
    for (Target *other in others)
        add_below_product(_othersMap, other, exported_headers(other));
    if (!target.headerMaps)
        return add_below_product(_ownMap, target,
                                 target.kind == KindFramework ? exported_headers(target) : nil);
    add_bare(_projectMap, all_headers(target));
    add_bare(_ownMap, all_headers(target));
    add_below_product(_ownMap, target, all_headers(target));
    // A framework's header is reached through the framework, so that it belongs to its module.
    for (Target *other in others)
        for (NSString *path in other.project == target.project ? exported_headers(other) : nil)
            [_projectMap add:path_name(path)
                        path:path
                       alias:other.kind == KindFramework
                                 ? format(@"%@/%@", other.productName, path_name(path))
                                 : nil];
    add_bare(_projectMap, target.project.headers);
    for (Target *other in target.project.targets)
        add_below_product(_othersMap, other, all_headers(other));
}

- (instancetype)initWithTarget:(Target *)target
                        others:(NSArray<Target *> *)others
                    workFolder:(NSString *)folder
                     toolchain:(Toolchain *)toolchain
{
    if (!(self = [super init]))
        return nil;
    _toolchain = toolchain;
    _projectMap = [HeaderMap new];
    _ownMap = [HeaderMap new];
    _othersMap = [HeaderMap new];
    _modules = [NSMutableSet set];
    _scanned = [NSMutableDictionary dictionary];
    _destinations = [NSMutableDictionary dictionary];
    _copied = [NSMutableDictionary dictionary];
    _misspelled = [NSMutableDictionary dictionary];
    _frameworks = [NSMutableDictionary dictionary];
    _sdkLibraries = [NSMutableDictionary dictionary];
    _unknown = [NSMutableDictionary dictionary];
    [self fillMapsOf:target others:others];
    if (target.swiftHeaderName)
        add_below_product(_ownMap, target,
                          @[ format(@"%@/DerivedSources/%@", folder, target.swiftHeaderName) ]);

    NSMutableOrderedSet<NSString *> *folders = [NSMutableOrderedSet orderedSet],
                                    *products = [NSMutableOrderedSet orderedSet];
    if (target.publicFolder)
        [folders addObject:target.publicFolder];
    [folders addObjectsFromArray:target.headerPaths];
    for (Target *each in [@[ target ] arrayByAddingObjectsFromArray:others]) {
        [_modules addObject:each.moduleName];
        if (each.publicFolder)
            [folders addObject:each.publicFolder];
        if (!each.project.isPackage) {
            [folders addObject:path_join(each.productsFolder, @"include")];
            [products addObject:each.productsFolder];
        }
        for (Copy *copy in each.copies)
            _copied[copy.to] = copy.from;
    }
    [folders addObject:path_join(folder, @"DerivedSources")];
    [products addObjectsFromArray:target.frameworkPaths];
    _quoteFolders = target.quotePaths;
    _folders = [folders array];
    _frameworkFolders = [products array];
    _systemFolders = target.systemPaths;
    return self;
}

- (NSString *)find:(NSString *)spelling inFolders:(Strings *)folders
{
    for (NSString *folder in folders) {
        NSString *wanted = path_join(folder, spelling);
        NSString *path = _copied[wanted] ?: find_on_disk(wanted);
        if (!is_file(path))
            continue;
        if (!_copied[wanted] && ![path isEqual:wanted])
            _misspelled[wanted] = path;
        return path;
    }
    return nil;
}

- (NSString *)findInProject:(Import *)import
{
    NSString *name = import.spelling, *path = nil;
    if (import.kind == ImportQuoted)
        path = [_projectMap find:name] ?: [self find:name inFolders:_quoteFolders];
    path = path ?: [_ownMap find:name] ?: [self find:name inFolders:_folders];
    return path ?: [_othersMap find:name] ?: [self find:name inFolders:_systemFolders];
}

- (Destination *)search:(Import *)import
{
    Destination *destination = [Destination new];
    NSString *name = import.spelling;
    if (import.kind == ImportModule) {
        destination.exists =
            [_modules containsObject:name] || is_one_of(name, @"ObjectiveC Darwin os");
        destination.framework = destination.exists ? nil : [_toolchain frameworkNamed:name];
    } else if (!(destination.path = [self findInProject:import])) {
        for (NSString *folder in _toolchain.headerFolders) {
            NSString *path = destination.exists ? nil : [self find:name inFolders:@[ folder ]];
            name = path_below(path, folder) ?: name;
            destination.exists |= path != nil;
        }
        destination.framework = [_toolchain frameworkOfHeader:name];
    }
    destination.exists |= destination.path || destination.framework;
    SDKLibrary *library = destination.exists ? nil : [SDKLibrary named:import.library];
    if (library) {
        _sdkLibraries[library.module] = library;
        if (![_systemFolders containsObject:library.folder] &&
            ![_toolchain.headerFolders containsObject:library.folder])
            _systemFolders = [_systemFolders arrayByAddingObject:library.folder];
        destination.exists = true;
    }
    return destination;
}

- (Destination *)resolve:(Import *)import in:(NSString *)path
{
    Destination *beside = [Destination new];
    if (import.kind == ImportQuoted)
        beside.path = [self find:import.spelling inFolders:@[ path_parent(path) ]];
    if ((beside.exists = beside.path != nil))
        return beside;
    NSString *key = format(@"%d%@", import.kind, import.spelling);
    return _destinations[key] ?: (_destinations[key] = [self search:import]);
}

- (bool)lacks:(Import *)import in:(NSString *)path
{
    return import.library && ![self resolve:import in:path].exists;
}

static void note_import(NSMutableDictionary<NSString *, NSNumber *> *names, NSString *name,
                        bool certain)
{
    names[name] = @(certain || [names[name] boolValue]);
}

- (NSString *)scan:(NSString *)path certain:(bool)certain
{
    NSString *key = certain ? path : [path stringByAppendingString:@"?"];
    NSString *lacking = _scanned[path] ?: _scanned[key];
    if (lacking || _depth == MAX_IMPORT_DEPTH)
        return [lacking length] ? lacking : nil;
    _scanned[key] = @"";
    _depth++;
    NSData *source = read_bytes(path);
    _userOfPrivateFolder = _userOfPrivateFolder ?: names_private_folder(source) ? path : nil;
    for (Import *import in scan_imports(source)) {
        Destination *destination = [self resolve:import in:path];
        NSString *inner = nil;
        _importsModules |= import.kind == ImportModule;
        if (destination.framework)
            note_import(_frameworks, destination.framework, certain && import.certain);
        else if (destination.path)
            inner = [self scan:destination.path certain:certain && import.certain];
        else if (!destination.exists && (inner = import.library))
            note_import(_unknown, inner, certain && import.certain);
        lacking = lacking ?: import.certain ? inner : nil;
    }
    _depth--;
    _scanned[key] = lacking ?: @"";
    return lacking;
}

- (NSString *)scan:(NSString *)path
{
    return [self scan:path certain:true];
}

@end
