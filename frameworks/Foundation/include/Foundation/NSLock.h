// Locks and conditions. A misuse is logged, as on a Mac.
#ifndef __NSLock_h_GNUSTEP_BASE_INCLUDE
#define __NSLock_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObject.h>

@class NSDate, NSString;

NS_ASSUME_NONNULL_BEGIN

@protocol NSLocking
- (void)lock;
- (void)unlock;
@end

@interface NSLock : NSObject <NSLocking>
@property (nullable, copy) NSString *name;
- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit;
- (BOOL)isLockedByCurrentThread;
@end

@interface NSRecursiveLock : NSObject <NSLocking>
@property (nullable, copy) NSString *name;
- (BOOL)tryLock;
- (BOOL)lockBeforeDate:(NSDate *)limit;
- (BOOL)isLockedByCurrentThread;
@end

@interface NSCondition : NSObject <NSLocking>
@property (nullable, copy) NSString *name;
- (void)wait;
- (BOOL)waitUntilDate:(NSDate *)limit;
- (void)signal;
- (void)broadcast;
@end

@interface NSConditionLock : NSObject <NSLocking>
- (instancetype)initWithCondition:(NSInteger)condition;
@property (readonly) NSInteger condition;
@property (nullable, copy) NSString *name;
- (BOOL)tryLock;
- (BOOL)tryLockWhenCondition:(NSInteger)condition;
- (BOOL)lockBeforeDate:(NSDate *)limit;
- (void)lockWhenCondition:(NSInteger)condition;
- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit;
- (void)unlockWithCondition:(NSInteger)condition;
- (BOOL)isLockedByCurrentThread;
@end

// The rest is GNUstep's.

/// It is told of each misuse. `stop` is YES when the thread waits for a lock that it holds.
typedef void NSLock_error_handler(id lock, SEL method, BOOL stop, NSString *message);
FOUNDATION_EXPORT NSLock_error_handler *_NSLock_error_handler;

/// A traced lock raises an exception where it would close a cycle of waits for traced locks.
@interface NSObject (GSTraceLocks)
/// Whether new locks are traced. Returns the earlier setting.
+ (BOOL)shouldCreateTraceableLocks:(BOOL)traces;
+ (NSLock *)tracedLock;
+ (NSRecursiveLock *)tracedRecursiveLock;
+ (NSCondition *)tracedCondition;
+ (NSConditionLock *)tracedConditionLockWithCondition:(NSInteger)condition;
@end

NS_ASSUME_NONNULL_END

#endif
