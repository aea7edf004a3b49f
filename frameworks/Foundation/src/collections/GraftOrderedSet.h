// The concrete ordered sets.

#import <Foundation/NSOrderedSet.h>

@interface GraftOrderedSet : NSOrderedSet
@end

@interface GraftMutableOrderedSet : NSMutableOrderedSet
@end
