// Undoing and redoing, by selector, block and invocation.
// FLAGS: -fobjc-arc -framework Foundation
// LEVELS: -O1

#import "parts/check_objects.h"

static NSUndoManager *manager;

@interface NSUndoManager (ForTextViews)
- (BOOL)_canCoalesceUndoWithTarget:(id)target selector:(SEL)selector object:(id)object;
@end

@interface Counter : NSObject
@property (nonatomic) int value;
@end

@implementation Counter
- (void)setValue:(int)value
{
    [(Counter *)[manager prepareWithInvocationTarget:self] setValue:_value];
    _value = value;
}
@end

int main(void)
{
    @autoreleasepool {
        manager = [NSUndoManager new];
        Counter *counter = [Counter new];
        counter.value = 1;
        counter.value = 2;
        [manager setActionName:@"Counting"];
        CHECK(manager.groupingLevel == 1 && manager.canUndo);
        RUN_UNTIL(manager.groupingLevel == 0)
        counter.value = 3;
        [manager undo];
        CHECK(counter.value == 2 && [manager.undoMenuItemTitle isEqual:@"Undo Counting"]);
        [manager undo];
        CHECK(counter.value == 0 && !manager.canUndo &&
              [manager.redoActionName isEqual:@"Counting"]);
        [manager redo];
        CHECK(counter.value == 2 && manager.canRedo);

        NSMutableArray *list = [NSMutableArray array];
        [manager registerUndoWithTarget:list selector:@selector(addObject:) object:@1];
        CHECK(!manager.canRedo);
        [manager beginUndoGrouping];
        [manager registerUndoWithTarget:list
                                handler:^(NSMutableArray *target) {
                                    [target addObject:@(counter.value)];
                                }];
        CHECK_RAISES(NSInternalInconsistencyException, [manager undo]);
        [manager endUndoGrouping];
        [manager removeAllActionsWithTarget:counter];
        [manager undo];
        CHECK_OBJECT(list, @[ @2, @1 ]);
        CHECK(!manager.canUndo);
        CHECK_RAISES(NSInternalInconsistencyException, [manager enableUndoRegistration]);

        manager.groupsByEvent = NO;
        [manager beginUndoGrouping];
        [manager registerUndoWithTarget:list selector:@selector(addObject:) object:list];
        [manager endUndoGrouping];
        CHECK([manager _canCoalesceUndoWithTarget:list selector:@selector(addObject:) object:list]);
        CHECK(![manager _canCoalesceUndoWithTarget:list selector:@selector(addObject:) object:@2]);
    }
}
