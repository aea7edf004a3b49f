// A stack of objects: last in, first out.

#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

@interface Stack<Item> : NSObject

@property (nonatomic, readonly) NSUInteger count;

- (void)push:(Item)item;
// Raises NSRangeException if the stack is empty.
- (Item)pop;
// Calls the block on another thread, with the items from top to bottom.
- (void)drainWithCompletion:(void (^)(NSArray<Item> *items))completion;

@end

NS_ASSUME_NONNULL_END
