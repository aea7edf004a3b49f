// The C libraries that a Mac's SDK offers as modules, and that are this machine's own here.

#import "support/text.h"

@interface SDKLibrary : NSObject
// By the name of its module, or of the folder in <FOLDER/header.h>. Nil for any other name.
+ (instancetype)named:(NSString *)name;
// Its module, the name for -l, and the folder to search for its headers.
@property (readonly) NSString *module, *linkName, *folder;
// Writes its module map into `folder`, and returns the path of that.
- (NSString *)writeModuleMapInto:(NSString *)folder;
@end
