// Stacks of actions that undo and redo changes.

#import <Foundation/NSArray.h>
#import <Foundation/NSRunLoop.h>

@class NSString;

NS_ASSUME_NONNULL_BEGIN

enum { NSUndoCloseGroupingRunLoopOrdering = 350000 };

FOUNDATION_EXPORT NSString *const NSUndoManagerCheckpointNotification,
    *const NSUndoManagerDidOpenUndoGroupNotification,
        *const NSUndoManagerWillCloseUndoGroupNotification,
            *const NSUndoManagerDidCloseUndoGroupNotification,
                *const NSUndoManagerWillUndoChangeNotification,
                    *const NSUndoManagerDidUndoChangeNotification,
                        *const NSUndoManagerWillRedoChangeNotification,
                            *const NSUndoManagerDidRedoChangeNotification,
                                *const NSUndoManagerGroupIsDiscardableKey;

@interface NSUndoManager : NSObject

// A target is not retained.
- (void)registerUndoWithTarget:(id)target selector:(SEL)selector object:(nullable id)object;
- (void)registerUndoWithTarget:(id)target handler:(void (^)(id target))handler;
- (id)prepareWithInvocationTarget:(id)target;
- (void)removeAllActions;
- (void)removeAllActionsWithTarget:(id)target;
- (void)disableUndoRegistration;
- (void)enableUndoRegistration;
@property (readonly, getter=isUndoRegistrationEnabled) BOOL undoRegistrationEnabled;

- (void)beginUndoGrouping;
- (void)endUndoGrouping;
@property (readonly) NSInteger groupingLevel;
@property BOOL groupsByEvent;
@property (copy) NSArray<NSRunLoopMode> *runLoopModes;
@property (nonatomic) NSUInteger levelsOfUndo;

- (void)undo;
- (void)redo;
- (void)undoNestedGroup;
@property (readonly) BOOL canUndo, canRedo;
@property (readonly) NSUInteger undoCount, redoCount;
@property (readonly, getter=isUndoing) BOOL undoing;
@property (readonly, getter=isRedoing) BOOL redoing;

- (void)setActionName:(NSString *)name;
- (void)setActionIsDiscardable:(BOOL)discardable;
@property (readonly) BOOL undoActionIsDiscardable, redoActionIsDiscardable;
@property (readonly, copy) NSString *undoActionName, *redoActionName, *undoMenuItemTitle,
    *redoMenuItemTitle;
- (NSString *)undoMenuTitleForUndoActionName:(NSString *)name;
- (NSString *)redoMenuTitleForUndoActionName:(NSString *)name;

@end

NS_ASSUME_NONNULL_END
