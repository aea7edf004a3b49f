// Turns targets into units: follows their needs and their imports, and says what stands in the way.

#import "plan/unit.h"

@class Options, Providers, Toolchain;

@interface Resolver : NSObject
// Without a toolchain, it goes by what the projects declare alone, and reads no source.
- (instancetype)initWithProviders:(Providers *)providers
                          options:(Options *)options
                          context:(Context *)context
                        toolchain:(Toolchain *)toolchain;
- (Unit *)unitFor:(Target *)target;
// The patterns of --exclude that have matched no file so far.
@property (readonly) MutableStrings *unusedPatterns;
@end
