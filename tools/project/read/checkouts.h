// Packages from git, each cloned once into the build folder at the version that is asked for.

#import "model/model.h"

// Orders versions such as 1.2.3, v1.2 and 2.0.0-beta.1.
NSComparisonResult compare_versions(NSString *a, NSString *b);

@interface Checkouts : NSObject
- (instancetype)initWithFolder:(NSString *)folder;
// Prefers the revisions in this Package.resolved, if it exists, where they meet the requirement.
- (void)readPins:(NSString *)path;
// The folder of the package. Fails if it cannot be had, or if two requirements disagree.
- (NSString *)folderOf:(Origin *)origin;
@end
