// The names by which Base's own sources ask for a collection.

#import "collections.h"

@interface GSMutableArray : GraftMutableArray
@end

@implementation GSMutableArray
@end

@interface GSMutableDictionary : GraftMutableDictionary
@end

@implementation GSMutableDictionary
@end
