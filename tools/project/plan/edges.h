// The steps that build one unit: its scripts, its compilations and its link.

#import "plan/ninja.h"
#import "plan/unit.h"

@class Options, Toolchain;

@interface Edges : NSObject
- (instancetype)initWithNinja:(NinjaFile *)ninja
                      options:(Options *)options
                    toolchain:(Toolchain *)toolchain;
// Those that it depends on must have been added. May add to its warnings.
- (void)addUnit:(Unit *)unit;
// Builds a test runner with the sanitizers, whose libraries must be in the program itself.
- (NSString *)addSanitizedRunner;
@end
