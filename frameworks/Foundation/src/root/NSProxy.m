// The other root class, for objects that stand in for others. Its instances have few methods, so
// that nearly every message is forwarded. The class itself behaves like any other.

#import <Foundation/NSDistantObject.h>
#import <Foundation/NSException.h>
#import <Foundation/NSInvocation.h>
#import <Foundation/NSPortCoder.h>
#import <Foundation/NSProxy.h>
#import <Foundation/NSString.h>
#import <objc/message.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>

#import "root/root.h"

// Asks the object behind the proxy a question that takes one pointer.
static BOOL ask_through(NSProxy *proxy, SEL selector, void *argument)
{
    NSMethodSignature *signature =
        [proxy methodSignatureForSelector:selector] ?: root_signature([NSObject class], selector);
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    [invocation setTarget:proxy];
    [invocation setSelector:selector];
    if ([signature numberOfArguments] > 2)
        [invocation setArgument:(void *)&argument atIndex:2];
    [proxy forwardInvocation:invocation];
    BOOL answer[sizeof(long)] = {NO};
    if ([signature methodReturnLength] <= sizeof answer)
        [invocation getReturnValue:answer];
    return answer[0];
}

static void raise_abstract(SEL method, SEL argument)
{
    [NSException raise:NSInvalidArgumentException
                format:@"*** -[NSProxy %s%s] called!", sel_getName(method),
                       argument ? sel_getName(argument) : ""];
}

static bool descends_from(Class cls, Class ancestor)
{
    while (cls && cls != ancestor)
        cls = class_getSuperclass(cls);
    return cls != Nil;
}

@implementation NSProxy

// These two tell the runtime that it may allocate and count without a message.
+ (void)_TrivialAllocInit
{
}
- (void)_ARCCompliantRetainRelease
{
}

// MARK: An instance

+ (id)alloc
{
    return _objc_rootAlloc(self);
}
+ (id)allocWithZone:(NSZone *)zone
{
    return _objc_rootAllocWithZone(self, zone);
}
- (void)dealloc
{
    NSDeallocateObject(self);
}
- (instancetype)retain
{
    return _objc_rootRetain(self);
}
- (oneway void)release
{
    _objc_rootRelease(self);
}
- (instancetype)autorelease
{
    return _objc_rootAutorelease(self);
}
- (NSUInteger)retainCount
{
    return _objc_rootRetainCount(self);
}
- (BOOL)allowsWeakReference
{
    return !_objc_rootIsDeallocating(self);
}
- (BOOL)retainWeakReference
{
    return _objc_rootTryRetain(self);
}
- (NSZone *)zone
{
    return NSDefaultMallocZone();
}

- (instancetype)self
{
    return self;
}
- (Class)class
{
    return object_getClass(self);
}
- (Class)superclass
{
    return class_getSuperclass([self class]);
}
- (BOOL)isProxy
{
    return YES;
}
- (NSUInteger)hash
{
    return (NSUInteger)self;
}
- (BOOL)isEqual:(id)object
{
    return self == object;
}
- (NSString *)description
{
    return root_description(self);
}
- (NSString *)debugDescription
{
    return [self description];
}

- (id)performSelector:(SEL)selector
{
    return ((id(*)(id, SEL))objc_msgSend)(self, selector);
}
- (id)performSelector:(SEL)selector withObject:(id)object
{
    return ((id(*)(id, SEL, id))objc_msgSend)(self, selector, object);
}
- (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second
{
    return ((id(*)(id, SEL, id, id))objc_msgSend)(self, selector, first, second);
}

// Base calls methods through this. The function of the object behind would get the wrong receiver.
- (IMP)methodForSelector:(SEL)selector
{
    return class_getMethodImplementation(object_getClass(self), selector);
}

// MARK: What is forwarded

- (BOOL)isKindOfClass:(Class)cls
{
    return ask_through(self, _cmd, cls);
}
- (BOOL)isMemberOfClass:(Class)cls
{
    return ask_through(self, _cmd, cls);
}
- (BOOL)conformsToProtocol:(Protocol *)protocol
{
    return ask_through(self, _cmd, protocol);
}
- (BOOL)respondsToSelector:(SEL)selector
{
    return ask_through(self, _cmd, selector);
}

- (id)forwardingTargetForSelector:(SEL)selector
{
    return nil;
}
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    raise_abstract(_cmd, NULL);
    return nil;
}
- (void)forwardInvocation:(NSInvocation *)invocation
{
    raise_abstract(_cmd, NULL);
}
- (void)doesNotRecognizeSelector:(SEL)selector
{
    raise_abstract(_cmd, selector);
}

// MARK: Distributed objects

- (id)replacementObjectForPortCoder:(NSPortCoder *)coder
{
    return [NSDistantObject proxyWithLocal:self connection:[coder connection]];
}
- (id)awakeAfterUsingCoder:(NSCoder *)coder
{
    return self;
}

// MARK: The class, where the methods above would not do for it

+ (void)initialize
{
}
+ (id)retain
{
    return self;
}
+ (oneway void)release
{
}
+ (id)autorelease
{
    return self;
}
+ (NSUInteger)retainCount
{
    return NSUIntegerMax;
}
+ (BOOL)allowsWeakReference
{
    return YES;
}
+ (BOOL)retainWeakReference
{
    return YES;
}
+ (id)copy
{
    return self;
}
+ (id)copyWithZone:(NSZone *)zone
{
    return self;
}
+ (Class)class
{
    return self;
}
+ (BOOL)isProxy
{
    return NO;
}
+ (NSString *)description
{
    return NSStringFromClass(self);
}
+ (BOOL)isKindOfClass:(Class)cls
{
    return descends_from(object_getClass(self), cls);
}
+ (BOOL)isMemberOfClass:(Class)cls
{
    return object_getClass(self) == cls;
}
+ (BOOL)isSubclassOfClass:(Class)cls
{
    return descends_from(self, cls);
}
+ (BOOL)conformsToProtocol:(Protocol *)protocol
{
    return class_conformsToProtocol(self, protocol) ||
           [class_getSuperclass(self) conformsToProtocol:protocol];
}
+ (BOOL)respondsToSelector:(SEL)selector
{
    return class_respondsToSelector(object_getClass(self), selector);
}
+ (BOOL)instancesRespondToSelector:(SEL)selector
{
    return class_respondsToSelector(self, selector);
}
+ (IMP)instanceMethodForSelector:(SEL)selector
{
    return class_getMethodImplementation(self, selector);
}
+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return root_signature(object_getClass(self), selector);
}
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector
{
    return root_signature(self, selector);
}
+ (BOOL)resolveClassMethod:(SEL)selector
{
    return NO;
}
+ (BOOL)resolveInstanceMethod:(SEL)selector
{
    return NO;
}
+ (void)forwardInvocation:(NSInvocation *)invocation
{
    [self doesNotRecognizeSelector:[invocation selector]];
}
+ (void)doesNotRecognizeSelector:(SEL)selector
{
    root_raise_unrecognized(self, selector);
}

@end
