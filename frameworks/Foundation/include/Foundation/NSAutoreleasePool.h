// An autorelease pool as an object. These and @autoreleasepool blocks are one stack.
#ifndef __NSAutoreleasePool_h_GNUSTEP_BASE_INCLUDE
#define __NSAutoreleasePool_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSObject.h>

NS_ASSUME_NONNULL_BEGIN

NS_AUTOMATED_REFCOUNT_UNAVAILABLE
@interface NSAutoreleasePool : NSObject
+ (void)addObject:(id)object;
- (void)addObject:(id)object;
- (void)drain;

/// Prints the calling thread's pools on the standard error.
+ (void)showPools;
@end

NS_AUTOMATED_REFCOUNT_UNAVAILABLE
@interface NSAutoreleasePool (GNUstep)
/// The innermost one of the calling thread.
+ (nullable id)currentPool;

/// Releases what the pool holds, and keeps the pool.
- (void)emptyPool;

/// These count in all pools of the calling thread.
- (unsigned)autoreleaseCount;
- (unsigned)autoreleaseCountForObject:(id)object;
+ (unsigned)autoreleaseCountForObject:(id)object;

/// With NO, -addObject: adds nothing. Past the threshold, it raises.
+ (void)enableRelease:(BOOL)enabled;
+ (void)setPoolCountThreshold:(unsigned)count;

/// No pool is cached, so there is none to free.
+ (void)freeCache;
@end

NS_ASSUME_NONNULL_END

#endif
