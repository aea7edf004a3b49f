// A queue chains its unfinished operations in the order of arrival, and lists those that are ready
// by priority. Each launch is one block on a dispatch queue. No operation's method is called under
// the lock.
//
// A queue has threads enough for its width even when its operations block: the blocks go to
// serial dispatch queues of its own, and libdispatch gives each of those a thread.

#import "operation.h"
#import <Foundation/NSKeyValueObserving.h>
#import <Foundation/NSSet.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>
#include <pthread.h>

enum { PRIORITIES = 5, DEFAULT_WIDTH = 64 };

static _Thread_local NSOperationQueue *current_queue;

@implementation NSOperationQueue {
    pthread_mutex_t _lock;
    pthread_cond_t _emptied;
    NSOperation *_first, *_last;
    NSMutableArray<NSOperation *>
        *_ready[PRIORITIES]; // The most urgent list first; each by ticket.
    NSMutableArray<NSOperation *> *_barriers;
    NSMutableArray<dispatch_queue_t> *_idleLanes;
    NSUInteger _count, _launched;
    NSUInteger _unannounced; // Operations whose leaving the observers are still hearing of.
    uint64_t _lastTicket;
    NSInteger _width;
    BOOL _isSuspended, _isMain;
    NSQualityOfService _quality;
    dispatch_queue_t _underlying;
    NSProgress *_progress;
}

- (instancetype)init
{
    self = [super init];
    for (int i = 0; i < PRIORITIES; i++)
        _ready[i] = [NSMutableArray new];
    _barriers = [NSMutableArray new];
    _idleLanes = [NSMutableArray new];
    _width = NSOperationQueueDefaultMaxConcurrentOperationCount;
    _quality = NSQualityOfServiceDefault;
    _name = [[NSString alloc] initWithFormat:@"NSOperationQueue %p", self];
    return self;
}

- (void)dealloc
{
    for (int i = 0; i < PRIORITIES; i++)
        [_ready[i] release];
    [_barriers release];
    [_idleLanes release];
    [_underlying release];
    [_progress release];
    [_name release];
    [super dealloc];
}

+ (NSOperationQueue *)mainQueue
{
    static NSOperationQueue *queue;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        queue = [NSOperationQueue new];
        queue.name = @"NSOperationQueue Main Queue";
        queue.maxConcurrentOperationCount = 1;
        queue.qualityOfService = NSQualityOfServiceUserInteractive;
        queue.underlyingQueue = dispatch_get_main_queue();
        queue->_isMain = YES;
    });
    return queue;
}

+ (NSOperationQueue *)currentQueue
{
    return current_queue ?: NSThread.isMainThread ? self.mainQueue : nil;
}

static void list_as_ready_locked(NSOperationQueue *self, NSOperation *operation, int priority)
{
    NSMutableArray<NSOperation *> *list = self->_ready[priority];
    NSUInteger at = list.count;
    while (at && list[at - 1]->_ticket > operation->_ticket)
        at--;
    [list insertObject:operation atIndex:at];
    operation->_placement = OPERATION_LISTED_AS_READY;
    operation->_readyList = priority;
}

static void unlist_locked(NSOperationQueue *self, NSOperation *operation)
{
    if (operation->_placement != OPERATION_LISTED_AS_READY)
        return;
    NSMutableArray *list = self->_ready[operation->_readyList];
    [list removeObjectAtIndex:[list indexOfObjectIdenticalTo:operation]];
    operation->_placement = OPERATION_WAITING;
}

// A barrier waits for all that came before it, and all that came later waits for the barrier.
static NSOperation *next_to_launch_locked(NSOperationQueue *self)
{
    NSOperation *barrier = self->_barriers.firstObject;
    if (barrier && barrier == self->_first)
        return barrier->_placement == OPERATION_LAUNCHED ? nil : barrier;
    for (int i = 0; i < PRIORITIES; i++) {
        NSOperation *operation = self->_ready[i].firstObject;
        if (operation && (!barrier || operation->_ticket < barrier->_ticket))
            return operation;
    }
    return nil;
}

static void run(NSOperationQueue *self, NSOperation *operation)
{
    NSOperationQueue *outer = current_queue;
    current_queue = self;
    @autoreleasepool {
        [operation start];
    }
    current_queue = outer;
}

static void launch_locked(NSOperationQueue *self, NSOperation *operation)
{
    unlist_locked(self, operation);
    operation->_placement = OPERATION_LAUNCHED;
    self->_launched++;
    if (self->_underlying)
        return dispatch_async(self->_underlying, ^{
            run(self, operation);
        });
    dispatch_queue_t lane = [self->_idleLanes.lastObject retain];
    if (lane)
        [self->_idleLanes removeLastObject];
    else
        lane = dispatch_queue_create("NSOperationQueue", DISPATCH_QUEUE_SERIAL);
    dispatch_async(lane, ^{
        run(self, operation);
        pthread_mutex_lock(&self->_lock);
        [self->_idleLanes addObject:lane];
        pthread_mutex_unlock(&self->_lock);
    });
    [lane release];
}

static void launch_and_unlock(NSOperationQueue *self)
{
    NSUInteger width = self->_width < 0 ? DEFAULT_WIDTH : self->_width;
    NSOperation *operation;
    while (!self->_isSuspended && self->_launched < width &&
           (operation = next_to_launch_locked(self)))
        launch_locked(self, operation);
    pthread_mutex_unlock(&self->_lock);
}

static void change_operations(NSOperationQueue *self, void (^change)(void))
{
    [self willChangeValueForKey:@"operations"];
    [self willChangeValueForKey:@"operationCount"];
    pthread_mutex_lock(&self->_lock);
    change();
    pthread_mutex_unlock(&self->_lock);
    [self didChangeValueForKey:@"operationCount"];
    [self didChangeValueForKey:@"operations"];
}

static void place(NSOperationQueue *self, NSOperation *operation)
{
    // Another thread may change the answers before they are filed, so ask until they hold.
    BOOL is_ready;
    NSOperationQueuePriority priority;
    do {
        is_ready = operation.isReady;
        priority = operation.queuePriority;
        NSInteger list =
            (NSOperationQueuePriorityVeryHigh - priority) / NSOperationQueuePriorityHigh;
        pthread_mutex_lock(&self->_lock);
        BOOL waits = operation->_ticket && operation->_placement != OPERATION_LAUNCHED;
        if (waits && !operation->_isBarrier) {
            unlist_locked(self, operation);
            if (is_ready)
                list_as_ready_locked(self, operation, (int)MAX(0, MIN(list, PRIORITIES - 1)));
        }
        pthread_mutex_unlock(&self->_lock);
    } while (is_ready != operation.isReady || priority != operation.queuePriority);
}

- (void)_reconsider:(NSOperation *)operation
{
    place(self, operation);
    pthread_mutex_lock(&_lock);
    launch_and_unlock(self);
}

- (void)_operationDidFinish:(NSOperation *)operation
{
    __block BOOL was_chained, was_launched;
    change_operations(self, ^{
        was_chained = operation->_ticket != 0;
        was_launched = operation->_placement == OPERATION_LAUNCHED;
        unlist_locked(self, operation);
        operation->_placement = OPERATION_LAUNCHED;
        _unannounced++;
        if (!was_chained)
            return;
        *(operation->_earlier ? &operation->_earlier->_later : &_first) = operation->_later;
        *(operation->_later ? &operation->_later->_earlier : &_last) = operation->_earlier;
        if (operation->_isBarrier)
            [_barriers removeObjectIdenticalTo:operation];
        else
            _count--;
    });
    if (!operation->_isBarrier && _progress.totalUnitCount > 0 && !operation.isCancelled)
        @synchronized(_progress) {
            _progress.completedUnitCount++;
        }
    pthread_mutex_lock(&_lock);
    _launched -= was_launched;
    if (--_unannounced == 0 && !_first)
        pthread_cond_broadcast(&_emptied);
    launch_and_unlock(self);
    if (was_chained)
        [operation release];
}

static void chain_locked(NSOperationQueue *self, NSOperation *operation)
{
    if (operation->_placement == OPERATION_LAUNCHED) // It has finished by itself meanwhile.
        return;
    operation->_ticket = ++self->_lastTicket;
    operation->_earlier = self->_last;
    *(self->_last ? &self->_last->_later : &self->_first) = [operation retain];
    self->_last = operation;
    if (operation->_isBarrier)
        [self->_barriers addObject:operation];
    else
        self->_count++;
}

// Either all are added, or none.
static void claim(NSOperationQueue *self, NSArray<NSOperation *> *operations)
{
    NSUInteger claimed = 0;
    @try {
        for (NSOperation *operation in operations) {
            if (![operation isKindOfClass:NSOperation.class])
                [NSException raise:NSInvalidArgumentException
                            format:@"%@ is not an operation", operation];
            [operation _claimForQueue:self];
            claimed++;
        }
    } @finally {
        while (claimed && claimed < operations.count)
            [operations[--claimed] _releaseClaim];
    }
}

static void add(NSOperationQueue *self, NSArray<NSOperation *> *operations)
{
    claim(self, operations);
    change_operations(self, ^{
        for (NSOperation *operation in operations)
            chain_locked(self, operation);
    });
    for (NSOperation *operation in operations)
        place(self, operation);
    pthread_mutex_lock(&self->_lock);
    launch_and_unlock(self);
}

- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)waits
{
    @autoreleasepool {
        operations = [[operations copy] autorelease];
        add(self, operations);
        for (NSOperation *operation in waits ? operations : nil)
            [operation waitUntilFinished];
    }
}

- (void)addOperation:(NSOperation *)operation
{
    @autoreleasepool {
        if (operation)
            add(self, @[ operation ]);
    }
}

- (void)addOperationWithBlock:(void (^)(void))block
{
    @autoreleasepool {
        [self addOperation:[NSBlockOperation blockOperationWithBlock:block]];
    }
}

- (void)addBarrierBlock:(void (^)(void))block
{
    @autoreleasepool {
        NSOperation *barrier = [NSBlockOperation blockOperationWithBlock:block];
        barrier->_isBarrier = YES;
        add(self, @[ barrier ]);
    }
}

- (NSArray<NSOperation *> *)operations
{
    NSMutableArray *operations = [NSMutableArray array];
    pthread_mutex_lock(&_lock);
    for (NSOperation *operation = _first; operation; operation = operation->_later)
        if (!operation->_isBarrier)
            [operations addObject:operation];
    pthread_mutex_unlock(&_lock);
    return operations;
}

- (NSUInteger)operationCount
{
    pthread_mutex_lock(&_lock);
    NSUInteger count = _count;
    pthread_mutex_unlock(&_lock);
    return count;
}

- (void)cancelAllOperations
{
    for (NSOperation *operation in self.operations)
        [operation cancel];
}

- (void)waitUntilAllOperationsAreFinished
{
    pthread_mutex_lock(&_lock);
    while (_first || _unannounced)
        pthread_cond_wait(&_emptied, &_lock);
    pthread_mutex_unlock(&_lock);
}

- (NSInteger)maxConcurrentOperationCount
{
    return _width;
}

- (void)setMaxConcurrentOperationCount:(NSInteger)count
{
    if (count < NSOperationQueueDefaultMaxConcurrentOperationCount)
        [NSException raise:NSInvalidArgumentException
                    format:@"maxConcurrentOperationCount cannot be %ld", (long)count];
    pthread_mutex_lock(&_lock);
    _width = _isMain ? _width : count;
    launch_and_unlock(self);
}

- (BOOL)isSuspended
{
    return _isSuspended;
}

- (void)setSuspended:(BOOL)suspended
{
    pthread_mutex_lock(&_lock);
    _isSuspended = suspended && !_isMain;
    launch_and_unlock(self);
}

+ (NSSet<NSString *> *)keyPathsForValuesAffectingIsSuspended
{
    return [NSSet setWithObject:@"suspended"];
}

- (NSQualityOfService)qualityOfService
{
    return _quality;
}

- (void)setQualityOfService:(NSQualityOfService)quality
{
    _quality = _isMain ? _quality : quality;
}

- (dispatch_queue_t)underlyingQueue
{
    return _underlying;
}

- (void)setUnderlyingQueue:(dispatch_queue_t)queue
{
    if (_isMain)
        return;
    if (self.operationCount)
        [NSException raise:NSInvalidArgumentException
                    format:@"An operation queue must be empty to change its underlying queue"];
    pthread_mutex_lock(&_lock);
    [_underlying autorelease];
    _underlying = [queue retain];
    pthread_mutex_unlock(&_lock);
}

- (NSProgress *)progress
{
    @synchronized(self) {
        return _progress = _progress ?: [[NSProgress discreteProgressWithTotalUnitCount:0] retain];
    }
}

- (NSString *)description
{
    return [NSString stringWithFormat:@"%@{name = '%@'}", super.description, self.name];
}

@end
