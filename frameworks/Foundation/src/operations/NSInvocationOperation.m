// An operation that sends one message, and keeps its result or its exception.

#import "pooled_memory.h"
#import <Foundation/NSData.h>
#import <Foundation/NSInvocation.h>
#import <Foundation/NSMethodSignature.h>
#import <Foundation/NSOperation.h>
#import <Foundation/NSValue.h>
#include <string.h>

@implementation NSInvocationOperation {
    id _exception;
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation
{
    self = [super init];
    [invocation retainArguments];
    _invocation = [invocation retain];
    return self;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)object
{
    NSMethodSignature *signature = [target methodSignatureForSelector:selector];
    if (!signature || signature.numberOfArguments > 3) {
        [self release];
        return nil;
    }
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.target = target;
    invocation.selector = selector;
    if (signature.numberOfArguments == 3)
        [invocation setArgument:&object atIndex:2];
    return [self initWithInvocation:invocation];
}

- (void)dealloc
{
    [_invocation release];
    [_exception release];
    [super dealloc];
}

- (void)main
{
    @try {
        [_invocation invoke];
    } @catch (id exception) {
        _exception = [exception retain];
    }
}

- (id)result
{
    if (!self.isFinished)
        return nil;
    if (_exception)
        @throw _exception;
    if (self.isCancelled)
        [NSException raise:NSInvocationOperationCancelledException
                    format:@"The operation was cancelled"];
    NSMethodSignature *signature = _invocation.methodSignature;
    const char *type = signature.methodReturnType;
    type += strspn(type, "rnNoORV");
    if (*type == 'v')
        [NSException raise:NSInvocationOperationVoidResultException
                    format:@"The operation's method returns nothing"];
    void *result = pooled_memory(signature.methodReturnLength);
    [_invocation getReturnValue:result];
    return *type == '@' || *type == '#' ? *(id *)result
                                        : [NSValue valueWithBytes:result objCType:type];
}

@end
