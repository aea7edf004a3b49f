// What the user supplies comes first, then the place that the project names. A bare name is looked
// for as Xcode does, among the products of the same project, and then in the rest of the checkout.

#import "plan/providers.h"
#import "options.h"
#import "read/catalog.h"
#import "read/checkouts.h"
#import "support/inputs.h"

// Lower is better: the user's own platform within its project, or else a Mac, and a framework.
static int distance(Target *target, Target *user)
{
    bool sibling = target.project == user.project && target.platform == user.platform;
    int platform = sibling ? 0 : 1 + (int)target.platform;
    return 2 * platform + (target.kind != KindFramework);
}

static NSArray<Target *> *library_in(Project *project, NSString *name, Target *user)
{
    NSMutableArray<Target *> *targets = [NSMutableArray array];
    for (NSString *member in project.products[name]) {
        if (![project targetNamed:member])
            fail(@"%@: the product %@ names a target, %@, that is not there",
                 path_shown(project.path), name, member);
        [targets addObject:[project targetNamed:member]];
    }
    if ([targets count])
        return targets;
    Target *best = nil;
    for (Target *target in project.targets) {
        bool named = [folded(target.productName ?: target.name) isEqual:folded(name)] ||
                     [target.moduleName isEqual:name];
        if (target.isLibrary && named && target != user &&
            (!best || distance(target, user) < distance(best, user)))
            best = target;
    }
    return best ? @[ best ] : nil;
}

// A project of the user's own kind is preferred.
static NSArray<Target *> *library_among(NSArray<Project *> *projects, NSString *name, Target *user,
                                        bool package)
{
    NSArray<Target *> *other = nil;
    for (Project *project in projects) {
        NSArray<Target *> *targets = library_in(project, name, user);
        if (targets && project.isPackage == package && ![targets[0].problems count])
            return targets;
        other = other && ![other[0].problems count] ? other : targets ?: other;
    }
    return other;
}

@implementation Providers {
    Catalog *_catalog;
    Checkouts *_checkouts;
    Options *_options;
    // One name has one provider in a build, or its classes would be there twice.
    NSMutableDictionary<NSString *, NSArray<Target *> *> *_chosen;
}

- (instancetype)initWithCatalog:(Catalog *)catalog
                      checkouts:(Checkouts *)checkouts
                        options:(Options *)options
{
    if (!(self = [super init]))
        return nil;
    _catalog = catalog;
    _checkouts = checkouts;
    _options = options;
    _chosen = [NSMutableDictionary dictionary];
    return self;
}

// What --dependency gives for the need's own name, or for the name of its package or project.
- (NSArray<Target *> *)supplied:(Need *)need of:(Target *)user
{
    for (NSString *name in _options.dependencies) {
        bool meant = [folded(name) isEqual:folded(need.name)], possible = false;
        for (Origin *origin in need.origins)
            possible |= [origin isCalled:name];
        meant |= possible && [need.origins count] == 1;
        if (!meant && !possible)
            continue;
        NSString *folder = _options.dependencies[name];
        NSArray<Project *> *projects = [_catalog readableProjectsAt:folder];
        NSArray<Target *> *targets =
            library_among(projects, need.name, user, need.origins || user.project.isPackage);
        if (targets)
            return targets;
        if (!meant)
            continue;
        for (Entry *entry in [_catalog entriesAt:folder])
            [_catalog projectsOf:entry];
        fail(@"no project in %@ makes a library named %@", path_shown(folder), need.name);
    }
    return nil;
}

- (NSArray<Target *> *)inNamedProject:(Need *)need of:(Target *)user
{
    Project *project = [_catalog projectAt:need.projectPath];
    for (Target *target in need.identifier ? project.targets : nil)
        if ([target.identifiers containsObject:need.identifier])
            return @[ target ];
    if (![project targetNamed:need.name])
        fail(@"%@ has no target %@", path_shown(project.path), need.name);
    return @[ [project targetNamed:need.name] ];
}

- (NSArray<Target *> *)inPackages:(Need *)need of:(Target *)user
{
    for (Origin *origin in need.origins) {
        if (!_checkouts && !origin.folder)
            return @[];
        NSString *folder = origin.folder ?: [_checkouts folderOf:origin];
        NSString *manifest = path_join(folder, @"Package.swift");
        // Of several folders, some may be no packages at all.
        if ([need.origins count] > 1 && !find_on_disk(manifest))
            continue;
        NSArray<Target *> *targets = library_in([_catalog projectAt:manifest], need.name, user);
        if (targets)
            return targets;
    }
    return nil;
}

- (NSArray<Target *> *)inCheckout:(Need *)need of:(Target *)user
{
    NSMutableArray<Project *> *projects = [NSMutableArray array];
    for (NSString *path in user.project.subprojectPaths)
        [projects addObjectsFromArray:[_catalog readableProjectsAt:path]];
    [projects addObjectsFromArray:[_catalog readableProjectsAt:_options.path]];
    if ([[_catalog entriesAt:_options.path] count] == 1 &&
        [_catalog entriesAt:_options.path][0].depth == 0)
        [projects
            addObjectsFromArray:[_catalog
                                    readableProjectsAt:path_parent(
                                                           [_catalog
                                                               entriesAt:_options.path][0].path)]];
    for (NSString *name in sorted_keys(_options.dependencies))
        [projects addObjectsFromArray:[_catalog readableProjectsAt:_options.dependencies[name]]];
    [projects removeObject:user.project];
    return library_among(projects, need.name, user, user.project.isPackage);
}

- (NSArray<Target *> *)targetsFor:(Need *)need of:(Target *)user
{
    if ([need.projectPath isEqual:user.project.path])
        return [self inNamedProject:need of:user];
    bool bare = !need.projectPath && !need.origins;
    NSArray<Target *> *targets = bare ? library_in(user.project, need.name, user) : nil;
    if (targets)
        return targets;
    targets = (need.projectPath ? nil : _chosen[need.name]) ?: [self supplied:need of:user];
    if (need.projectPath)
        return targets ?: [self inNamedProject:need of:user];
    // A package is asked again even so, to see that its version suits this user too.
    if (need.origins && ![self supplied:need of:user])
        targets = [self inPackages:need of:user] ?: targets;
    else if (!need.system)
        targets = targets ?: [self inCheckout:need of:user];
    _chosen[need.name] = targets;
    return targets;
}

@end
