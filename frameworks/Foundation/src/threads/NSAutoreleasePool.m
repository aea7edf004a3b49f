// A pool object pushes one of the runtime's pools, and is the first object in it. So it is released
// last, also when an outer pool takes it away without a word, as after an exception.

#import <Foundation/NSAutoreleasePool.h>
#import <Foundation/NSString.h>
#include <limits.h>
#import <objc/objc-arc.h>
#import <objc/objc-internal.h>

#import "support/errors.h"

static _Thread_local NSAutoreleasePool *innermost;
static BOOL is_enabled = YES;
static unsigned threshold = UINT_MAX;

@interface NSAutoreleasePool () {
  @private
    NSAutoreleasePool *_outer;
    void *_token; // NULL while it is popped.
}
@end

@implementation NSAutoreleasePool

static void push(NSAutoreleasePool *pool)
{
    pool->_token = objc_autoreleasePoolPush();
    _objc_rootAutorelease(pool);
}

static void pop(NSAutoreleasePool *pool)
{
    void *token = pool->_token;
    pool->_token = NULL;
    objc_autoreleasePoolPop(token);
}

- (instancetype)init
{
    _outer = innermost;
    innermost = self;
    push(self);
    return self;
}

- (oneway void)release
{
    if (_token)
        [self dealloc];
}

- (void)drain
{
    [self release];
}

- (void)dealloc
{
    if (_token) {
        pop(self);
        innermost = _outer;
    }
    [super dealloc];
}

- (instancetype)retain
{
    raise_in_method(NSInvalidArgumentException, self, _cmd, @"Cannot retain an autorelease pool");
}

- (instancetype)autorelease
{
    raise_in_method(NSInvalidArgumentException, self, _cmd,
                    @"Cannot autorelease an autorelease pool");
}

+ (void)addObject:(id)object
{
    if (threshold != UINT_MAX && objc_arc_autorelease_count_np() >= threshold)
        raise_in_method(NSGenericException, self, _cmd, @"count threshold exceeded");
    if (object && is_enabled)
        _objc_rootAutorelease(object);
}

- (void)addObject:(id)object
{
    [NSAutoreleasePool addObject:object];
}

+ (void)showPools
{
    _objc_autoreleasePoolPrint();
}

// Base's clean-up at exit sends this. A thread's pools need nothing more.
+ (void)_endThread:(id)thread
{
}

@end

@implementation NSAutoreleasePool (GNUstep)

+ (id)currentPool
{
    return innermost;
}

- (void)emptyPool
{
    pop(self);
    push(self);
}

- (unsigned)autoreleaseCount
{
    unsigned long count = objc_arc_autorelease_count_np();
    for (NSAutoreleasePool *pool = innermost; pool; pool = pool->_outer)
        count--;
    return (unsigned)count;
}

- (unsigned)autoreleaseCountForObject:(id)object
{
    return [NSAutoreleasePool autoreleaseCountForObject:object];
}

+ (unsigned)autoreleaseCountForObject:(id)object
{
    return (unsigned)objc_arc_autorelease_count_for_object_np(object);
}

+ (void)enableRelease:(BOOL)enabled
{
    is_enabled = enabled;
}

+ (void)setPoolCountThreshold:(unsigned)count
{
    threshold = count;
}

+ (void)freeCache
{
}

@end
