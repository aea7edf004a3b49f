// Units of work with dependencies, and queues that run them on libdispatch.

#import <Foundation/NSArray.h>
#import <Foundation/NSException.h>
#import <Foundation/NSProgress.h>
#include <dispatch/dispatch.h>

@class NSInvocation;

NS_ASSUME_NONNULL_BEGIN

typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
    NSOperationQueuePriorityVeryLow = -8,
    NSOperationQueuePriorityLow = -4,
    NSOperationQueuePriorityNormal = 0,
    NSOperationQueuePriorityHigh = 4,
    NSOperationQueuePriorityVeryHigh = 8
};

enum { NSOperationQueueDefaultMaxConcurrentOperationCount = -1 };

typedef void (^GSOperationCompletionBlock)(void);
typedef void (^GSBlockOperationBlock)(void);

@interface NSOperation : NSObject

- (void)start;
- (void)main;
- (void)cancel;
- (void)waitUntilFinished;
- (void)addDependency:(NSOperation *)operation;
- (void)removeDependency:(NSOperation *)operation;

@property (readonly, getter=isCancelled) BOOL cancelled;
@property (readonly, getter=isExecuting) BOOL executing;
@property (readonly, getter=isFinished) BOOL finished;
@property (readonly, getter=isConcurrent) BOOL concurrent;
@property (readonly, getter=isAsynchronous) BOOL asynchronous;
@property (readonly, getter=isReady) BOOL ready;
@property (readonly, copy) NSArray<NSOperation *> *dependencies;
@property NSOperationQueuePriority queuePriority;
@property (nullable, copy) void (^completionBlock)(void);
@property double threadPriority;
@property NSQualityOfService qualityOfService;
@property (nullable, copy) NSString *name;

@end

@interface NSBlockOperation : NSOperation
+ (instancetype)blockOperationWithBlock:(void (^)(void))block;
- (void)addExecutionBlock:(void (^)(void))block;
@property (readonly, copy) NSArray<void (^)(void)> *executionBlocks;
@end

@interface NSInvocationOperation : NSOperation
- (nullable instancetype)initWithTarget:(id)target
                               selector:(SEL)selector
                                 object:(nullable id)object;
- (instancetype)initWithInvocation:(NSInvocation *)invocation;
@property (readonly, retain) NSInvocation *invocation;
@property (nullable, readonly, retain) id result;
@end

FOUNDATION_EXPORT NSString *const NSInvocationOperationVoidResultException;
FOUNDATION_EXPORT NSString *const NSInvocationOperationCancelledException;

@interface NSOperationQueue : NSObject <NSProgressReporting>

@property (class, nullable, readonly, strong) NSOperationQueue *currentQueue;
@property (class, readonly, strong) NSOperationQueue *mainQueue;

- (void)addOperation:(NSOperation *)operation;
- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)waits;
- (void)addOperationWithBlock:(void (^)(void))block;
- (void)addBarrierBlock:(void (^)(void))barrier;
- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;

@property (readonly, copy) NSArray<__kindof NSOperation *> *operations;
@property (readonly) NSUInteger operationCount;
@property NSInteger maxConcurrentOperationCount;
@property (getter=isSuspended) BOOL suspended;
@property (nullable, copy) NSString *name;
@property NSQualityOfService qualityOfService;
@property (nullable, assign) dispatch_queue_t underlyingQueue;
// Counts finished operations, once it has been given a total.
@property (readonly, strong) NSProgress *progress;

@end

NS_ASSUME_NONNULL_END
