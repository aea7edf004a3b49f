// A message, or a call of a block, as an object.
#ifndef __NSInvocation_h_GNUSTEP_BASE_INCLUDE
#define __NSInvocation_h_GNUSTEP_BASE_INCLUDE

#import <Foundation/NSMethodSignature.h>

NS_ASSUME_NONNULL_BEGIN

@interface NSInvocation : NSObject

/// Every argument, and the result, begins as zero.
+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature;
@property (readonly, retain) NSMethodSignature *methodSignature;

/// From now on, retains the objects and copies the blocks and C strings among the values.
- (void)retainArguments;
@property (readonly) BOOL argumentsRetained;

@property (nullable, assign) id target;
@property SEL selector;

- (void)getReturnValue:(void *)location;
- (void)setReturnValue:(void *)location;
- (void)getArgument:(void *)location atIndex:(NSInteger)index;
- (void)setArgument:(void *)location atIndex:(NSInteger)index;

/// With a block's signature and the block as its target, calls the block.
- (void)invoke;
- (void)invokeWithTarget:(id)target;
- (void)invokeUsingIMP:(IMP)imp;

// GNUstep's own.
- (instancetype)initWithMethodSignature:(NSMethodSignature *)signature;
- (void)retainArgumentsIncludingTarget:(BOOL)includingTarget;
@property (readonly) BOOL targetRetained;
@property BOOL sendsToSuper;

@end

@interface NSInvocation (MacroSetup)
+ (id)_newProxyForInvocation:(id)target;
+ (id)_newProxyForMessage:(id)target;
+ (NSInvocation *)_returnInvocationAndDestroyProxy:(id)proxy;
@end

NS_ASSUME_NONNULL_END

#define GRAFT_CATCH_MESSAGE(proxy, ...) \
    ({ \
        id __catcher = proxy; \
        [__catcher __VA_ARGS__]; \
        [NSInvocation _returnInvocationAndDestroyProxy:__catcher]; \
    })

/// GNUstep's: the invocation of a message to an instance of the class, or to the target.
#define NS_INVOCATION(cls, ...) \
    GRAFT_CATCH_MESSAGE([NSInvocation _newProxyForInvocation:cls], __VA_ARGS__)
#define NS_MESSAGE(target, ...) \
    GRAFT_CATCH_MESSAGE([NSInvocation _newProxyForMessage:target], __VA_ARGS__)

#endif
