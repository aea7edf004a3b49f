#import "support/text.h"

// "PATH is missing", and the command that brings it if it belongs to a dependency.
NSString *explain_missing(NSString *path);
