// A target that cannot be built takes those that need it along, and no others.

#import "plan/planner.h"
#import "options.h"
#import "plan/choice.h"
#import "plan/edges.h"
#import "plan/providers.h"
#import "plan/resolver.h"
#import "plan/toolchain.h"
#import "read/catalog.h"
#import "read/checkouts.h"
#import "read/settings.h"
#import "support/inputs.h"
#import "support/outputs.h"

enum { MAX_NAMES_IN_NOTE = 8 };

static NSString *some_names(Strings *names)
{
    if ([names count] <= MAX_NAMES_IN_NOTE)
        return joined(names, @", ");
    return format(@"%@ and %lu more",
                  joined([names subarrayWithRange:NSMakeRange(0, MAX_NAMES_IN_NOTE)], @", "),
                  (unsigned long)([names count] - MAX_NAMES_IN_NOTE));
}

@interface Planner : NSObject
@property (readonly) Choice *choice;
@end

@implementation Planner {
    Options *_options;
    Context *_context;
    Catalog *_catalog;
    Toolchain *_toolchain;
    MutableStrings *_notes, *_problems;
    // All that will be built, each after those that it needs, and those of them that were chosen.
    NSMutableOrderedSet<Unit *> *_units;
    NSMutableArray<Unit *> *_chosen;
}

- (instancetype)initWithOptions:(Options *)options
{
    if (!(self = [super init]))
        return nil;
    inputs_forget();
    _options = options;
    _notes = [NSMutableArray array];
    _problems = [NSMutableArray array];
    _units = [NSMutableOrderedSet orderedSet];
    _chosen = [NSMutableArray array];
    _context = [Context new];
    _context.configuration = options.configuration;
    _context.buildFolder = options.buildFolder;
    _context.settings = options.settings;
    _context.runsScripts = options.runsScripts;
    _catalog = [[Catalog alloc] initWithContext:_context];
    Providers *providers = [[Providers alloc] initWithCatalog:_catalog
                                                    checkouts:nil
                                                      options:options];
    Resolver *resolver = [[Resolver alloc] initWithProviders:providers
                                                     options:options
                                                     context:_context
                                                   toolchain:nil];
    _choice = [[Choice alloc] initWithCatalog:_catalog options:options resolver:resolver];
    return self;
}

- (void)refuseUnknownConfiguration
{
    NSMutableOrderedSet<NSString *> *names = [NSMutableOrderedSet orderedSet];
    for (Project *project in _choice.projects)
        [names addObjectsFromArray:project.configurations];
    for (NSString *name in names)
        if ([folded(name) isEqual:folded(_options.configuration)])
            return;
    if (_options.configuration)
        fail(@"%@ has no configuration '%@', only %@", path_shown(_choice.path),
             _options.configuration, joined([names array], @", "));
}

- (void)resolve
{
    _toolchain = [Toolchain new];
    Checkouts *checkouts =
        [[Checkouts alloc] initWithFolder:path_join(_options.topFolder, @"Checkouts")];
    for (NSString *pins in @[
             @"../Package.resolved", @"xcshareddata/swiftpm/Package.resolved",
             @"project.xcworkspace/xcshareddata/swiftpm/Package.resolved"
         ])
        [checkouts readPins:path_join(_choice.path, pins)];
    Providers *providers = [[Providers alloc] initWithCatalog:_catalog
                                                    checkouts:checkouts
                                                      options:_options];
    Resolver *resolver = [[Resolver alloc] initWithProviders:providers
                                                     options:_options
                                                     context:_context
                                                   toolchain:_toolchain];
    MutableStrings *names = [NSMutableArray array];
    for (Target *target in _choice.targets) {
        Unit *unit = [resolver unitFor:target];
        [names addObject:format(@"%@ (%@)", target.name, target.platformName)];
        for (NSString *problem in unit.swiftReason ? @[ unit.swiftReason ] : unit.problems)
            [_problems addObject:format(@"cannot build %@: %@", target.name, problem)];
        if (!unit.buildable)
            continue;
        [_units addObjectsFromArray:unit.closure];
        [_units addObject:unit];
        [_chosen addObject:unit];
    }
    [_notes addObject:format(@"%s %@, from %@; --list shows the rest",
                             _options.tests ? "testing" : "building", joined(names, @", "),
                             path_shown(_choice.path))];
    for (NSString *pattern in [_problems count] ? nil : resolver.unusedPatterns)
        [_notes addObject:format(@"warning: --exclude '%@' matches no source file", pattern)];
}

- (NSString *)frameworkToInstall
{
    for (Unit *unit in _units)
        for (NSString *name in unit.frameworks)
            if (![_toolchain isInstalled:name])
                return name;
    return nil;
}

- (void)addUnitsTo:(Edges *)edges
{
    NSMutableSet<Unit *> *failed = [NSMutableSet set];
    for (Unit *unit in [NSArray arrayWithArray:[_units array]]) {
        NSString *failure = nil;
        for (Unit *other in unit.dependencies)
            failure =
                [failed containsObject:other] ? format(@"it needs %@", other.target.name) : failure;
        failure = failure ?: failure_of(^{
            [edges addUnit:unit];
        });
        if (!failure)
            continue;
        [_problems addObject:format(@"cannot build %@: %@", unit.target.name, failure)];
        [failed addObject:unit];
        [_units removeObject:unit];
        [_chosen removeObject:unit];
    }
}

// Adds the notes on each unit, and returns the count of all that is left out.
- (NSString *)noteWarningsAndOmissions
{
    NSMutableDictionary<NSString *, NSMutableSet<NSString *> *> *filesByReason =
        [NSMutableDictionary dictionary];
    for (Unit *unit in _units) {
        for (NSString *warning in [NSOrderedSet orderedSetWithArray:unit.warnings])
            [_notes addObject:format(@"warning: %@: %@", unit.target.name, warning)];
        StringMap *omitted = unit.target.reasonsByOmittedFile;
        Strings *paths = sorted_keys(omitted);
        for (NSString *reason in [[[NSSet setWithArray:[omitted allValues]] allObjects]
                 sortedArrayUsingSelector:@selector(compare:)]) {
            MutableStrings *names = [NSMutableArray array];
            filesByReason[reason] = filesByReason[reason] ?: [NSMutableSet set];
            for (NSString *path in paths) {
                if (![omitted[path] isEqual:reason])
                    continue;
                [names addObject:path_name(path)];
                [filesByReason[reason] addObject:path];
            }
            [_notes addObject:format(@"%@: left out (%@): %@", unit.target.name, reason,
                                     some_names(names))];
        }
    }
    MutableStrings *counts = [NSMutableArray array];
    NSUInteger total = 0;
    for (NSString *reason in sorted_keys(filesByReason)) {
        [counts addObject:format(@"%lu %@", (unsigned long)[filesByReason[reason] count], reason)];
        total += [filesByReason[reason] count];
    }
    return total ? format(@"%@ left out: %@", counted(total, @"file"), joined(counts, @"; ")) : nil;
}

// A scheme names tests by their target, and the runner by their bundle.
- (void)applySchemesTo:(Plan *)plan runner:(NSString *)program
{
    MutableStrings *runner = [@[ program ] mutableCopy];
    MutableStringMap *environment = [NSMutableDictionary dictionary];
    for (Scheme *scheme in _options.tests ? _choice.schemes : nil) {
        NSUInteger before = [runner count];
        for (Unit *unit in _chosen) {
            NSString *bundle = path_stem(unit.target.fileName);
            for (NSString *test in scheme.skippedTests)
                if (path_below(test, unit.target.name))
                    [runner addObjectsFromArray:@[
                        @"--skip", path_join(bundle, path_below(test, unit.target.name))
                    ]];
            for (NSString *test in scheme.selectedTests)
                if (path_below(test, unit.target.name))
                    [runner addObjectsFromArray:@[
                        @"--only", path_join(bundle, path_below(test, unit.target.name))
                    ]];
            Settings *settings = [[Settings alloc] initWithConditions:@{}];
            NSString *folder = path_parent(unit.target.project.path);
            [settings addLiterals:@{
                @"SRCROOT" : folder,
                @"SOURCE_ROOT" : folder,
                @"PROJECT_DIR" : folder,
                @"BUILT_PRODUCTS_DIR" : unit.target.productsFolder
            }];
            for (NSString *name in [scheme.testedTargets containsObject:unit.target.name]
                     ? scheme.environment
                     : nil)
                environment[name] = [settings expand:scheme.environment[name]];
        }
        if ([runner count] > before)
            [_notes addObject:format(@"the scheme %@ says which tests to leave out", scheme.name)];
    }
    plan.runner = runner;
    plan.environment = environment;
}

- (void)describeUnitsIn:(Plan *)plan ninja:(NinjaFile *)ninja
{
    MutableStringMap *owners = [NSMutableDictionary dictionary];
    MutableStrings *binaries = [NSMutableArray array];
    for (Unit *unit in _units) {
        owners[[ninja nameOf:unit.workFolder]] = owners[[ninja nameOf:unit.productPath]] =
            unit.target.name;
        // The plan made some of these itself, and must do so again if they go.
        note_file(path_join(unit.workFolder, @"own.hmap"));
        note_file(unit.infoPath);
        if (unit.binaryPath && !unit.isArchive)
            [binaries addObject:unit.binaryPath];
        plan.userOfPrivateFolder = unit.headers.userOfPrivateFolder ?: plan.userOfPrivateFolder;
    }
    NSMutableArray<Goal *> *goals = [NSMutableArray array];
    for (Unit *unit in _chosen) {
        MutableStrings *parts = [@[ unit.target.name ] mutableCopy];
        for (Unit *other in unit.closure)
            [parts addObject:other.target.name];
        if (_options.tests && !unit.binaryPath) {
            [_notes addObject:format(@"warning: %@ has no source file left", unit.target.name)];
            continue;
        }
        [goals addObject:[Goal new]];
        [goals lastObject].name = unit.target.name;
        [goals lastObject].product = unit.productPath;
        [goals lastObject].parts = parts;
    }
    plan.owners = owners;
    plan.binaries = binaries;
    plan.goals = goals;
}

- (Plan *)write
{
    NinjaFile *ninja = [[NinjaFile alloc] initWithFolder:_options.buildFolder
                                                launcher:split_words(_options.launcher)];
    Edges *edges = [[Edges alloc] initWithNinja:ninja options:_options toolchain:_toolchain];
    [self addUnitsTo:edges];
    Plan *plan = [Plan new];
    bool sanitizes = _options.tests && _options.sanitizers;
    [self
        applySchemesTo:plan
                runner:sanitizes ? [edges addSanitizedRunner] : [_toolchain helperNamed:@"xctest"]];
    [ninja write];
    [_notes addObjectsFromArray:_choice.remarks];
    plan.omissions = [self noteWarningsAndOmissions];
    [self describeUnitsIn:plan ninja:ninja];
    plan.notes = _notes;
    plan.problems = _problems;
    return plan;
}

@end

Plan *make_plan(Options *options)
{
    for (NSString *installed = nil;;) {
        Planner *planner = [[Planner alloc] initWithOptions:options];
        [planner refuseUnknownConfiguration];
        [planner resolve];
        NSString *lacking = [planner frameworkToInstall];
        if (!lacking)
            return [planner write];
        if ([lacking isEqual:installed])
            fail(@"%@ is still not installed", lacking);
        [[Toolchain new] install:installed = lacking];
    }
}

NSString *list_projects(Options *options)
{
    return [[Planner alloc] initWithOptions:options].choice.listing;
}
