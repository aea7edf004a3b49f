// Projects hold one library several times, for each platform and as a static library, and checkouts
// hold examples beside the real thing. Two targets are taken for variants when they share most of
// their sources. Among projects, `graft build` wants the topmost that has a library, and
// `graft test` the one with most of the tests.

#import "plan/choice.h"
#import "options.h"
#import "plan/resolver.h"
#import "read/catalog.h"
#import "read/xcode.h"
#import "support/inputs.h"

@interface Candidate : NSObject
@property Entry *entry;
@property NSArray<Project *> *projects;
@property NSArray<Target *> *targets;
@property Scheme *scheme;
// Why it cannot be read, and why a chosen target of it cannot be built.
@property NSString *failure, *obstacle;
@property NSUInteger fileCount;
@property Platform platform;
@property bool hasLibrary;
@end

@implementation Candidate
@end

static bool are_variants(Target *a, Target *b)
{
    if (a.isLibrary ? !b.isLibrary : a.kind != b.kind)
        return false;
    if (a.project == b.project && a.isLibrary && [a.productName isEqual:b.productName])
        return true;
    NSMutableSet<NSString *> *paths = [NSMutableSet set];
    for (Source *source in a.sources)
        [paths addObject:source.path];
    NSUInteger shared = 0;
    for (Source *source in b.sources)
        shared += [paths containsObject:source.path];
    // Two programs may well have most of their code in common.
    if (a.platform == b.platform && !a.isLibrary)
        return shared > 0 && shared == [b.sources count];
    return 2 * shared > MIN([a.sources count], [b.sources count]);
}

static NSArray<Target *> *without_variants(NSArray<Target *> *targets)
{
    NSMutableArray<Target *> *best = [NSMutableArray array];
    for (int rank = 0; rank < 2 * (PlatformOther + 1); rank++) {
        for (Target *target in targets) {
            bool wanted = rank == 2 * (int)target.platform + (target.kind == KindStaticLibrary);
            // What is only for a watch or a television is built if there is nothing else.
            wanted &= target.platform != PlatformOther || ![best count];
            for (Target *other in best)
                wanted = wanted && !are_variants(other, target);
            if (wanted)
                [best addObject:target];
        }
    }
    return best;
}

static NSArray<Target *> *targets_where(NSArray<Project *> *projects, bool (^test)(Target *))
{
    NSMutableArray<Target *> *targets = [NSMutableArray array];
    for (Project *project in projects)
        for (Target *target in project.targets)
            if (test(target))
                [targets addObject:target];
    return targets;
}

static Strings *scheme_files(Candidate *candidate)
{
    NSMutableOrderedSet<NSString *> *paths = [NSMutableOrderedSet orderedSet];
    [paths addObjectsFromArray:find_schemes(candidate.entry.path)];
    for (Project *project in candidate.projects)
        [paths addObjectsFromArray:find_schemes(project.isPackage
                                                    ? path_join(project.path, @"../.swiftpm/xcode")
                                                    : project.path)];
    return [paths array];
}

@implementation Choice {
    Options *_options;
    Resolver *_resolver;
    NSMutableArray<Candidate *> *_candidates;
    Candidate *_chosen;
}

- (NSArray<Target *> *)defaultTargetsOf:(NSArray<Project *> *)projects
{
    NSArray<Target *> * (^of_kind)(bool (^)(Target *)) = ^(bool (^test)(Target *)) {
        return without_variants(targets_where(projects, ^bool(Target *target) {
            return test(target) && ![self->_resolver unitFor:target].swiftReason;
        }));
    };
    bool tests = _options.tests;
    NSArray<Target *> *targets = of_kind(^bool(Target *target) {
        return tests ? target.kind == KindTests : target.isLibrary || target.kind == KindTool;
    });
    if (tests || [targets count])
        return targets;
    targets = of_kind(^bool(Target *target) {
        return target.kind == KindApplication || target.kind == KindBundle;
    });
    // A library of a file or two may have no target but its tests.
    return [targets count] ? targets : of_kind(^bool(Target *target) {
        return target.kind == KindTests;
    });
}

- (void)chooseTargetsOf:(Candidate *)candidate
{
    Strings *names = _options.targets;
    for (NSString *path in _options.scheme ? scheme_files(candidate) : nil)
        if (!candidate.scheme && [folded(path_stem(path)) isEqual:folded(_options.scheme)])
            candidate.scheme = read_scheme(path);
    if (_options.scheme && !candidate.scheme)
        return;
    if (candidate.scheme && ![names count])
        names = _options.tests ? candidate.scheme.testedTargets : candidate.scheme.builtTargets;
    if (!candidate.scheme && ![names count]) {
        candidate.targets = [self defaultTargetsOf:candidate.projects];
        return;
    }
    NSMutableArray<Target *> *targets = [NSMutableArray array];
    for (NSString *name in names) {
        Target *found = [targets_where(candidate.projects, ^bool(Target *target) {
            return [folded(target.name) isEqual:folded(name)] &&
                   (!self->_options.tests || target.kind == KindTests);
        }) firstObject];
        if (!found && [_options.targets count])
            return;
        if (found && ![targets containsObject:found])
            [targets addObject:found];
    }
    candidate.targets = targets;
}

- (Candidate *)examine:(Entry *)entry catalog:(Catalog *)catalog
{
    Candidate *candidate = [Candidate new];
    candidate.entry = entry;
    candidate.platform = PlatformOther;
    candidate.failure = failure_of(^{
        candidate.projects = [catalog projectsOf:entry];
        [self chooseTargetsOf:candidate];
    });
    for (Target *target in candidate.targets) {
        candidate.fileCount += [target.sources count];
        candidate.platform = MIN(candidate.platform, target.platform);
        candidate.hasLibrary |= target.isLibrary || target.kind == KindTool;
        candidate.obstacle =
            candidate.obstacle ?: [[_resolver unitFor:target].problems firstObject];
    }
    return candidate;
}

// The candidate whose numbers come first wins.
- (NSArray<NSNumber *> *)rankOf:(Candidate *)candidate mostFiles:(NSUInteger)most
{
    NSNumber *blocked = @(candidate.obstacle != nil), *depth = @(candidate.entry.depth);
    NSString *type = path_extension(candidate.entry.path);
    NSNumber *form = @([@[ @"xcworkspace", @"xcodeproj", @"swift" ] indexOfObject:type]);
    if (_options.tests)
        return @[
            @(3 * candidate.fileCount < 2 * most), blocked, @([type isEqual:@"swift"]),
            @(candidate.platform), depth, form
        ];
    // A workspace may bring examples along, where its project alone is the library.
    bool has_project = false;
    for (Candidate *other in _candidates)
        has_project |= [type isEqual:@"xcworkspace"] &&
                       [path_stem(other.entry.path) isEqual:path_stem(candidate.entry.path)] &&
                       other != candidate && other.hasLibrary &&
                       other.entry.depth == candidate.entry.depth;
    return @[ @(!candidate.hasLibrary), depth, blocked, @(has_project), form ];
}

static bool comes_before(NSArray<NSNumber *> *a, NSArray<NSNumber *> *b)
{
    for (NSUInteger i = 0; i < [a count]; i++)
        if ([a[i] longValue] != [b[i] longValue])
            return [a[i] longValue] < [b[i] longValue];
    return false;
}

- (void)chooseCandidate
{
    NSUInteger most = 0;
    for (Candidate *candidate in _candidates)
        most = MAX(most, candidate.fileCount);
    for (Candidate *candidate in _candidates)
        if ([candidate.targets count] &&
            (!_chosen || comes_before([self rankOf:candidate mostFiles:most], [self rankOf:_chosen
                                                                                  mostFiles:most])))
            _chosen = candidate;
    _path = _chosen.entry.path;
    _projects = _chosen.projects;
    _targets = _chosen.targets;
}

// A damaged project may be the very one that the user means. A manifest may only be beyond us.
- (void)judgeThePassedOver
{
    for (Candidate *other in _candidates) {
        if (other == _chosen || (_chosen && other.entry.depth > _chosen.entry.depth))
            continue;
        if (other.failure && (!_chosen || ![other.entry.path hasSuffix:@".swift"]))
            fail(@"%@", other.failure);
        NSString *reason = other.failure ?: _chosen.obstacle ? nil : other.obstacle;
        if (reason)
            [_remarks addObject:format(@"passing over %@: %@", path_shown(other.entry.path),
                                       [reason componentsSeparatedByString:@"\n"][0])];
    }
}

- (void)remarkOnSwift
{
    NSMutableOrderedSet<NSString *> *names = [NSMutableOrderedSet orderedSet];
    for (Candidate *candidate in _chosen ? @[ _chosen ] : _candidates)
        targets_where(candidate.projects, ^bool(Target *target) {
            bool relevant = (target.kind == KindTests) == self->_options.tests &&
                            target.platform != PlatformOther;
            if (relevant && [self->_resolver unitFor:target].swiftReason)
                [names addObject:target.name];
            return false;
        });
    if ([names count] && !_options.scheme && ![_options.targets count])
        [_remarks
            addObject:format(@"not built, for want of Swift: %@", joined([names array], @", "))];
}

- (void)refuseForNothingToBuild __attribute__((noreturn))
{
    for (NSString *remark in _remarks)
        say(remark);
    NSString *place = path_shown(_options.path),
             *noun = _options.tests ? @"test target" : @"target";
    if (![_candidates count])
        fail(@"there is no Xcode project, workspace or Package.swift in %@", place);
    if ([_options.targets count])
        fail(@"no project in %@ has the %@ %@; see --list", place, noun,
             joined(_options.targets, @" and "));
    if (_options.scheme)
        fail(@"no project in %@ has a shared scheme %@ with a %@", place, _options.scheme, noun);
    fail(@"there is no %@ that graft can build in %@; see --list", noun, place);
}

- (instancetype)initWithCatalog:(Catalog *)catalog
                        options:(Options *)options
                       resolver:(Resolver *)resolver
{
    if (!(self = [super init]))
        return nil;
    _options = options;
    _resolver = resolver;
    _remarks = [NSMutableArray array];
    _candidates = [NSMutableArray array];
    for (Entry *entry in [catalog entriesAt:options.path])
        if (!entry.vendored)
            [_candidates addObject:[self examine:entry catalog:catalog]];
    [self chooseCandidate];
    if (options.lists && _chosen)
        return self;
    [self judgeThePassedOver];
    [self remarkOnSwift];
    if (!_chosen && !(options.lists && [_candidates count]))
        [self refuseForNothingToBuild];
    return self;
}

- (NSArray<Scheme *> *)schemes
{
    if (_chosen.scheme)
        return @[ _chosen.scheme ];
    NSMutableArray<Scheme *> *schemes = [NSMutableArray array];
    MutableStrings *unclaimed = [NSMutableArray array];
    for (Target *target in _targets)
        [unclaimed addObject:target.name];
    for (NSString *path in scheme_files(_chosen)) {
        NSString *failure = failure_of(^{
            Scheme *scheme = read_scheme(path);
            if ([scheme.testedTargets firstObjectCommonWithArray:unclaimed])
                [schemes addObject:scheme];
            [unclaimed removeObjectsInArray:scheme.testedTargets];
        });
        if (failure)
            [_remarks addObject:format(@"passing over a scheme: %@", failure)];
    }
    return schemes;
}

- (NSString *)listing
{
    NSMutableString *text = [NSMutableString string];
    for (Candidate *candidate in _candidates) {
        [text appendFormat:@"%@\n", path_shown(candidate.entry.path)];
        if (candidate.failure)
            [text appendFormat:@"    cannot be read: %@\n", candidate.failure];
        targets_where(candidate.projects, ^bool(Target *target) {
            Unit *unit = [self->_resolver unitFor:target];
            NSString *reason = [unit.swiftReason ?: [unit.problems firstObject]
                componentsSeparatedByString:@"\n"][0];
            bool chosen = candidate == self->_chosen && [candidate.targets containsObject:target];
            [text appendFormat:@"  %s %@ (%@, %@, %@)%s%@\n", chosen ? "*" : " ", target.name,
                               target.kindName, target.platformName,
                               counted([target.sources count], @"source"), reason ? ": " : "",
                               reason ?: @""];
            return false;
        });
    }
    [text appendFormat:@"\n* is what 'graft %s' takes, with what that depends on.\n",
                       _options.tests ? "test" : "build"];
    return text;
}

@end
