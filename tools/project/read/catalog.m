// Libraries often keep their project, or the one with their tests, a few folders down.

#import "read/catalog.h"
#import "read/missing.h"
#import "read/package.h"
#import "read/xcode.h"
#import "support/inputs.h"

enum { MAX_SEARCH_DEPTH = 4 };

@implementation Entry
@end

static bool is_entry(NSString *path)
{
    return is_one_of(path_extension(path), @"xcodeproj xcworkspace") ||
           [path_name(path) isEqual:@"Package.swift"];
}

// When a project is moved, its schemes or a user's settings often stay behind in its old folder.
static bool is_leftover(NSString *path)
{
    return ([path hasSuffix:@".xcodeproj"] && !is_file(path_join(path, @"project.pbxproj"))) ||
           ([path hasSuffix:@".xcworkspace"] &&
            !is_file(path_join(path, @"contents.xcworkspacedata")));
}

static bool is_vendored(NSString *path, NSString *top)
{
    for (NSString *name in [path_below(path, top) componentsSeparatedByString:@"/"])
        if (is_one_of(name, @"Pods Carthage"))
            return true;
    return false;
}

@implementation Catalog {
    Context *_context;
    // A Project, or the message of its failure.
    NSMutableDictionary<NSString *, id> *_projects;
    NSMutableDictionary<NSString *, NSArray<Entry *> *> *_entries;
}

- (instancetype)initWithContext:(Context *)context
{
    if (!(self = [super init]))
        return nil;
    _context = context;
    _projects = [NSMutableDictionary dictionary];
    _entries = [NSMutableDictionary dictionary];
    return self;
}

static NSArray<Entry *> *search(NSString *top)
{
    NSMutableArray<Entry *> *entries = [NSMutableArray array];
    Strings *folders = @[ top ];
    for (NSUInteger depth = 0; depth <= MAX_SEARCH_DEPTH; depth++) {
        MutableStrings *deeper = [NSMutableArray array];
        for (NSString *folder in folders) {
            Strings *names = names_in_folder(folder);
            // A build folder may hold clones of dependencies.
            for (NSString *name in [names containsObject:@"CACHEDIR.TAG"] ? nil : names) {
                NSString *path = path_join(folder, name);
                if (is_leftover(path))
                    continue;
                if (is_entry(name)) {
                    [entries addObject:[Entry new]];
                    [entries lastObject].path = path;
                    [entries lastObject].depth = depth;
                    [entries lastObject].vendored = is_vendored(path, top);
                } else if (!language_of_file(name) && !is_header(name) &&
                           ![name isEqual:@"node_modules"] && is_folder(path)) {
                    [deeper addObject:path];
                }
            }
        }
        folders = deeper;
    }
    return entries;
}

- (NSArray<Entry *> *)entriesAt:(NSString *)path
{
    if ([path_name(path) isEqual:@"project.pbxproj"])
        path = path_parent(path);
    if (!is_entry(path))
        return _entries[path] ?: (_entries[path] = search(path));
    Entry *entry = [Entry new];
    entry.path = path;
    return @[ entry ];
}

- (Project *)projectAt:(NSString *)wanted
{
    NSString *path = find_on_disk(wanted);
    if (!path)
        fail(@"%@", explain_missing(wanted));
    if (!_projects[path]) {
        NSString *failure = failure_of(^{
            self->_projects[path] = [path hasSuffix:@".swift"]
                                        ? read_package(path, self->_context)
                                        : read_xcode_project(path, self->_context);
        });
        _projects[path] = _projects[path] ?: failure;
    }
    if (as_string(_projects[path]))
        fail(@"%@", _projects[path]);
    return _projects[path];
}

- (NSArray<Project *> *)projectsOf:(Entry *)entry
{
    if (![entry.path hasSuffix:@".xcworkspace"])
        return @[ [self projectAt:entry.path] ];
    NSMutableArray<Project *> *projects = [NSMutableArray array];
    for (NSString *path in read_workspace(entry.path))
        if (find_on_disk(path) && !is_vendored(path, path_parent(entry.path)))
            [projects addObject:[self projectAt:path]];
    return projects;
}

- (NSArray<Project *> *)readableProjectsAt:(NSString *)path
{
    MutableStrings *paths = [NSMutableArray array];
    for (Entry *entry in [self entriesAt:path])
        failure_of(^{
            bool workspace = [entry.path hasSuffix:@".xcworkspace"];
            [paths addObjectsFromArray:workspace ? read_workspace(entry.path) : @[ entry.path ]];
        });
    NSMutableArray<Project *> *projects = [NSMutableArray array];
    for (NSString *member in paths)
        failure_of(^{
            if (![projects containsObject:[self projectAt:member]])
                [projects addObject:[self projectAt:member]];
        });
    return projects;
}

@end
