// The methods of <GraftFoundation/MacMethods.h>, in terms of those that Base has.

#import <Foundation/NSKeyValueObserving.h>
#import <GraftFoundation/MacMethods.h>

@implementation NSObject (GraftMacMethods)

- (NSString *)debugDescription
{
    return [self description];
}

+ (NSString *)debugDescription
{
    return [self description];
}

@end

@implementation NSProxy (GraftMacMethods)

- (NSString *)debugDescription
{
    return [self description];
}

@end

#ifdef GRAFT_FOUNDATION_BACKPORTS

@implementation NSObject (GraftBackports)

- (void)removeObserver:(NSObject *)observer forKeyPath:(NSString *)keyPath context:(void *)context
{
    [self removeObserver:observer forKeyPath:keyPath];
}

@end

@implementation NSThread (GraftBackports)

+ (void)graft_runBlock:(void (^)(void))block
{
    block();
}

+ (void)detachNewThreadWithBlock:(void (^)(void))block
{
    NSThread *thread = [[self alloc] initWithBlock:block];
    [thread start];
    [thread release];
}

- (instancetype)initWithBlock:(void (^)(void))block
{
    id copy = [block copy];
    self = [self initWithTarget:[NSThread class] selector:@selector(graft_runBlock:) object:copy];
    [copy release];
    return self;
}

@end

#endif
