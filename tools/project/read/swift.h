// The part of Swift in which packages describe themselves: constants and variables whose values are
// literals, arrays and calls. Nothing is run. A call stays a Call, for the package's reader.

#import "support/text.h"

// `.name(label: value, ...)`, `.name` or `Name(...)`. A range is a call of "..<" or "...".
@interface Call : NSObject
@property NSString *name, *place;
// Empty for an argument without a label.
@property (readonly) MutableStrings *labels;
// Each is an NSString, NSNumber, NSArray, Call, or NSNull for nil.
@property (readonly) NSMutableArray *values;
// Nil if the argument is absent or nil.
- (id)objectForKeyedSubscript:(NSString *)label;
@end

// The value of the variable `package` at the end of the file.
Call *evaluate_manifest(NSString *path);
