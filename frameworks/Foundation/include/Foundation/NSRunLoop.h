// A thread's loop of timers and input sources. It is the same object as its CFRunLoopRef.

#import <Foundation/NSArray.h>
#import <Foundation/NSDate.h>
#import <Foundation/NSMapTable.h>

@class NSPort, NSString, NSTimer;
struct __CFRunLoop;

NS_ASSUME_NONNULL_BEGIN

typedef NSString *NSRunLoopMode;
FOUNDATION_EXPORT NSRunLoopMode const NSDefaultRunLoopMode;
FOUNDATION_EXPORT NSRunLoopMode const NSRunLoopCommonModes;

@interface NSRunLoop : NSObject

@property (class, readonly, strong) NSRunLoop *currentRunLoop;
@property (class, readonly, strong) NSRunLoop *mainRunLoop;
@property (nullable, readonly, copy) NSRunLoopMode currentMode;

- (struct __CFRunLoop *)getCFRunLoop __attribute__((cf_returns_not_retained));
- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode;

- (nullable NSDate *)limitDateForMode:(NSRunLoopMode)mode;
- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(nullable NSDate *)limit;
- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(nullable NSDate *)limit;
- (void)runUntilDate:(NSDate *)limit;
- (void)run;
- (void)configureAsServer;

@end

@interface NSRunLoop (NSOrderedPerform)
- (void)performBlock:(void (^)(void))block;
- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block;
- (void)performSelector:(SEL)selector
                 target:(id)target
               argument:(nullable id)argument
                  order:(NSUInteger)order
                  modes:(NSArray<NSRunLoopMode> *)modes;
- (void)cancelPerformSelector:(SEL)selector target:(id)target argument:(nullable id)argument;
- (void)cancelPerformSelectorsWithTarget:(id)target;
@end

@interface NSObject (NSDelayedPerforming)
- (void)performSelector:(SEL)selector
             withObject:(nullable id)argument
             afterDelay:(NSTimeInterval)delay;
- (void)performSelector:(SEL)selector
             withObject:(nullable id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray<NSRunLoopMode> *)modes;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target;
+ (void)cancelPreviousPerformRequestsWithTarget:(id)target
                                       selector:(SEL)selector
                                         object:(nullable id)argument;
@end

// GNUstep's way to watch a file descriptor, a port or a condition.
typedef enum { ET_RDESC, ET_WDESC, ET_RPORT, ET_EDESC, ET_TRIGGER } RunLoopEventType;

@protocol RunLoopEvents
- (void)receivedEvent:(nullable void *)data
                 type:(RunLoopEventType)type
                extra:(nullable void *)extra
              forMode:(nullable NSString *)mode;
@end

@interface NSObject (RunLoopEvents)
- (BOOL)runLoopShouldBlock:(BOOL *)shouldTrigger;
@end

@interface NSRunLoop (Watching)
- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)mode;
- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)mode;
- (void)addEvent:(nullable void *)data
            type:(RunLoopEventType)type
         watcher:(id<RunLoopEvents>)watcher
         forMode:(nullable NSString *)mode;
- (void)removeEvent:(nullable void *)data
               type:(RunLoopEventType)type
            forMode:(nullable NSString *)mode
                all:(BOOL)all;
@end

NS_ASSUME_NONNULL_END
