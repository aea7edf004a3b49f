// A thread of the process gets its NSThread when it starts or first asks, and holds it until it
// ends. Every thread ends in the destructor of one key, whoever made it and however it leaves.

#import <Foundation/NSDictionary.h>
#import <Foundation/NSNotification.h>
#import <Foundation/NSString.h>
#import <Foundation/NSThread.h>
#include <dispatch/dispatch.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <objc/message.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#import "support/errors.h"

NSString *const NSDidBecomeSingleThreadedNotification = @"NSDidBecomeSingleThreadedNotification";

typedef enum { THREAD_NEW, THREAD_STARTING, THREAD_EXECUTING, THREAD_FINISHED } thread_state_t;

static const double DEFAULT_PRIORITY = 0.5;

// No sleep is longer, so that its seconds fit a time_t.
static const NSTimeInterval LONGEST_SLEEP = 1e12;

static _Thread_local NSThread *current;
static NSThread *main_thread;
static pthread_key_t ending_key;
static atomic_bool is_multithreaded;

@interface NSThread () {
  @public
    id _gcontext; // AppKit keeps the thread's graphics context here.
}
@end

@implementation NSThread {
    id _target, _argument;
    SEL _selector;
    void (^_block)(void);
    _Atomic thread_state_t _state;
    atomic_bool _cancelled;
    unsigned _number;
    _Atomic pid_t _kernelID; // 0 unless it is executing.
    _Atomic double _priority;
    NSString *_name;
    NSMutableDictionary *_dictionary;
}

static void post(NSString *name, NSThread *thread)
{
    [NSNotificationCenter.defaultCenter postNotificationName:name object:thread];
}

// The thread takes over the caller's reference.
static void become_current(NSThread *thread)
{
    current = thread;
    thread->_kernelID = gettid();
    thread->_state = THREAD_EXECUTING;
    pthread_setspecific(ending_key, thread);
}

static void finish(NSThread *thread)
{
    @autoreleasepool {
        post(NSThreadWillExitNotification, thread);
        [thread->_target release];
        [thread->_argument release];
        [thread->_block release];
        thread->_target = thread->_argument = thread->_block = nil;
        [thread->_dictionary removeAllObjects];
    }
    thread->_kernelID = 0;
    thread->_state = THREAD_FINISHED;
}

// It stays current for one more round of destructors, in which its pools and run loop are emptied.
static void thread_did_end(void *value)
{
    NSThread *thread = value;
    if (thread->_state != THREAD_FINISHED) {
        finish(thread);
        pthread_setspecific(ending_key, thread);
    } else {
        [thread release];
        current = nil;
    }
}

+ (void)initialize
{
    if (self != NSThread.class)
        return;
    pthread_key_create(&ending_key, thread_did_end);
    main_thread = [NSThread new];
    main_thread->_name = @"main";
    main_thread->_qualityOfService = NSQualityOfServiceUserInteractive;
    main_thread->_kernelID = getpid();
    main_thread->_state = THREAD_EXECUTING;
}

NSThread *GSCurrentThread(void)
{
    if (!current)
        become_current(pthread_main_np() ? [NSThread.mainThread retain] : [NSThread new]);
    return current;
}

NSMutableDictionary *GSCurrentThreadDictionary(void) { return GSCurrentThread().threadDictionary; }

BOOL GSRegisterCurrentThread(void) { return !current && GSCurrentThread(); }

void GSUnregisterCurrentThread(void)
{
    if (!current || current == main_thread)
        return;
    finish(current);
    pthread_setspecific(ending_key, NULL);
    thread_did_end(current);
}

+ (NSThread *)currentThread
{
    return GSCurrentThread();
}

+ (NSThread *)mainThread
{
    return main_thread;
}

+ (BOOL)isMainThread
{
    return GSCurrentThread() == main_thread;
}

- (BOOL)isMainThread
{
    return self == main_thread;
}

+ (BOOL)isMultiThreaded
{
    return is_multithreaded;
}

+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(id)argument
{
    NSThread *thread = [[self alloc] initWithTarget:target selector:selector object:argument];
    [thread start];
    [thread release];
}

+ (void)detachNewThreadWithBlock:(void (^)(void))block
{
    NSThread *thread = [[self alloc] initWithBlock:block];
    [thread start];
    [thread release];
}

- (instancetype)init
{
    static atomic_uint count;
    if ((self = [super init])) {
        _number = ++count;
        _priority = DEFAULT_PRIORITY;
        _qualityOfService = NSQualityOfServiceDefault;
        _dictionary = [NSMutableDictionary new];
        pthread_attr_t defaults;
        pthread_attr_init(&defaults);
        pthread_attr_getstacksize(&defaults, &_stackSize);
        pthread_attr_destroy(&defaults);
    }
    return self;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument
{
    if (target && ![target methodSignatureForSelector:selector] &&
        ![target forwardingTargetForSelector:selector])
        raise_in_method(NSInvalidArgumentException, [self autorelease], _cmd,
                        @"target does not implement selector (%s)", sel_getName(selector));
    if ((self = [self init])) {
        _target = [target retain];
        _selector = selector;
        _argument = [argument retain];
    }
    return self;
}

- (instancetype)initWithBlock:(void (^)(void))block
{
    if ((self = [self init]))
        _block = [block copy];
    return self;
}

- (void)dealloc
{
    [_target release];
    [_argument release];
    [_block release];
    [_name release];
    [_dictionary release];
    [_gcontext release];
    [super dealloc];
}

// Unlike a change of niceness, this one can be undone without privileges.
static bool apply_priority(NSThread *thread)
{
    pid_t kernel_id = thread->_kernelID;
    int policy = thread->_priority < DEFAULT_PRIORITY ? SCHED_BATCH : SCHED_OTHER;
    return !kernel_id || sched_setscheduler(kernel_id, policy, &(struct sched_param){0}) == 0;
}

static void *run(void *value)
{
    NSThread *thread = value;
    become_current(thread);
    @autoreleasepool {
        if (thread.name.length)
            pthread_setname_np(thread.name.UTF8String);
        if (thread.qualityOfService != NSQualityOfServiceDefault)
            pthread_set_qos_class_self_np((qos_class_t)thread.qualityOfService, 0);
        else if (thread->_priority != DEFAULT_PRIORITY)
            apply_priority(thread);
        post(NSThreadDidStartNotification, thread);
        if (!thread.isCancelled)
            [thread main];
    }
    return NULL;
}

- (void)start
{
    if (!atomic_compare_exchange_strong(&_state, &(thread_state_t){THREAD_NEW}, THREAD_STARTING))
        raise_in_method(NSInvalidArgumentException, self, _cmd,
                        @"attempt to start the thread again");
    if (!atomic_exchange(&is_multithreaded, true))
        post(NSWillBecomeMultiThreadedNotification, nil);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    if (self.stackSize)
        pthread_attr_setstacksize(&attributes, MAX(self.stackSize, (size_t)PTHREAD_STACK_MIN));
    int error = pthread_create(&(pthread_t){0}, &attributes, run, [self retain]);
    pthread_attr_destroy(&attributes);
    if (error) {
        _state = THREAD_NEW;
        raise_in_method(NSInternalInconsistencyException, [self autorelease], _cmd,
                        @"cannot create a thread: %s", strerror(error));
    }
}

- (void)main
{
    if (_block)
        _block();
    else
        ((void (*)(id, SEL, id))objc_msgSend)(_target, _selector, _argument);
}

+ (void)exit
{
    pthread_exit(NULL);
}

- (void)cancel
{
    _cancelled = true;
}

- (BOOL)isCancelled
{
    return _cancelled;
}

- (BOOL)isExecuting
{
    thread_state_t state = _state;
    return state == THREAD_STARTING || state == THREAD_EXECUTING;
}

- (BOOL)isFinished
{
    return _state == THREAD_FINISHED;
}

- (NSMutableDictionary *)threadDictionary
{
    return _dictionary;
}

- (NSString *)name
{
    @synchronized(self) {
        return [[_name retain] autorelease] ?: @"";
    }
}

- (void)setName:(NSString *)name
{
    @synchronized(self) {
        [_name autorelease];
        _name = [name copy];
    }
    // The kernel takes the main thread's name for the process's.
    if (self == GSCurrentThread() && self != main_thread)
        pthread_setname_np(name.UTF8String ?: "");
}

- (double)threadPriority
{
    return _priority;
}

static bool set_priority(NSThread *thread, double priority)
{
    thread->_priority = fmin(fmax(priority, 0), 1);
    return apply_priority(thread);
}

- (void)setThreadPriority:(double)priority
{
    set_priority(self, priority);
}

+ (double)threadPriority
{
    return GSCurrentThread().threadPriority;
}

+ (BOOL)setThreadPriority:(double)priority
{
    return set_priority(GSCurrentThread(), priority);
}

+ (void)sleepForTimeInterval:(NSTimeInterval)seconds
{
    if (!(seconds > 0)) {
        sched_yield();
        return;
    }
    double whole, fraction = modf(fmin(seconds, LONGEST_SLEEP), &whole);
    struct timespec rest = {(time_t)whole, (long)(fraction * NSEC_PER_SEC)};
    while (nanosleep(&rest, &rest) != 0 && errno == EINTR)
        continue;
}

+ (void)sleepUntilDate:(NSDate *)date
{
    do
        [self sleepForTimeInterval:date.timeIntervalSinceNow];
    while (date.timeIntervalSinceNow > 0);
}

- (NSString *)description
{
    NSString *name = self.name;
    return [NSString stringWithFormat:@"%@{number = %u, name = %@}", super.description, _number,
                                      name.length ? name : nil];
}

@end
