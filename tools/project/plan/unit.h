// A target as a part of a build: with the targets and frameworks that its needs turned out to be.

#import "model/model.h"
#import "plan/headers.h"

@interface Unit : NSObject
- (instancetype)initWithTarget:(Target *)target context:(Context *)context;
@property (readonly) Target *target;
@property (readonly) NSString *workFolder;
// An application that only lends its code and its resources to tests.
@property bool isHost;
@property Unit *host;
// `dependencies` are built first, and include those that are `linked`.
@property (readonly) NSMutableArray<Unit *> *dependencies, *linked;
// Graft's frameworks, this machine's libraries, and what else the project tells the linker.
@property (readonly) NSMutableOrderedSet<NSString *> *frameworks, *libraries;
@property (readonly) MutableStrings *linkFlags;
@property HeaderSearch *headers;
// Headers of Graft's frameworks that its Objective-C gets without importing them.
@property (readonly) NSMutableOrderedSet<NSString *> *impliedHeaders;
// The prefix header's imports that nothing provides.
@property NSArray<Import *> *droppedImports;

// Why it cannot be built. A target in Swift, or one that needs such, is no fault of the project's.
@property (readonly) MutableStrings *problems, *warnings;
@property NSString *swiftReason;
@property (readonly) bool buildable;

// All that it depends on, at any remove, each after those that it needs.
@property (readonly) NSArray<Unit *> *closure;
@property (readonly) NSString *productPath;
// Nil for a target without code. For a host, an archive.
@property (readonly) NSString *binaryPath;
// Nil for a target that is not a bundle of any kind.
@property (readonly) NSString *resourcesFolder, *infoPath;
@property (readonly) bool isArchive;
@end
