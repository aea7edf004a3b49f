// The command line of `graft build` and `graft test`.

#import "support/text.h"

@interface Options : NSObject
// Takes the words after "graft". Fails for a mistake, and exits after --help.
- (instancetype)initWithWords:(Strings *)words;

@property (readonly) bool tests, lists, verbose, runsScripts, coverage;
// Absolute.
@property (readonly) NSString *path;
@property (readonly) NSString *scheme, *configuration, *sanitizers, *launcher, *jobs;
@property (readonly) MutableStrings *targets, *excluded;
// Folders by name, and values by the name of a build setting.
@property (readonly) MutableStringMap *dependencies, *settings;
// Each configuration, with its instrumentation, has a folder of its own in the first.
@property (readonly) NSString *topFolder, *buildFolder;
// What only the test runner needs to know.
@property (readonly) MutableStrings *runnerArguments;
// Equal for two command lines that lead to the same plan.
@property (readonly) NSString *planKey;
@end
