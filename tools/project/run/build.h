// Runs Ninja, shows its progress, and learns from its output what failed, and for want of what.

#import "plan/plan.h"

@interface Build : NSObject
// Builds all that can be built.
- (instancetype)initWithPlan:(Plan *)plan options:(Options *)options;
@property (readonly) NSArray<Goal *> *builtGoals;
// One for each target that failed.
@property (readonly) Strings *problems;
// A framework of Graft's whose header was missed, since it is not installed.
@property (readonly) NSString *frameworkToInstall;
@end
