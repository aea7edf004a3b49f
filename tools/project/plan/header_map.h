// Clang's header maps: a file that stands for a folder, and says where each header really is.

#import "support/text.h"

@interface HeaderMap : NSObject
// The first path for a name stays. Clang is told `alias` if there is one, which it looks up anew.
- (void)add:(NSString *)name path:(NSString *)path alias:(NSString *)alias;
// The path, whatever the case and normalization of `name`; clang will find that spelling too.
- (NSString *)find:(NSString *)name;
- (NSData *)data;
@end
