// The projects in a checkout. Each is read once, when it is first asked for.

#import "model/model.h"

// Something that one could open: a project, a workspace or a Package.swift.
@interface Entry : NSObject
@property NSString *path;
// How many folders down it lies.
@property NSUInteger depth;
// It belongs to a dependency, as all in Pods/ and Carthage/ do.
@property bool vendored;
@end

@interface Catalog : NSObject
- (instancetype)initWithContext:(Context *)context;
// What `path` is, or else all that the folder holds, from the top down.
- (NSArray<Entry *> *)entriesAt:(NSString *)path;
// Takes an .xcodeproj or a Package.swift. Fails if it cannot be read.
- (Project *)projectAt:(NSString *)path;
// The project itself, or those members of a workspace that are there and are not dependencies.
- (NSArray<Project *> *)projectsOf:(Entry *)entry;
// Every project that can be read, among the entries and the members of their workspaces.
- (NSArray<Project *> *)readableProjectsAt:(NSString *)path;
@end
