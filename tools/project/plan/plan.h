// What remains to be done once the projects have been read and build.ninja is written. It is kept
// in the build folder, and serves again until one of its inputs changes.

#import "support/text.h"

@class Options;

// A target that the user asked for, or that was chosen, and that can be built.
@interface Goal : NSObject
@property NSString *name, *product;
// The names of the targets that it is made of, itself included.
@property Strings *parts;
@end

@interface Plan : NSObject
// Nil if there is none that still holds.
+ (instancetype)savedFor:(Options *)options;
- (void)saveFor:(Options *)options;

// To be said each time.
@property Strings *notes;
// One for each target that cannot be built.
@property Strings *problems;
@property NSArray<Goal *> *goals;
// The name of the target for each folder of objects and each product, as Ninja names them.
@property StringMap *owners;
// How many files are left out, and why. Nil for none.
@property NSString *omissions;
// The runner and its first arguments, its environment, and the files that hold counted code.
@property Strings *runner;
@property StringMap *environment;
@property Strings *binaries;
// A source that names a path in a Mac's /private, or nil.
@property NSString *userOfPrivateFolder;
@end
