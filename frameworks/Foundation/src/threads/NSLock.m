// The four kinds of lock, each around a mutex that knows its holder. Zeroed memory is a free lock.

#import <Foundation/NSDate.h>
#import <Foundation/NSLock.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>
#include <dispatch/dispatch.h>
#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <stdatomic.h>

NSString *NSLockException = @"NSLockException";

// Who has a lock. Only the holder writes here.
typedef struct {
    void *_Atomic thread;
    unsigned depth;
    bool is_traced;
} holder_t;

typedef struct {
    pthread_mutex_t mutex;
    holder_t holder;
} mutex_t;

// A deadline on the clock of dates. NULL stands for none.
typedef const struct timespec *deadline_t;
static const struct timespec AT_ONCE;

static atomic_bool traces_new_locks;

static struct timespec time_of(NSDate *date)
{
    double whole, fraction = modf(fmin(fmax(date.timeIntervalSince1970, 0), 1e12), &whole);
    return (struct timespec){(time_t)whole, (long)(fraction * NSEC_PER_SEC)};
}

// Debuggers stop here, by this name.
__attribute__((noinline)) void _NSLockError(id lock, SEL method, BOOL stop, NSString *message)
{
    NSLog(@"*** -[%s %s]: %@ (%@)", object_getClassName(lock), sel_getName(method), message, lock);
    NSLog(@"*** Break on _NSLockError() to debug.");
}

NSLock_error_handler *_NSLock_error_handler = _NSLockError;

static void *_Nullable holding_thread(holder_t *holder)
{
    return atomic_load_explicit(&holder->thread, memory_order_relaxed);
}

static bool is_mine(holder_t *holder)
{
    return holding_thread(holder) == __builtin_thread_pointer();
}

static void will_wait(id lock, SEL method, holder_t *holder)
{
    NSString *cycle = holder->is_traced ? [NSThread.currentThread mutexWait:lock] : nil;
    if (cycle)
        [NSException raise:NSInternalInconsistencyException format:@"%@", cycle];
    if (is_mine(holder))
        _NSLock_error_handler(lock, method, YES, @"deadlock");
}

static void did_take(id lock, holder_t *holder)
{
    atomic_store_explicit(&holder->thread, __builtin_thread_pointer(), memory_order_relaxed);
    if (holder->is_traced)
        [NSThread.currentThread mutexHold:lock];
}

// False if nobody has the lock.
static bool will_give_up(id lock, SEL method, holder_t *holder)
{
    if (!holding_thread(holder)) {
        _NSLock_error_handler(lock, method, NO, @"unlocked when not locked");
        return false;
    }
    if (holder->is_traced)
        [NSThread.currentThread mutexDrop:lock];
    atomic_store_explicit(&holder->thread, NULL, memory_order_relaxed);
    return true;
}

static BOOL take(id lock, SEL method, mutex_t *mutex, deadline_t deadline)
{
    if (!deadline) {
        will_wait(lock, method, &mutex->holder);
        pthread_mutex_lock(&mutex->mutex);
    } else if (deadline == &AT_ONCE ? pthread_mutex_trylock(&mutex->mutex)
                                    : pthread_mutex_timedlock(&mutex->mutex, deadline)) {
        return NO;
    }
    did_take(lock, &mutex->holder);
    return YES;
}

static void give_up(id lock, SEL method, mutex_t *mutex)
{
    if (will_give_up(lock, method, &mutex->holder))
        pthread_mutex_unlock(&mutex->mutex);
}

// False if the deadline came first.
static bool await(pthread_cond_t *condition, pthread_mutex_t *mutex, deadline_t deadline)
{
    return (deadline ? pthread_cond_timedwait(condition, mutex, deadline)
                     : pthread_cond_wait(condition, mutex)) != ETIMEDOUT;
}

// What the classes have in common, given their holder_t.
#define COMMON_METHODS(holder) \
    -(instancetype)init \
    { \
        (holder).is_traced = traces_new_locks; \
        return [super init]; \
    } \
    -(instancetype)_traced \
    { \
        (holder).is_traced = true; \
        return self; \
    } \
    -(void)dealloc \
    { \
        if ((holder).is_traced && holding_thread(&(holder))) \
            [NSThread.currentThread mutexDrop:self]; \
        [_name release]; \
        [super dealloc]; \
    } \
    -(BOOL)isLockedByCurrentThread { return is_mine(&(holder)); } \
    -(NSString *)description \
    { \
        return [NSString stringWithFormat:@"%@{locked = %s, name = %@}", super.description, \
                                          holding_thread(&(holder)) ? "YES" : "NO", self.name]; \
    }

@implementation NSLock {
    mutex_t _mutex;
}

COMMON_METHODS(_mutex.holder)

- (void)lock
{
    take(self, _cmd, &_mutex, NULL);
}

- (BOOL)tryLock
{
    return take(self, _cmd, &_mutex, &AT_ONCE);
}

- (BOOL)lockBeforeDate:(NSDate *)limit
{
    struct timespec deadline = time_of(limit);
    return take(self, _cmd, &_mutex, &deadline);
}

- (void)unlock
{
    give_up(self, _cmd, &_mutex);
}

@end

@implementation NSRecursiveLock {
    mutex_t _mutex;
}

COMMON_METHODS(_mutex.holder)

static BOOL take_again(id lock, SEL method, mutex_t *mutex, deadline_t deadline)
{
    if (!is_mine(&mutex->holder) && !take(lock, method, mutex, deadline))
        return NO;
    mutex->holder.depth++;
    return YES;
}

- (void)lock
{
    take_again(self, _cmd, &_mutex, NULL);
}

- (BOOL)tryLock
{
    return take_again(self, _cmd, &_mutex, &AT_ONCE);
}

- (BOOL)lockBeforeDate:(NSDate *)limit
{
    struct timespec deadline = time_of(limit);
    return take_again(self, _cmd, &_mutex, &deadline);
}

- (void)unlock
{
    if (!is_mine(&_mutex.holder))
        _NSLock_error_handler(self, _cmd, NO, @"unlocked from a thread which did not lock it");
    else if (--_mutex.holder.depth == 0)
        give_up(self, _cmd, &_mutex);
}

@end

@implementation NSCondition {
    mutex_t _mutex;
    pthread_cond_t _condition;
}

COMMON_METHODS(_mutex.holder)

- (void)lock
{
    take(self, _cmd, &_mutex, NULL);
}

- (BOOL)tryLock
{
    return take(self, _cmd, &_mutex, &AT_ONCE);
}

- (BOOL)lockBeforeDate:(NSDate *)limit
{
    struct timespec deadline = time_of(limit);
    return take(self, _cmd, &_mutex, &deadline);
}

- (void)unlock
{
    give_up(self, _cmd, &_mutex);
}

// Programs wait without having locked, which a Mac lets pass. The lock is then free again after.
static BOOL wait_for_signal(NSCondition *self, SEL method, deadline_t deadline)
{
    bool was_mine = is_mine(&self->_mutex.holder);
    if (!was_mine)
        take(self, method, &self->_mutex, NULL);
    will_give_up(self, method, &self->_mutex.holder);
    bool is_signalled = await(&self->_condition, &self->_mutex.mutex, deadline);
    did_take(self, &self->_mutex.holder);
    if (!was_mine)
        give_up(self, method, &self->_mutex);
    return is_signalled;
}

- (void)wait
{
    wait_for_signal(self, _cmd, NULL);
}

- (BOOL)waitUntilDate:(NSDate *)limit
{
    struct timespec deadline = time_of(limit);
    return wait_for_signal(self, _cmd, &deadline);
}

- (void)signal
{
    pthread_cond_signal(&_condition);
}

- (void)broadcast
{
    pthread_cond_broadcast(&_condition);
}

@end

// Its mutex only guards the state, so that one thread can lock it and another unlock it.
@implementation NSConditionLock {
    pthread_mutex_t _guard;
    pthread_cond_t _changed;
    holder_t _holder;
    _Atomic NSInteger _value;
}

COMMON_METHODS(_holder)

- (instancetype)initWithCondition:(NSInteger)condition
{
    _value = condition;
    _holder.is_traced = traces_new_locks;
    return [super init];
}

- (NSInteger)condition
{
    return _value;
}

// With no `wanted`, any condition will do.
static BOOL take_when(NSConditionLock *self, const NSInteger *wanted, deadline_t deadline)
{
    pthread_mutex_lock(&self->_guard);
    bool is_ready, is_in_time = deadline != &AT_ONCE;
    while (!(is_ready = !holding_thread(&self->_holder) && (!wanted || *wanted == self->_value)) &&
           is_in_time)
        is_in_time = await(&self->_changed, &self->_guard, deadline);
    if (is_ready)
        did_take(self, &self->_holder);
    pthread_mutex_unlock(&self->_guard);
    return is_ready;
}

- (void)lock
{
    will_wait(self, _cmd, &_holder);
    take_when(self, NULL, NULL);
}

- (void)lockWhenCondition:(NSInteger)condition
{
    will_wait(self, _cmd, &_holder);
    take_when(self, &condition, NULL);
}

- (BOOL)tryLock
{
    return take_when(self, NULL, &AT_ONCE);
}

- (BOOL)tryLockWhenCondition:(NSInteger)condition
{
    return take_when(self, &condition, &AT_ONCE);
}

- (BOOL)lockBeforeDate:(NSDate *)limit
{
    struct timespec deadline = time_of(limit);
    return take_when(self, NULL, &deadline);
}

- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit
{
    struct timespec deadline = time_of(limit);
    return take_when(self, &condition, &deadline);
}

- (void)unlock
{
    [self unlockWithCondition:_value];
}

- (void)unlockWithCondition:(NSInteger)condition
{
    pthread_mutex_lock(&_guard);
    _value = condition;
    will_give_up(self, _cmd, &_holder);
    pthread_cond_broadcast(&_changed);
    pthread_mutex_unlock(&_guard);
}

@end

// What is left of Base guards its lazily made tables with this one.
NSRecursiveLock *GSPrivateGlobalLock(void)
{
    static NSRecursiveLock *lock;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        lock = [NSRecursiveLock new];
    });
    return lock;
}

@implementation NSObject (GSTraceLocks)

+ (BOOL)shouldCreateTraceableLocks:(BOOL)traces
{
    return atomic_exchange(&traces_new_locks, traces);
}

+ (NSLock *)tracedLock
{
    return [[[NSLock new] autorelease] _traced];
}

+ (NSRecursiveLock *)tracedRecursiveLock
{
    return [[[NSRecursiveLock new] autorelease] _traced];
}

+ (NSCondition *)tracedCondition
{
    return [[[NSCondition new] autorelease] _traced];
}

+ (NSConditionLock *)tracedConditionLockWithCondition:(NSInteger)condition
{
    return [[[[NSConditionLock alloc] initWithCondition:condition] autorelease] _traced];
}

@end
