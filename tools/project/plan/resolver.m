// A library that a target imports is a dependency even if the project does not say so: modules
// link it on a Mac, or CocoaPods would have. An import that nothing provides stops nothing here,
// since the compiler alone knows whether it is ever reached.

#import "plan/resolver.h"
#import "options.h"
#import "plan/habits.h"
#import "plan/providers.h"
#import "plan/toolchain.h"
#import "read/missing.h"
#import "support/inputs.h"

@implementation Resolver {
    Providers *_providers;
    Options *_options;
    Context *_context;
    Toolchain *_toolchain;
    NSMutableDictionary<NSString *, Unit *> *_units;
    NSMutableArray<Target *> *_open;
}

- (instancetype)initWithProviders:(Providers *)providers
                          options:(Options *)options
                          context:(Context *)context
                        toolchain:(Toolchain *)toolchain
{
    if (!(self = [super init]))
        return nil;
    _providers = providers;
    _options = options;
    _context = context;
    _toolchain = toolchain;
    _units = [NSMutableDictionary dictionary];
    _open = [NSMutableArray array];
    _unusedPatterns = [options.excluded mutableCopy];
    return self;
}

// A pattern is for the end of a file's path, or for a folder in the checkout.
- (bool)isExcluded:(NSString *)path
{
    NSString *inner = format(@"/%@", path_below(path, _options.path) ?: path);
    for (NSString *given in _options.excluded) {
        NSString *pattern = path_join(nil, given);
        if (matches_pattern(path, pattern) || matches_pattern(inner, format(@"*/%@", pattern)) ||
            matches_pattern(inner, format(@"*/%@/*", pattern))) {
            [_unusedPatterns removeObject:given];
            return true;
        }
    }
    return false;
}

- (void)chooseSourcesOf:(Unit *)unit
{
    Target *target = unit.target;
    NSString *reason = @"by --exclude";
    // Only the last word is final: a first look at the projects must leave them as they are.
    if (_toolchain)
        [target omitSources:^NSString *(Source *source) {
            return [self isExcluded:source.path] ? reason : nil;
        }];
    for (NSString *path in sorted_keys(target.placesByMissingFile)) {
        if ([self isExcluded:path])
            target.reasonsByOmittedFile[path] = reason;
        else
            [unit.problems addObject:format(@"%@: %@", target.placesByMissingFile[path],
                                            explain_missing(path))];
    }
    if (target.isSwift && !unit.isHost)
        unit.swiftReason = @"it is written in Swift";
    else if (target.kind == KindUnsupported && ![unit.problems count])
        [unit.problems addObject:@"graft does not build targets of its kind"];
    for (NSString *name in @[ target.productName ?: @"", target.fileName ?: @"" ])
        if (contains(name, @"/") || is_one_of(name, @". .."))
            [unit.problems
                addObject:format(@"its product's name, '%@', is not the name of a file", name)];
}

- (void)addDependency:(Target *)target to:(Unit *)unit need:(Need *)need
{
    bool links = need.linked || target.kind == KindFramework || target.project.isPackage;
    // Applications, extensions and their like are only built alongside, and nothing needs them.
    if (!target.isLibrary &&
        (target.kind == KindUnsupported || target.kind == KindApplication ||
         target.kind == KindTests) &&
        !need.linked)
        return;
    if ([_open containsObject:target]) {
        if (!need.optional)
            [unit.problems addObject:format(@"it depends on itself, through %@", target.name)];
        return;
    }
    Unit *other = [self unitFor:target];
    if (other.buildable) {
        if (![unit.dependencies containsObject:other])
            [unit.dependencies addObject:other];
        if (links && target.isLibrary && ![unit.linked containsObject:other])
            [unit.linked addObject:other];
    } else if (unit.isHost || (other.swiftReason && !need.linked)) {
        [unit.warnings addObject:format(@"it goes without %@: %@", target.name,
                                        other.swiftReason ?: other.problems[0])];
    } else if (other.swiftReason) {
        unit.swiftReason =
            unit.swiftReason ?: format(@"it needs %@, which needs Swift", target.name);
    } else {
        [unit.problems addObject:format(@"it needs %@: %@", target.name, other.problems[0])];
    }
}

// False if no target provides it.
- (bool)meet:(Need *)need of:(Unit *)unit
{
    __block NSArray<Target *> *targets;
    NSString *failure = failure_of(^{
        targets = [self->_providers targetsFor:need of:unit.target];
    });
    if (failure && need.origins)
        failure = format(@"%@\n  To take it from a folder, add: --dependency %@=PATH", failure,
                         need.name);
    if (failure && !unit.isHost)
        [unit.problems addObject:format(@"it needs %@: %@", need.name, failure)];
    for (Target *target in targets)
        [self addDependency:target to:unit need:need];
    return targets || failure;
}

- (void)meetDeclared:(Need *)need of:(Unit *)unit
{
    bool bare = !need.projectPath && !need.origins;
    NSString *framework = bare ? [_toolchain frameworkNamed:need.name] : nil;
    // One that is not installed yet is worth the wait only if it is imported.
    if (framework && [_toolchain isInstalled:framework])
        [unit.frameworks addObject:framework];
    if (framework || [self meet:need of:unit] || need.optional || unit.isHost)
        return;
    if (need.system)
        [unit.warnings
            addObject:format(@"it is linked without %@, which Graft does not have", need.name)];
    else
        [unit.problems
            addObject:format(@"it needs %@, which no project here builds\n  Check that out, "
                             @"or add: --dependency %@=PATH",
                             need.name, need.name)];
}

// Frameworks and libraries among the linker's flags are needs like any other.
- (void)readLinkFlagsOf:(Unit *)unit
{
    MutableStrings *libraries = [unit.target.libraries mutableCopy];
    Strings *flags = unit.target.linkFlags;
    for (NSUInteger i = 0; i < [flags count]; i++) {
        if ([flags[i] hasSuffix:@"framework"] && [flags[i] hasPrefix:@"-"] &&
            !contains(flags[i], @"/") && i + 1 < [flags count]) {
            Need *need = [Need named:flags[++i]];
            need.optional = true;
            [self meetDeclared:need of:unit];
        } else if ([flags[i] hasPrefix:@"-l"] && [flags[i] length] > 2) {
            [libraries addObject:[flags[i] substringFromIndex:2]];
        } else {
            [unit.linkFlags addObject:flags[i]];
        }
    }
    for (NSString *name in libraries) {
        Need *need = [Need named:name];
        need.system = [unit.target.libraries containsObject:name];
        if (![self meet:need of:unit])
            [unit.libraries addObject:name];
    }
}

- (void)findHostOf:(Unit *)unit
{
    for (Target *target in unit.target.project.targets) {
        if (target.kind != KindApplication || ![target.productName isEqual:unit.target.hostName] ||
            (unit.host && target.platform != unit.target.platform))
            continue;
        unit.host = [self unitFor:target asHost:true];
    }
    if (unit.host && !unit.host.buildable) {
        [unit.warnings addObject:format(@"it goes without its host, %@: %@", unit.host.target.name,
                                        unit.host.swiftReason ?: unit.host.problems[0])];
        unit.host = nil;
    }
    if (unit.host) {
        [unit.dependencies addObject:unit.host];
        [unit.linked addObject:unit.host];
    }
}

// Returns the library that each source lacks.
- (StringMap *)scan:(Unit *)unit
{
    Target *target = unit.target;
    NSMutableArray<Target *> *others = [NSMutableArray array];
    for (Unit *other in [unit.closure reverseObjectEnumerator])
        [others addObject:other.target];
    unit.headers = [[HeaderSearch alloc] initWithTarget:target
                                                 others:others
                                             workFolder:unit.workFolder
                                              toolchain:_toolchain];
    if (target.prefixHeader)
        [unit.headers scan:target.prefixHeader];
    MutableStringMap *lacking = [NSMutableDictionary dictionary];
    for (Source *source in target.sources)
        lacking[source.path] = [unit.headers scan:source.path];
    return lacking;
}

// Xcode's templates put UIKit in the prefix header, whether or not any code uses it.
- (void)dropLackingImportsOfPrefix:(Unit *)unit
{
    NSString *path = unit.target.prefixHeader;
    NSMutableArray<Import *> *dropped = [NSMutableArray array];
    for (Import *import in path ? scan_imports(read_bytes(path)) : nil) {
        if (!import.certain || ![import.library isEqual:@"UIKit"] ||
            ![unit.headers lacks:import in:path])
            continue;
        [dropped addObject:import];
        [unit.frameworks addObject:@"Foundation"];
        [unit.warnings
            addObject:format(@"%@ gets Foundation in the place of %@, which Graft does not have",
                             path_name(path), import.library)];
    }
    unit.droppedImports = dropped;
}

// Foundation stands in for a framework that Graft lacks.
- (void)imply:(NSString *)header in:(Unit *)unit
{
    NSString *framework = [_toolchain frameworkOfHeader:header];
    [unit.impliedHeaders addObject:framework ? header : @"Foundation/Foundation.h"];
    [unit.frameworks addObject:framework ?: @"Foundation"];
}

// A Mac's XCTest imports AppKit. Here only the tests that need it get it, since it is large.
- (void)addFrameworksOfTests:(Unit *)unit
{
    [unit.frameworks addObjectsFromArray:@[ @"Foundation", @"XCTest" ]];
    for (Source *source in unit.target.platform == PlatformMac ? unit.target.sources : nil)
        if (names_appkit(read_bytes(source.path)))
            return [self imply:@"AppKit/AppKit.h" in:unit];
}

- (void)followImportsOf:(Unit *)unit
{
    NSMutableSet<NSString *> *tried = [NSMutableSet set];
    StringMap *lacking;
    for (NSUInteger before = NSNotFound; before != [unit.dependencies count];) {
        before = [unit.dependencies count];
        lacking = [self scan:unit];
        for (NSString *name in sorted_keys(unit.headers.unknown)) {
            Need *need = [Need named:name];
            need.optional = true;
            // For a doubtful import, only the project itself and the user may offer a library.
            need.system = ![unit.headers.unknown[name] boolValue];
            if (![tried containsObject:name])
                [self meet:need of:unit];
            [tried addObject:name];
        }
    }
    if (unit.isHost) {
        [unit.target omitSources:^NSString *(Source *source) {
            return lacking[source.path]
                       ? format(@"from a host application, for %@", lacking[source.path])
                       : nil;
        }];
        [self scan:unit];
    }
    [self dropLackingImportsOfPrefix:unit];
    for (NSString *name in sorted_keys(unit.headers.frameworks))
        if ([unit.headers.frameworks[name] boolValue] || [_toolchain isInstalled:name])
            [unit.frameworks addObject:name];
    for (NSString *name in sorted_keys(unit.headers.sdkLibraries))
        [unit.libraries addObject:unit.headers.sdkLibraries[name].linkName];
    if (unit.target.systemPrefixHeader)
        [self imply:unit.target.systemPrefixHeader in:unit];
    if (unit.target.kind == KindTests)
        [self addFrameworksOfTests:unit];
}

- (Unit *)unitFor:(Target *)target asHost:(bool)isHost
{
    NSString *key = format(@"%p %d", target, isHost);
    Unit *unit = _units[key];
    if (unit)
        return unit;
    unit = _units[key] = [[Unit alloc] initWithTarget:target context:_context];
    unit.isHost = isHost;
    [self chooseSourcesOf:unit];
    if ([_open count] == MAX_NESTING)
        [unit.problems
            addObject:format(@"dependencies go deeper than the limit of %d", MAX_NESTING)];
    if (!unit.buildable)
        return unit;
    [_open addObject:target];
    // What is at hand comes first, so that nothing is fetched for a target that needs Swift.
    for (int fetching = 0; fetching < 2; fetching++)
        for (Need *need in target.needs)
            if ((need.origins != nil) == fetching && !unit.swiftReason)
                [self meetDeclared:need of:unit];
    [self readLinkFlagsOf:unit];
    if (target.kind == KindTests)
        [self findHostOf:unit];
    if (_toolchain && unit.buildable)
        [self followImportsOf:unit];
    [_open removeLastObject];
    return unit;
}

- (Unit *)unitFor:(Target *)target
{
    return [self unitFor:target asHost:false];
}

@end
