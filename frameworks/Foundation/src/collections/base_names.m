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

// The attributes that GSAttributedString.m shares between strings.
@interface GSCachedDictionary : GraftDictionary
@end

@implementation GSCachedDictionary
@end

@implementation NSDictionary (GSCachedDictionary)

- (void)_uncache
{
    [self release];
}

@end
