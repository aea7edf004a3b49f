// Every target is compiled as for a Mac, since that is the platform whose frameworks Graft has.

#import "plan/flags.h"
#import "options.h"
#import "plan/layout.h"
#import "read/checkouts.h"
#import "support/inputs.h"
#import "support/outputs.h"

// Code for older systems takes paths to calls that are long gone.
static NSString *const oldest_system = @"10.13";

static void add_each(MutableStrings *flags, NSString *option, Strings *values)
{
    for (NSString *value in values)
        [flags addObjectsFromArray:@[ option, value ]];
}

Strings *instrumentation_flags(Options *options)
{
    MutableStrings *flags = [NSMutableArray array];
    if (options.sanitizers)
        [flags addObjectsFromArray:@[
            format(@"-fsanitize=%@", options.sanitizers), @"-fno-sanitize-recover=all",
            @"-fno-omit-frame-pointer"
        ]];
    if (options.coverage)
        [flags addObjectsFromArray:@[ @"-fprofile-instr-generate", @"-fcoverage-mapping" ]];
    return flags;
}

// Clang reads files through this overlay, in which each misspelled path leads to the real one.
static NSString *write_overlay(Unit *unit)
{
    NSMutableArray *roots = [NSMutableArray array];
    StringMap *misspelled = unit.headers.misspelled;
    for (NSString *wrong in sorted_keys(misspelled))
        [roots addObject:@{
            @"type" : @"file",
            @"name" : wrong,
            @"external-contents" : misspelled[wrong]
        }];
    NSString *path = path_join(unit.workFolder, @"spellings.json");
    write_json(path, @{@"version" : @0, @"roots" : roots});
    return path;
}

Strings *header_flags(Unit *unit)
{
    HeaderSearch *search = unit.headers;
    Strings * (^map)(HeaderMap *, NSString *) = ^(HeaderMap *contents, NSString *name) {
        write_bytes(path_join(unit.workFolder, name), [contents data]);
        return @[ path_join(unit.workFolder, name) ];
    };
    MutableStrings *flags = [NSMutableArray array];
    add_each(flags, @"-iquote", map(search.projectMap, @"project.hmap"));
    add_each(flags, @"-iquote", search.quoteFolders);
    if ([unit.droppedImports count])
        add_each(flags, @"-iquote", @[ path_parent(unit.target.prefixHeader) ]);
    add_each(flags, @"-I", map(search.ownMap, @"own.hmap"));
    add_each(flags, @"-I", search.folders);
    add_each(flags, @"-F", search.frameworkFolders);
    add_each(flags, @"-I", map(search.othersMap, @"others.hmap"));
    add_each(flags, @"-isystem", search.systemFolders);
    if ([search.misspelled count])
        add_each(flags, @"-ivfsoverlay", @[ write_overlay(unit) ]);
    return flags;
}

static void add_module_flags(MutableStrings *flags, Unit *unit, NSString *cache)
{
    [flags addObjectsFromArray:@[
        @"-fmodules", @"-fno-autolink", format(@"-fmodules-cache-path=%@", cache),
        format(@"-fmodule-name=%@", unit.target.moduleName), @"-Wno-incomplete-umbrella"
    ]];
    NSDictionary<NSString *, SDKLibrary *> *libraries = unit.headers.sdkLibraries;
    for (NSString *name in sorted_keys(libraries))
        [flags addObject:format(@"-fmodule-map-file=%@",
                                [libraries[name] writeModuleMapInto:path_parent(cache)])];
    for (Unit *other in unit.closure)
        if (other.target.kind != KindFramework && module_map_of(other))
            [flags addObject:format(@"-fmodule-map-file=%@", module_map_of(other))];
}

Strings *language_flags(Unit *unit, Language language, NSString * (^module_cache)(void))
{
    Target *target = unit.target;
    bool cxx = language == LanguageCxx || language == LanguageObjCxx;
    bool objc = language == LanguageObjC || language == LanguageObjCxx;
    NSString *system = target.deploymentTarget ?: @"";
    NSString *name =
        @[ @"", @"c", @"objective-c", @"c++", @"objective-c++", @"assembler-with-cpp" ][language];
    MutableStrings *flags = [@[
        @"-c", @"-x", name, @"-g", @"-fPIC",
        format(@"-O%@", [target.optimization length] ? target.optimization : @"0"),
        format(@"-mmacosx-version-min=%@",
               compare_versions(system, oldest_system) > 0 ? system : oldest_system),
        @"-Wno-unknown-warning-option", @"-Wno-nonportable-include-path"
    ] mutableCopy];
    // A Mac's headers hide nothing, where glibc's hide such as strcasestr.
    [flags addObject:@"-D_GNU_SOURCE"];
    add_each(flags, @"-D", target.defines);
    if (language == LanguageAssembly)
        return flags;

    NSString *standard = cxx ? target.cxxStandard : target.cStandard;
    if (standard)
        [flags addObject:format(@"-std=%@", standard)];
    if (objc && (target.arc || target.weakReferences))
        [flags addObject:target.arc ? @"-fobjc-arc" : @"-fobjc-weak"];
    if (target.hiddenSymbols)
        [flags addObject:@"-fvisibility=hidden"];
    if (target.unsignedChar)
        [flags addObject:@"-funsigned-char"];
    if (cxx && !target.exceptions)
        [flags addObject:@"-fno-cxx-exceptions"];
    if (cxx && !target.runtimeTypes)
        [flags addObject:@"-fno-rtti"];
    // Without @import, modules change nothing that a correct program could see.
    if (language == LanguageObjC && target.modules && unit.headers.importsModules)
        add_module_flags(flags, unit, module_cache());
    add_each(flags, @"-include", prefix_headers_of(unit));
    if (objc)
        add_each(flags, @"-include", [unit.impliedHeaders array]);
    return flags;
}

Strings *adapted_flags(Strings *flags, Target *target)
{
    NSString *folder = path_parent(target.project.path);
    MutableStrings *adapted = [NSMutableArray array];
    for (NSUInteger i = 0; i < [flags count]; i++) {
        NSString *flag = flags[i];
        // Graft's headers are not Apple's, and draw other warnings.
        if ([flag hasPrefix:@"-Werror"] ||
            is_one_of(flag,
                      @"-pedantic-errors -stdlib=libc++ -fembed-bitcode -fembed-bitcode-marker"))
            continue;
        if (is_one_of(flag, @"-I -F -L -iquote -isystem -include -force_load") &&
            i + 1 < [flags count]) {
            NSString *path = path_join(folder, flags[++i]);
            bool searched = [flag isEqual:@"-include"] && !find_on_disk(path);
            [adapted addObjectsFromArray:@[ flag, searched ? flags[i] : find_on_disk(path) ?: path ]];
        } else if ([flag length] > 2 && is_one_of([flag substringToIndex:2], @"-I -F -L")) {
            NSString *path = path_join(folder, [flag substringFromIndex:2]);
            [adapted
                addObjectsFromArray:@[ [flag substringToIndex:2], find_on_disk(path) ?: path ]];
        } else {
            [adapted addObject:flag];
        }
    }
    return adapted;
}

// Archives bring what they link, and shared libraries offer it.
static void add_linked(Unit *unit, NSMutableOrderedSet<Unit *> *all, NSMutableSet<Unit *> *offered,
                       bool throughShared)
{
    for (Unit *other in unit.linked) {
        bool known = throughShared ? [offered containsObject:other] : [all containsObject:other];
        if (known)
            continue;
        if (throughShared)
            [offered addObject:other];
        [all addObject:other];
        add_linked(other, all, offered, throughShared || (other.binaryPath && !other.isArchive));
    }
}

@implementation Link {
    Unit *_unit;
    NSMutableOrderedSet<NSString *> *_frameworks, *_libraries;
}

- (void)addSharedLibrary:(Unit *)other
{
    NSString *way = path_relative(path_parent(other.binaryPath), path_parent(_unit.binaryPath));
    [_flags addObjectsFromArray:@[
        other.binaryPath, @"-Xlinker", @"-rpath", @"-Xlinker", format(@"$ORIGIN/%@", way)
    ]];
}

// SwiftPM links every object of a package. A host lends all its classes.
- (void)addArchive:(Unit *)other
{
    if (other.target.project.isPackage)
        [_flags addObjectsFromArray:@[ @"-force_load", other.binaryPath ]];
    else
        [_flags addObjectsFromArray:other.isHost ? @[ @"-ObjC", other.binaryPath ]
                                                 : @[ other.binaryPath ]];
}

- (void)takeNeedsOf:(Unit *)unit
{
    [_frameworks unionOrderedSet:unit.frameworks];
    [_libraries unionOrderedSet:unit.libraries];
    add_each(_flags, @"-L", unit.target.libraryPaths);
    for (Source *source in unit.target.sources)
        _hasCxx |= source.language == LanguageCxx || source.language == LanguageObjCxx;
}

- (void)addOwnKind
{
    if (_unit.target.kind == KindTool || _unit.target.kind == KindApplication)
        return;
    // As on a Mac, a library's references to its own symbols stay its own.
    [_flags addObjectsFromArray:@[
        @"-shared", @"-Wl,-Bsymbolic", @"-Xlinker", @"-soname", @"-Xlinker",
        path_name(_unit.binaryPath)
    ]];
}

- (instancetype)initWithUnit:(Unit *)unit
{
    if (!(self = [super init]))
        return nil;
    _unit = unit;
    _flags = [@[ @"-fno-autolink" ] mutableCopy];
    _inputs = [NSMutableArray array];
    _frameworks = [NSMutableOrderedSet orderedSet];
    _libraries = [NSMutableOrderedSet orderedSet];
    [self addOwnKind];
    [self takeNeedsOf:unit];

    NSMutableOrderedSet<Unit *> *all = [NSMutableOrderedSet orderedSet];
    NSMutableSet<Unit *> *offered = [NSMutableSet set];
    add_linked(unit, all, offered, false);
    // Each archive comes before those that it needs.
    for (Unit *other in [unit.closure reverseObjectEnumerator]) {
        // A shared library has all of a package's objects, which must not be there twice.
        bool embedded =
            other.isArchive && [offered containsObject:other] && other.target.project.isPackage;
        if (![all containsObject:other] || embedded)
            continue;
        if (other.isArchive || !other.binaryPath)
            [self takeNeedsOf:other];
        if (!other.binaryPath)
            continue;
        [_inputs addObject:other.binaryPath];
        other.isArchive ? [self addArchive:other] : [self addSharedLibrary:other];
    }
    [_flags addObjectsFromArray:adapted_flags(unit.linkFlags, unit.target)];
    add_each(_flags, @"-framework", [_frameworks array]);
    for (NSString *name in _libraries) {
        if (is_one_of(name, @"c++ c++abi stdc++"))
            _hasCxx = true;
        else if ([name isEqual:@"icucore"])
            [_flags addObjectsFromArray:@[ @"-licui18n", @"-licuuc" ]];
        else if (!is_one_of(name, @"System iconv")) // These are in the C library.
            [_flags addObject:format(@"-l%@", name)];
    }
    return self;
}

@end
