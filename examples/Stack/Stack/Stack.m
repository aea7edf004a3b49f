#import "Stack.h"

@implementation Stack {
    NSMutableArray *_items;
}

- (instancetype)init
{
    if ((self = [super init]))
        _items = [NSMutableArray array];
    return self;
}

- (NSUInteger)count
{
    return _items.count;
}

- (void)push:(id)item
{
    [_items addObject:item];
}

- (id)pop
{
    id top = _items.lastObject;
    if (!top)
        [NSException raise:NSRangeException format:@"the stack is empty"];
    [_items removeLastObject];
    return top;
}

- (void)drainWithCompletion:(void (^)(NSArray<id> *))completion
{
    NSArray *items = [[_items reverseObjectEnumerator] allObjects];
    [_items removeAllObjects];
    dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{
        completion(items);
    });
}

@end
