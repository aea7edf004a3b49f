#import <Foundation/NSCoder.h>

@interface NSCoder (GraftRoom)
// Raises if the archive is too short to hold so many items. A class asks before it believes a count
// enough to allocate for it.
- (void)graft_expectItems:(NSUInteger)count;
@end
