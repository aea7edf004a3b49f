// A weak reference that a collection can hold.

#import <Foundation/NSObject.h>

__attribute__((visibility("hidden")))
@interface GraftWeakReference : NSObject
- (instancetype)initWithObject:(id)object;
@property (readonly) id object;
@end
