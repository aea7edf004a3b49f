// The root class. Foundation adds categories to it. It is a library of its own, so that a program
// can bring another.
//
// The runtime skips many of these messages, and does what they would: see class/shortcuts.h. A
// class is an object too, and has its own form of each such method.
#import <objc/NSObject.h>

#import <limits.h>
#import <objc/objc-internal.h>

#import "base/log.h"
#import "cache/cache.h"
#import "class/shortcuts.h"
#import "dispatch/forward.h"

#pragma clang diagnostic ignored "-Wunused-parameter"
#pragma clang diagnostic ignored "-Wdeprecated-implementations"

@protocol Copying
- (id)copyWithZone:(struct _NSZone *)zone;
- (id)mutableCopyWithZone:(struct _NSZone *)zone;
@end

// What `[object class]` answers.
static Class claimed_class(id object) { return class_with_standard_core(object) ?: [object class]; }

static NOINLINE BOOL responds_slowly(id object, SEL sel)
{
    return class_respondsToSelector(claimed_class(object), sel);
}

static BOOL conforms(Class cls, Protocol *protocol)
{
    while (cls && !class_conformsToProtocol(cls, protocol))
        cls = class_superclass(cls);
    return cls != Nil;
}

static SEL checked(id receiver, SEL sel)
{
    if (!sel)
        [receiver doesNotRecognizeSelector:sel];
    return sel;
}

static _Noreturn void need_foundation(id receiver, SEL sel)
{
    _graft_fatal("%c[%s %s]: not available without Foundation",
                 object_isClass(receiver) ? '+' : '-', object_getClassName(receiver),
                 sel_getName(sel));
}

@implementation NSObject

// MARK: The class's life

+ (void)load
{
}
+ (void)initialize
{
}

// MARK: An object's life

+ (id)alloc
{
    return _objc_rootAlloc(self);
}
+ (id)allocWithZone:(struct _NSZone *)zone
{
    return _objc_rootAllocWithZone(self, zone);
}
+ (id)new
{
    return objc_alloc_init(self);
}
- (id)init
{
    return self;
}
- (void)dealloc
{
    _objc_rootDealloc(self);
}
- (void)finalize
{
}
- (struct _NSZone *)zone
{
    return NULL;
}

+ (id)init
{
    return self;
}
+ (void)dealloc
{
}

- (id)copy
{
    return [(id<Copying>)self copyWithZone:NULL];
}
- (id)mutableCopy
{
    return [(id<Copying>)self mutableCopyWithZone:NULL];
}

+ (id)copy
{
    return self;
}
+ (id)mutableCopy
{
    return self;
}
+ (id)copyWithZone:(struct _NSZone *)zone
{
    return self;
}
+ (id)mutableCopyWithZone:(struct _NSZone *)zone
{
    return self;
}

// MARK: References

- (id)retain
{
    return _objc_rootRetain(self);
}
- (oneway void)release
{
    _objc_rootRelease(self);
}
- (id)autorelease
{
    return _objc_rootAutorelease(self);
}
- (NSUInteger)retainCount
{
    return _objc_rootRetainCount(self);
}
- (BOOL)_tryRetain
{
    return _objc_rootTryRetain(self);
}
- (BOOL)_isDeallocating
{
    return _objc_rootIsDeallocating(self);
}
- (BOOL)allowsWeakReference
{
    return ![self _isDeallocating];
}
- (BOOL)retainWeakReference
{
    return [self _tryRetain];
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
    return ULONG_MAX;
}
+ (BOOL)_tryRetain
{
    return YES;
}
+ (BOOL)_isDeallocating
{
    return NO;
}
+ (BOOL)allowsWeakReference
{
    return YES;
}
+ (BOOL)retainWeakReference
{
    return YES;
}

// MARK: Identity

- (id)self
{
    return self;
}
- (Class)class
{
    return object_getClass(self);
}
- (Class)superclass
{
    return class_getSuperclass(claimed_class(self));
}
- (BOOL)isMemberOfClass:(Class)aClass
{
    return claimed_class(self) == aClass;
}
- (BOOL)isKindOfClass:(Class)aClass
{
    return class_inherits_from(claimed_class(self), aClass);
}
- (BOOL)conformsToProtocol:(Protocol *)aProtocol
{
    return conforms(claimed_class(self), aProtocol);
}
- (BOOL)isEqual:(id)object
{
    return self == object;
}
- (NSUInteger)hash
{
    return (NSUInteger)self;
}
- (BOOL)isProxy
{
    return NO;
}
- (NSString *)description
{
    return nil;
}
- (NSString *)debugDescription
{
    return [self description];
}

+ (id)self
{
    return self;
}
+ (Class)class
{
    return self;
}
+ (Class)superclass
{
    return class_getSuperclass(self);
}
+ (BOOL)isMemberOfClass:(Class)aClass
{
    return object_getClass(self) == aClass;
}
+ (BOOL)isKindOfClass:(Class)aClass
{
    return class_inherits_from(object_getClass(self), aClass);
}
+ (BOOL)isSubclassOfClass:(Class)aClass
{
    return class_inherits_from(self, aClass);
}
+ (BOOL)conformsToProtocol:(Protocol *)protocol
{
    return conforms(self, protocol);
}
+ (BOOL)isEqual:(id)object
{
    return self == object;
}
+ (NSUInteger)hash
{
    return (NSUInteger)self;
}
+ (BOOL)isProxy
{
    return NO;
}
+ (NSString *)description
{
    return nil;
}
+ (NSString *)debugDescription
{
    return [self description];
}

// MARK: Messages

- (BOOL)respondsToSelector:(SEL)aSelector
{
    Class cls = class_with_standard_core(self);
    const method_t *cached = likely(cls) ? cache_find(cls, aSelector) : NULL;
    return likely(cached) ? !cache_is_miss(cached) : responds_slowly(self, aSelector);
}
+ (BOOL)respondsToSelector:(SEL)aSelector
{
    return class_respondsToSelector(object_getClass(self), aSelector);
}
+ (BOOL)instancesRespondToSelector:(SEL)aSelector
{
    return class_respondsToSelector(self, aSelector);
}

- (IMP)methodForSelector:(SEL)aSelector
{
    return object_getMethodImplementation(self, checked(self, aSelector));
}

+ (IMP)instanceMethodForSelector:(SEL)aSelector
{
    return class_getMethodImplementation(self, checked(self, aSelector));
}

- (id)performSelector:(SEL)aSelector
{
    return ((id(*)(id, SEL))objc_msgSend)(self, checked(self, aSelector));
}

- (id)performSelector:(SEL)aSelector withObject:(id)object
{
    return ((id(*)(id, SEL, id))objc_msgSend)(self, checked(self, aSelector), object);
}

- (id)performSelector:(SEL)aSelector withObject:(id)object1 withObject:(id)object2
{
    return ((id(*)(id, SEL, id, id))objc_msgSend)(self, checked(self, aSelector), object1, object2);
}

// MARK: Messages that have no method

+ (BOOL)resolveClassMethod:(SEL)sel
{
    return NO;
}
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    return NO;
}

- (id)forwardingTargetForSelector:(SEL)aSelector
{
    return nil;
}
+ (id)forwardingTargetForSelector:(SEL)aSelector
{
    return nil;
}

- (void)doesNotRecognizeSelector:(SEL)aSelector
{
    _graft_unrecognizedSelector(self, aSelector, "");
}
+ (void)doesNotRecognizeSelector:(SEL)aSelector
{
    _graft_unrecognizedSelector(self, aSelector, "");
}

- (void)forwardInvocation:(NSInvocation *)anInvocation
{
    [self doesNotRecognizeSelector:((SEL(*)(id, SEL))objc_msgSend)(anInvocation,
                                                                   @selector(selector))];
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)aSelector
{
    need_foundation(self, _cmd);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)aSelector
{
    need_foundation(self, _cmd);
}

// The default forward handler asks this for another receiver. The runtime also knows us by it.
+ (id)_graftTargetFor:(id)receiver selector:(SEL)sel
{
    id target = [receiver forwardingTargetForSelector:sel];
    if (!target || target == receiver)
        [receiver doesNotRecognizeSelector:sel];
    return target;
}

@end
