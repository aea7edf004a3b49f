// Both stacks are trees, whose leaves are actions and whose branches are groups. The groups that
// are open form a path from the root of the undo stack or, while undoing, end in the redo stack.

#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSInvocation.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSProxy.h>
#import <Foundation/NSString.h>
#import <Foundation/NSUndoManager.h>
#import <Foundation/NSValue.h>
#include <objc/message.h>

NSString *const NSUndoManagerDidCloseUndoGroupNotification =
    @"NSUndoManagerDidCloseUndoGroupNotification";
NSString *const NSUndoManagerGroupIsDiscardableKey = @"NSUndoManagerGroupIsDiscardableKey";

@interface GraftUndoNode : NSObject
@property (nonatomic, assign) id target;
@property (nonatomic, copy) void (^action)(id);
@property (nonatomic) SEL selector; // With `object`, what the action sends, if that is known.
@property (nonatomic, assign) id object;
@property (nonatomic, retain) NSMutableArray<GraftUndoNode *> *children; // Nil for an action.
@property (nonatomic, copy) NSString *name;
@property (nonatomic) BOOL isDiscardable;
@end

@implementation GraftUndoNode

- (void)dealloc
{
    [_action release];
    [_children release];
    [_name release];
    [super dealloc];
}

- (void)perform
{
    if (_action)
        _action(_target);
    for (GraftUndoNode *child in _children.reverseObjectEnumerator.allObjects)
        [child perform];
}

// Returns whether there were any. A group that this empties goes too.
- (BOOL)removeActionsWithTarget:(id)target
{
    BOOL found = NO;
    for (NSUInteger i = _children.count; i--;) {
        GraftUndoNode *child = _children[i];
        if (child.action ? child.target != target : ![child removeActionsWithTarget:target])
            continue;
        found = YES;
        if (!child.children.count)
            [_children removeObjectAtIndex:i];
    }
    return found;
}

@end

static GraftUndoNode *make_group(void)
{
    GraftUndoNode *group = [[GraftUndoNode new] autorelease];
    group.children = [NSMutableArray array];
    return group;
}

// It records the next message as an action.
@interface GraftUndoRecorder : NSProxy {
  @public
    NSUndoManager *_manager;
    id _target;
}
@end

@implementation GraftUndoRecorder

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [_target methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation
{
    invocation.target = nil;
    [invocation retainArguments];
    [_manager registerUndoWithTarget:_target
                             handler:^(id target) {
                                 [invocation invokeWithTarget:target];
                                 invocation.target = nil;
                             }];
}

@end

@implementation NSUndoManager {
    GraftUndoNode *_undoStack, *_redoStack;
    NSMutableArray<GraftUndoNode *> *_open;
    NSUInteger _disablings;
    BOOL _isEventGroupOpen;
}

- (instancetype)init
{
    self = [super init];
    _undoStack = [make_group() retain];
    _redoStack = [make_group() retain];
    _open = [NSMutableArray new];
    _runLoopModes = [@[ NSDefaultRunLoopMode ] retain];
    _groupsByEvent = YES;
    return self;
}

- (void)dealloc
{
    [_undoStack release];
    [_redoStack release];
    [_open release];
    [_runLoopModes release];
    [super dealloc];
}

static void post(NSUndoManager *self, NSString *name)
{
    [NSNotificationCenter.defaultCenter postNotificationName:name object:self];
}

static void require(BOOL condition, NSString *problem)
{
    if (!condition)
        [NSException raise:NSInternalInconsistencyException format:@"NSUndoManager: %@", problem];
}

static void open_group(NSUndoManager *self)
{
    if (self->_open.count)
        post(self, NSUndoManagerCheckpointNotification);
    [self->_open addObject:make_group()];
    post(self, NSUndoManagerDidOpenUndoGroupNotification);
}

- (void)_endEvent
{
    while (_isEventGroupOpen)
        [self endUndoGrouping];
}

static void open_event_group(NSUndoManager *self)
{
    if (self->_open.count || !self->_groupsByEvent)
        return;
    self->_isEventGroupOpen = YES;
    [NSRunLoop.currentRunLoop performSelector:@selector(_endEvent)
                                       target:self
                                     argument:nil
                                        order:NSUndoCloseGroupingRunLoopOrdering
                                        modes:self.runLoopModes];
    open_group(self);
}

static void forget_event_group(NSUndoManager *self)
{
    if (self->_isEventGroupOpen)
        [NSRunLoop.currentRunLoop cancelPerformSelector:@selector(_endEvent)
                                                 target:[[self retain] autorelease]
                                               argument:nil];
    self->_isEventGroupOpen = NO;
}

- (void)beginUndoGrouping
{
    if (_disablings)
        return;
    open_event_group(self);
    open_group(self);
}

- (void)endUndoGrouping
{
    if (_disablings && !_open.count)
        return;
    require(_open.count > 0, @"endUndoGrouping called with no matching begin");
    GraftUndoNode *group = [[_open.lastObject retain] autorelease];
    post(self, NSUndoManagerCheckpointNotification);
    [NSNotificationCenter.defaultCenter
        postNotificationName:NSUndoManagerWillCloseUndoGroupNotification
                      object:self
                    userInfo:@{NSUndoManagerGroupIsDiscardableKey : @(group.isDiscardable)}];
    [_open removeObjectIdenticalTo:group];
    BOOL is_void = !_open.count && _isEventGroupOpen && !group.children.count;
    if (!is_void)
        [(_open.lastObject ?: _undoStack).children addObject:group];
    if (!_open.count)
        forget_event_group(self);
    self.levelsOfUndo = _levelsOfUndo;
    post(self, NSUndoManagerDidCloseUndoGroupNotification);
}

- (NSInteger)groupingLevel
{
    return _open.count;
}

- (void)setLevelsOfUndo:(NSUInteger)levels
{
    _levelsOfUndo = levels;
    for (GraftUndoNode *stack in @[ _undoStack, _redoStack ])
        if (levels && stack.children.count > levels)
            [stack.children removeObjectsInRange:NSMakeRange(0, stack.children.count - levels)];
}

- (void)registerUndoWithTarget:(id)target handler:(void (^)(id))handler
{
    if (_disablings)
        return;
    open_event_group(self);
    require(_open.count > 0, @"must begin a group before registering undo");
    GraftUndoNode *node = [[GraftUndoNode new] autorelease];
    node.target = target;
    node.action = handler;
    [_open.lastObject.children addObject:node];
    if (!_undoing && !_redoing)
        [_redoStack.children removeAllObjects];
}

- (void)registerUndoWithTarget:(id)target selector:(SEL)selector object:(id)object
{
    [self registerUndoWithTarget:target
                         handler:^(id given) {
                             ((void (*)(id, SEL, id))objc_msgSend)(given, selector, object);
                         }];
    GraftUndoNode *node = _disablings ? nil : _open.lastObject.children.lastObject;
    node.selector = selector;
    node.object = object;
}

// AppKit's text view asks this, to undo a run of typing at once.
- (BOOL)_canCoalesceUndoWithTarget:(id)target selector:(SEL)selector object:(id)object
{
    if (_undoing || _redoing)
        return NO;
    for (GraftUndoNode *node in _undoStack.children.lastObject.children)
        if (node.target == target && node.selector == selector && node.object == object)
            return YES;
    return NO;
}

- (id)prepareWithInvocationTarget:(id)target
{
    GraftUndoRecorder *recorder = [[GraftUndoRecorder alloc] autorelease];
    recorder->_manager = self;
    recorder->_target = target;
    return recorder;
}

- (void)removeAllActions
{
    [_undoStack.children removeAllObjects];
    [_redoStack.children removeAllObjects];
    [_open removeAllObjects];
    forget_event_group(self);
    _disablings = 0;
}

- (void)removeAllActionsWithTarget:(id)target
{
    for (GraftUndoNode *group in [_open arrayByAddingObjectsFromArray:@[ _undoStack, _redoStack ]])
        [group removeActionsWithTarget:target];
}

- (void)disableUndoRegistration
{
    _disablings++;
}

- (void)enableUndoRegistration
{
    require(_disablings > 0, @"enableUndoRegistration called with no matching disable");
    _disablings--;
}

- (BOOL)isUndoRegistrationEnabled
{
    return !_disablings;
}

// Performs the last group of one list. What its actions register joins the other, under its name.
static void replay(NSUndoManager *self, NSMutableArray<GraftUndoNode *> *from, NSMutableArray *to,
                   BOOL *state)
{
    GraftUndoNode *group = [[from.lastObject retain] autorelease], *inverse = make_group();
    [from removeLastObject];
    inverse.name = group.name;
    inverse.isDiscardable = group.isDiscardable;
    NSUInteger level = self->_open.count;
    [self->_open addObject:inverse];
    *state = YES;
    @try {
        [group perform];
    } @finally {
        *state = NO;
        if (self->_open.count > level) // Unless an action removed them all.
            [self->_open removeObjectsInRange:NSMakeRange(level, self->_open.count - level)];
    }
    if (inverse.children.count)
        [to addObject:inverse];
}

static NSMutableArray<GraftUndoNode *> *innermost(NSUndoManager *self)
{
    return (self->_open.lastObject ?: self->_undoStack).children;
}

- (void)undo
{
    if (_open.count == 1)
        [self endUndoGrouping];
    require(!_open.count, @"undo was called with too many nested undo groups");
    [self undoNestedGroup];
}

- (void)undoNestedGroup
{
    post(self, NSUndoManagerCheckpointNotification);
    require(!_undoing && !_redoing && !innermost(self).lastObject.action,
            @"undoNestedGroup needs a group that was just closed");
    if (!innermost(self).count)
        return;
    post(self, NSUndoManagerWillUndoChangeNotification);
    replay(self, innermost(self), _redoStack.children, &_undoing);
    post(self, NSUndoManagerDidUndoChangeNotification);
}

- (void)redo
{
    require(!_undoing && !_redoing, @"redo was called while undoing or redoing");
    if (!self.canRedo)
        return;
    post(self, NSUndoManagerWillRedoChangeNotification);
    replay(self, _redoStack.children, innermost(self), &_redoing);
    post(self, NSUndoManagerDidRedoChangeNotification);
}

// The group that -undo would perform.
static GraftUndoNode *next_to_undo(NSUndoManager *self)
{
    for (GraftUndoNode *group in self->_undoing ? nil : self->_open)
        if (group.children.count)
            return self->_open.firstObject;
    return self->_undoStack.children.lastObject;
}

- (BOOL)canUndo
{
    return next_to_undo(self) != nil;
}

- (BOOL)canRedo
{
    post(self, NSUndoManagerCheckpointNotification);
    return _redoStack.children.count > 0;
}

- (NSUInteger)undoCount
{
    return _undoStack.children.count;
}

- (NSUInteger)redoCount
{
    return _redoStack.children.count;
}

- (void)setActionName:(NSString *)name
{
    if (_disablings)
        return;
    for (GraftUndoNode *group in _open)
        group.name = name;
    if (!_open.count)
        _undoStack.children.lastObject.name = name;
}

- (void)setActionIsDiscardable:(BOOL)discardable
{
    (_open.firstObject ?: _undoStack.children.lastObject).isDiscardable = discardable;
}

- (BOOL)undoActionIsDiscardable
{
    return next_to_undo(self).isDiscardable;
}

- (BOOL)redoActionIsDiscardable
{
    return _redoStack.children.lastObject.isDiscardable;
}

- (NSString *)undoActionName
{
    return next_to_undo(self).name ?: @"";
}

- (NSString *)redoActionName
{
    return _redoStack.children.lastObject.name ?: @"";
}

- (NSString *)undoMenuItemTitle
{
    return [self undoMenuTitleForUndoActionName:self.undoActionName];
}

- (NSString *)redoMenuItemTitle
{
    return [self redoMenuTitleForUndoActionName:self.redoActionName];
}

- (NSString *)undoMenuTitleForUndoActionName:(NSString *)name
{
    return name.length ? [@"Undo " stringByAppendingString:name] : @"Undo";
}

- (NSString *)redoMenuTitleForUndoActionName:(NSString *)name
{
    return name.length ? [@"Redo " stringByAppendingString:name] : @"Redo";
}

@end
