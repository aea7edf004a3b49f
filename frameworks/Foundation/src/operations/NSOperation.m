// An operation learns that it is ready or finished from the change notices for those keys, which
// subclasses with state of their own must send. It listens in -didChangeValueForKey:, which costs
// far less than observing itself. Only a subclass that may announce them in another way, through
// dependent keys or an observed setter, is observed.

#import "GraftWeakReference.h"
#import "operation.h"
#import <Foundation/NSInvocation.h>
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSMethodSignature.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>
#include <objc/runtime.h>
#include <pthread.h>
#include <stdatomic.h>

dispatch_queue_t operation_pool(NSQualityOfService quality)
{
    return dispatch_get_global_queue(
        quality == NSQualityOfServiceBackground ? DISPATCH_QUEUE_PRIORITY_BACKGROUND
        : quality == NSQualityOfServiceUtility  ? DISPATCH_QUEUE_PRIORITY_LOW
        : quality > NSQualityOfServiceUtility   ? DISPATCH_QUEUE_PRIORITY_HIGH
                                                : DISPATCH_QUEUE_PRIORITY_DEFAULT,
        0);
}

@interface NSOperation ()
- (void)_stateMayHaveChanged;
@end

@interface GraftOperationObserver : NSObject
@end

@implementation GraftOperationObserver
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(NSOperation *)operation
                        change:(NSDictionary *)change
                       context:(void *)context
{
    [operation _stateMayHaveChanged];
}
@end

@implementation NSOperation {
    pthread_mutex_t _lock;
    pthread_cond_t _ended;
    _Atomic enum { NOT_STARTED, EXECUTING, FINISHED } _state;
    atomic_bool _wasCancelled, _wasStarted;
    _Atomic NSInteger _priority, _unfinishedDependencies;
    BOOL _hasEnded, _wasEnqueued, _isObserved;
    NSOperationQueue *_queue;
    NSMutableArray *_dependencies;
    NSMutableArray<GraftWeakReference *> *_dependents; // Until the operation ends.
}

@synthesize completionBlock = _completionBlock;

static GraftOperationObserver *observer;
static NSString *const observed_keys[] = {@"isFinished", @"finished", @"isReady", @"ready"};

+ (void)initialize
{
    if (self == NSOperation.class)
        observer = [GraftOperationObserver new];
}

static bool overrides(Class cls, SEL selector)
{
    return class_getMethodImplementation(cls, selector) !=
           class_getMethodImplementation(NSOperation.class, selector);
}

- (instancetype)init
{
    self = [super init];
    _threadPriority = 0.5;
    _qualityOfService = NSQualityOfServiceDefault;
    return self;
}

// Called before anybody depends on the operation's state.
static void listen(NSOperation *self)
{
    Class cls = object_getClass(self);
    if (!overrides(cls, @selector(isFinished)) && !overrides(cls, @selector(isReady)))
        return;
    pthread_mutex_lock(&self->_lock);
    BOOL was_observed = self->_isObserved;
    self->_isObserved = YES;
    pthread_mutex_unlock(&self->_lock);
    for (size_t i = 0; !was_observed && i < sizeof observed_keys / sizeof *observed_keys; i++)
        [self addObserver:observer forKeyPath:observed_keys[i] options:0 context:NULL];
}

- (void)dealloc
{
    for (size_t i = 0; _isObserved && i < sizeof observed_keys / sizeof *observed_keys; i++)
        [self removeObserver:observer forKeyPath:observed_keys[i]];
    [_completionBlock release];
    [_name release];
    [_dependencies release];
    [_dependents release];
    [super dealloc];
}

// Observers may use either spelling of a key.
static void change(NSOperation *self, NSString *key, NSString *alias, void (^action)(void))
{
    [self willChangeValueForKey:key];
    [self willChangeValueForKey:alias];
    action();
    [self didChangeValueForKey:alias];
    [self didChangeValueForKey:key];
}

- (void)didChangeValueForKey:(NSString *)key
{
    [self retain];
    [super didChangeValueForKey:key];
    if ([key isEqualToString:@"isFinished"] || [key isEqualToString:@"isReady"] ||
        (_state == NOT_STARTED && [key isEqualToString:@"finished"]))
        [self _stateMayHaveChanged];
    [self release];
}

static void count_dependencies(NSOperation *self, NSInteger more)
{
    change(self, @"isReady", @"ready", ^{
        self->_unfinishedDependencies += more;
    });
}

static void end(NSOperation *self)
{
    pthread_mutex_lock(&self->_lock);
    BOOL had_ended = self->_hasEnded;
    NSOperationQueue *queue = self->_queue;
    NSArray *dependents = self->_dependents;
    self->_hasEnded = YES;
    self->_queue = nil;
    self->_dependents = nil;
    pthread_cond_broadcast(&self->_ended);
    pthread_mutex_unlock(&self->_lock);
    if (had_ended)
        return;

    for (GraftWeakReference *dependent in dependents) {
        NSOperation *operation = dependent.object;
        if (operation)
            count_dependencies(operation, -1);
    }
    [dependents release];
    void (^completion)(void) = self.completionBlock;
    if (completion)
        dispatch_async(operation_pool(self.qualityOfService), ^{
            @autoreleasepool {
                completion();
                self.completionBlock = nil;
            }
        });
    [queue _operationDidFinish:self];
    [queue release];
}

- (void)_stateMayHaveChanged
{
    @autoreleasepool {
        [[self retain] autorelease];
        if (self.isFinished)
            return end(self);
        pthread_mutex_lock(&_lock);
        NSOperationQueue *queue = [[_queue retain] autorelease];
        pthread_mutex_unlock(&_lock);
        [queue _reconsider:self];
    }
}

- (void)_claimForQueue:(NSOperationQueue *)queue
{
    listen(self);
    const char *problem = self.isFinished    ? "is finished and cannot be enqueued"
                          : self.isExecuting ? "is already executing and cannot be enqueued"
                                             : NULL;
    pthread_mutex_lock(&_lock);
    if (!problem && _wasEnqueued)
        problem = "is already enqueued on a queue";
    if (!problem) {
        _wasEnqueued = YES;
        _queue = [queue retain];
    }
    pthread_mutex_unlock(&_lock);
    if (problem)
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSOperationQueue addOperation:]: operation %s", problem];
}

- (void)_releaseClaim
{
    pthread_mutex_lock(&_lock);
    [_queue autorelease];
    _queue = nil;
    _wasEnqueued = NO;
    pthread_mutex_unlock(&_lock);
}

- (void)start
{
    if (self.isFinished)
        return;
    if (!self.isReady && !_wasEnqueued)
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[%@ start]: receiver is not yet ready to execute", self.class];
    if (atomic_exchange(&_wasStarted, true))
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[%@ start]: receiver is already executing", self.class];
    @autoreleasepool {
        [[self retain] autorelease];
        void (^finish)(void) = ^{
            _state = FINISHED;
        };
        if (self.isCancelled)
            return change(self, @"isFinished", @"finished", finish);
        change(self, @"isExecuting", @"executing", ^{
            _state = EXECUTING;
        });
        [self main]; // As on a Mac, an exception leaves the operation executing.
        change(self, @"isFinished", @"finished", ^{
            change(self, @"isExecuting", @"executing", finish);
        });
    }
}

- (void)main
{
}

- (void)cancel
{
    if (_wasCancelled || self.isFinished)
        return;
    change(self, @"isReady", @"ready", ^{
        change(self, @"isCancelled", @"cancelled", ^{
            _wasCancelled = true;
        });
    });
}

- (void)waitUntilFinished
{
    listen(self);
    if (_state == NOT_STARTED && self.isFinished)
        return;
    // Whoever observes the end may wait for it, on the thread that has yet to signal it.
    if (_state == FINISHED && self.isFinished)
        return;
    pthread_mutex_lock(&_lock);
    while (!_hasEnded)
        pthread_cond_wait(&_ended, &_lock);
    pthread_mutex_unlock(&_lock);
}

- (BOOL)isCancelled
{
    return _wasCancelled;
}

- (BOOL)isExecuting
{
    return _state == EXECUTING;
}

- (BOOL)isFinished
{
    return _state == FINISHED;
}

- (BOOL)isConcurrent
{
    return NO;
}

- (BOOL)isAsynchronous
{
    return self.isConcurrent;
}

- (BOOL)isReady
{
    if (_wasCancelled || _unfinishedDependencies <= 0)
        return YES;
    // Whoever waited for the last of them may ask before it has told its dependents.
    for (NSOperation *dependency in self.dependencies.reverseObjectEnumerator)
        if (!dependency.isFinished)
            return NO;
    return YES;
}

- (NSArray<NSOperation *> *)dependencies
{
    pthread_mutex_lock(&_lock);
    NSArray *dependencies = [NSArray arrayWithArray:_dependencies ?: @[]];
    pthread_mutex_unlock(&_lock);
    return dependencies;
}

- (void)addDependency:(NSOperation *)operation
{
    if (!operation)
        return;
    if (operation == self)
        [NSException raise:NSInvalidArgumentException
                    format:@"An operation cannot depend on itself"];
    listen(operation);
    [self willChangeValueForKey:@"dependencies"];
    change(self, @"isReady", @"ready", ^{
        pthread_mutex_lock(&_lock);
        _dependencies = _dependencies ?: [NSMutableArray new];
        BOOL is_new = [_dependencies indexOfObjectIdenticalTo:operation] == NSNotFound;
        if (is_new)
            [_dependencies addObject:operation];
        pthread_mutex_unlock(&_lock);
        if (is_new && !operation.isFinished)
            [operation _addDependent:self];
    });
    [self didChangeValueForKey:@"dependencies"];
}

- (void)_addDependent:(NSOperation *)dependent
{
    GraftWeakReference *box = [[GraftWeakReference alloc] initWithObject:dependent];
    pthread_mutex_lock(&_lock);
    if (!_hasEnded) {
        _dependents = _dependents ?: [NSMutableArray new];
        [_dependents addObject:box];
        dependent->_unfinishedDependencies++;
    }
    pthread_mutex_unlock(&_lock);
    [box release];
}

- (void)_removeDependent:(NSOperation *)dependent
{
    pthread_mutex_lock(&_lock);
    for (NSUInteger i = 0; i < _dependents.count; i++) {
        if (_dependents[i].object == dependent) {
            [_dependents removeObjectAtIndex:i];
            dependent->_unfinishedDependencies--;
            break;
        }
    }
    pthread_mutex_unlock(&_lock);
}

- (void)removeDependency:(NSOperation *)operation
{
    [[operation retain] autorelease];
    [self willChangeValueForKey:@"dependencies"];
    change(self, @"isReady", @"ready", ^{
        pthread_mutex_lock(&_lock);
        [_dependencies removeObjectIdenticalTo:operation];
        pthread_mutex_unlock(&_lock);
        [operation _removeDependent:self];
    });
    [self didChangeValueForKey:@"dependencies"];
}

- (NSOperationQueuePriority)queuePriority
{
    return _priority;
}

// A value between the five constants counts as its neighbour towards normal.
- (void)setQueuePriority:(NSOperationQueuePriority)priority
{
    priority =
        MAX(NSOperationQueuePriorityVeryLow, MIN(priority, NSOperationQueuePriorityVeryHigh));
    _priority = priority - priority % NSOperationQueuePriorityHigh;
    if (_wasEnqueued)
        [self _stateMayHaveChanged];
}

- (NSString *)description
{
    NSString *name = self.name, *plain = super.description;
    return name ? [NSString stringWithFormat:@"%@{name = '%@'}", plain, name] : plain;
}

@end

@implementation NSBlockOperation {
    NSMutableArray *_blocks;
}

+ (instancetype)blockOperationWithBlock:(void (^)(void))block
{
    NSBlockOperation *operation = [[self new] autorelease];
    [operation addExecutionBlock:block];
    return operation;
}

- (void)dealloc
{
    [_blocks release];
    [super dealloc];
}

- (void)addExecutionBlock:(void (^)(void))block
{
    if (!block || self.isExecuting || self.isFinished)
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSBlockOperation addExecutionBlock:]: %s",
                           block ? "blocks cannot be added after the operation has started"
                                 : "block is nil"];
    id copy = [block copy];
    @synchronized(self) {
        _blocks = _blocks ?: [NSMutableArray new];
        [_blocks addObject:copy];
    }
    [copy release];
}

- (NSArray<void (^)(void)> *)executionBlocks
{
    @synchronized(self) {
        return [NSArray arrayWithArray:_blocks ?: @[]];
    }
}

// The first block runs on this thread, and the others beside it.
- (void)main
{
    NSArray<void (^)(void)> *blocks = self.executionBlocks;
    dispatch_group_t others = blocks.count > 1 ? [dispatch_group_create() autorelease] : nil;
    for (NSUInteger i = 1; i < blocks.count; i++)
        dispatch_group_async(others, operation_pool(self.qualityOfService), ^{
            @autoreleasepool {
                blocks[i]();
            }
        });
    if (blocks.count)
        blocks[0]();
    if (others)
        dispatch_group_wait(others, DISPATCH_TIME_FOREVER);
}

@end
