// The Graft that this program is a part of: its driver, its frameworks, and its compiler.

#import "support/text.h"

@interface Toolchain : NSObject
@property (readonly) NSString *prefix;
// A program that lies beside this one.
- (NSString *)helperNamed:(NSString *)name;
- (NSString *)driverForCxx:(bool)cxx;
// The command that the driver would run for these arguments, short of its input and output.
- (Strings *)compilerCommand:(Strings *)arguments;
// A program that comes with the compiler, such as llvm-cov.
- (NSString *)llvmTool:(NSString *)name;
// The folders in which the compiler finds Graft's headers.
@property (readonly) Strings *headerFolders;
// Changes with any of Graft's headers.
@property (readonly) NSString *headersVersion;
// Without those that only Apple's compiler knows, each of which goes into `dropped`.
- (Strings *)knownFlags:(Strings *)flags dropped:(MutableStrings *)dropped;

// Graft's own name for the framework. Nil if it has none such, installed or not.
- (NSString *)frameworkNamed:(NSString *)name;
- (NSString *)frameworkOfHeader:(NSString *)header;
- (bool)isInstalled:(NSString *)framework;
// This object is out of date afterwards.
- (void)install:(NSString *)framework;
@end
