// Threads, and messages that are performed on them.
#ifndef __NSThread_h_GNUSTEP_BASE_INCLUDE
#define __NSThread_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSAutoreleasePool.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSException.h>
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSMutableDictionary<KeyType, ObjectType>, NSNumber, NSString;

NS_ASSUME_NONNULL_BEGIN

typedef void (^GSThreadBlock)(void);

@interface NSThread : NSObject

@property (class, readonly, strong) NSThread *currentThread;

/// The thread that the process began with, whichever thread asks first.
@property (class, readonly, strong) NSThread *mainThread;
@property (class, readonly) BOOL isMainThread;
@property (readonly) BOOL isMainThread;

/// Whether an NSThread was ever started.
+ (BOOL)isMultiThreaded;

+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(nullable id)argument;
+ (void)detachNewThreadWithBlock:(void (^)(void))block;

- (instancetype)init;
- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(nullable id)argument;
- (instancetype)initWithBlock:(void (^)(void))block;

- (void)start;
- (void)main;
- (void)cancel;
+ (void)exit;

@property (readonly, getter=isExecuting) BOOL executing;
@property (readonly, getter=isFinished) BOOL finished;
@property (readonly, getter=isCancelled) BOOL cancelled;

@property (readonly, retain) NSMutableDictionary *threadDictionary;
@property (nullable, copy) NSString *name;

/// These two count when the thread starts.
@property NSUInteger stackSize;
@property NSQualityOfService qualityOfService;

/// From 0 to 1. Below one half, the kernel takes the thread's work for a batch job.
@property double threadPriority;
+ (double)threadPriority;
+ (BOOL)setThreadPriority:(double)priority;

+ (void)sleepForTimeInterval:(NSTimeInterval)seconds;
+ (void)sleepUntilDate:(NSDate *)date;

@end

@interface NSThread (CallStackSymbols)
@property (class, readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
@property (class, readonly, copy) NSArray<NSString *> *callStackSymbols;
@end

@interface NSObject (NSThreadPerformAdditions)
- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(nullable id)argument
                      waitUntilDone:(BOOL)waits;
- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(nullable id)argument
                      waitUntilDone:(BOOL)waits
                              modes:(nullable NSArray<NSString *> *)modes;
- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(nullable id)argument
          waitUntilDone:(BOOL)waits;
- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(nullable id)argument
          waitUntilDone:(BOOL)waits
                  modes:(nullable NSArray<NSString *> *)modes;
- (void)performSelectorInBackground:(SEL)selector withObject:(nullable id)argument;
@end

FOUNDATION_EXPORT NSString *const NSWillBecomeMultiThreadedNotification;
FOUNDATION_EXPORT NSString *const NSDidBecomeSingleThreadedNotification;
FOUNDATION_EXPORT NSString *const NSThreadWillExitNotification;

// The rest is GNUstep's.

FOUNDATION_EXPORT NSString *const NSThreadDidStartNotification;
#define NSBecomingMultiThreaded NSWillBecomeMultiThreadedNotification
#define NSThreadExiting NSThreadWillExitNotification

/// Makes the calling thread's NSThread, and returns NO if it had one. Any use does so too.
FOUNDATION_EXPORT BOOL GSRegisterCurrentThread(void);
FOUNDATION_EXPORT void GSUnregisterCurrentThread(void);

/// What a traced lock tells the thread. Each returns nil, or a description of what is wrong.
@interface NSThread (GSLockInfo)
- (nullable NSString *)mutexWait:(id)mutex;
- (nullable NSString *)mutexHold:(id)mutex;
- (nullable NSString *)mutexDrop:(id)mutex;
@end

NS_ASSUME_NONNULL_END

#import <GNUstepBase/NSThread+GNUstepBase.h>

#endif
