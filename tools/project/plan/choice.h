// Which of a checkout's projects to build, and which of its targets.

#import "model/model.h"

@class Catalog, Options, Resolver;

@interface Choice : NSObject
// `resolver` is for a first look at what could be built. Fails if there is nothing to choose,
// unless the user only wants the list.
- (instancetype)initWithCatalog:(Catalog *)catalog
                        options:(Options *)options
                       resolver:(Resolver *)resolver;
// The project, workspace or Package.swift.
@property (readonly) NSString *path;
@property (readonly) NSArray<Project *> *projects;
@property (readonly) NSArray<Target *> *targets;
// The shared schemes that say how the chosen tests run.
@property (readonly) NSArray<Scheme *> *schemes;
// What was passed over for a reason that the user should hear.
@property (readonly) MutableStrings *remarks;
// Every project and target, for --list.
@property (readonly) NSString *listing;
@end
