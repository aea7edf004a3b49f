// Foundation's part of the root class, which is the runtime's.
//
// Nothing here may override a method that counts references, allocates or tells an object's class:
// the runtime would then have to send those messages to every object in the process.

#import <Foundation/NSException.h>
#import <Foundation/NSInvocation.h>
#import <Foundation/NSProxy.h>
#import <Foundation/NSString.h>
#import <objc/runtime.h>

#import "invocation/invocation.h"
#import "root/root.h"

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

double NSFoundationVersionNumber = 1673.126;

NSString *root_description(id object)
{
    return [NSString stringWithFormat:@"<%s: %p>", class_getName([object class]), object];
}

// A protocol that the class adopts may know a method that the class does not implement.
static const char *types_in_protocols(Class cls, SEL selector, BOOL of_instances)
{
    const char *types = NULL;
    for (; cls && !types; cls = class_getSuperclass(cls)) {
        unsigned count;
        Protocol **protocols = class_copyProtocolList(cls, &count);
        for (unsigned i = 0; i < 2 * count && !types; i++)
            types = protocol_getMethodDescription(protocols[i / 2], selector, i % 2, of_instances)
                        .types;
        free(protocols);
    }
    return types;
}

NSMethodSignature *root_signature(Class cls, SEL selector)
{
    if (!selector)
        return nil;
    Method method = class_getInstanceMethod(cls, selector);
    const char *types = method ? method_getTypeEncoding(method)
                               : types_in_protocols(cls, selector, !class_isMetaClass(cls));
    return types && *types ? signature_for_types(types) : nil;
}

void root_raise_unrecognized(id receiver, SEL selector)
{
    bool is_class = object_isClass(receiver);
    [NSException raise:NSInvalidArgumentException
                format:@"%c[%s %s]: unrecognized selector sent to %s %p", is_class ? '+' : '-',
                       object_getClassName(receiver), sel_getName(selector),
                       is_class ? "class" : "instance", receiver];
    abort();
}

@implementation NSObject (Foundation)

- (NSString *)description
{
    return root_description(self);
}

+ (NSString *)description
{
    return NSStringFromClass(self);
}

- (NSZone *)zone
{
    return NSDefaultMallocZone();
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return root_signature(object_getClass(self), selector);
}

+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return root_signature(object_getClass(self), selector);
}

+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector
{
    return root_signature(self, selector);
}

- (void)doesNotRecognizeSelector:(SEL)selector
{
    root_raise_unrecognized(self, selector);
}

+ (void)doesNotRecognizeSelector:(SEL)selector
{
    root_raise_unrecognized(self, selector);
}

@end

@implementation NSObject (NSClassName)

- (NSString *)className
{
    return NSStringFromClass([self class]);
}

@end

@implementation NSObject (NSCoderMethods)

+ (NSInteger)version
{
    return class_getVersion(self);
}

+ (void)setVersion:(NSInteger)version
{
    class_setVersion(self, (int)version);
}

- (Class)classForCoder
{
    return [self class];
}

- (Class)classForArchiver
{
    return [self classForCoder];
}

- (id)replacementObjectForCoder:(NSCoder *)coder
{
    return self;
}

- (id)replacementObjectForArchiver:(NSArchiver *)archiver
{
    return [self replacementObjectForCoder:(NSCoder *)archiver];
}

- (id)awakeAfterUsingCoder:(NSCoder *)coder
{
    return self;
}

@end

@interface GraftContentAccessingProxy : NSProxy {
  @public
    id<NSObject, NSDiscardableContent> target;
}
@end

@implementation GraftContentAccessingProxy

- (void)dealloc
{
    [target endContentAccess];
    [target release];
    [super dealloc];
}

- (id)forwardingTargetForSelector:(SEL)selector
{
    return target;
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [(id)target methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation
{
    [invocation invokeWithTarget:target];
}

@end

@implementation NSObject (NSDiscardableContentProxy)

- (id)autoContentAccessingProxy
{
    id content = self;
    if (![self conformsToProtocol:@protocol(NSDiscardableContent)] || ![content beginContentAccess])
        return nil;
    GraftContentAccessingProxy *proxy = [GraftContentAccessingProxy alloc];
    proxy->target = [content retain];
    return [proxy autorelease];
}

@end

// Blocks can be copied, and code asks before it tries.
@interface NSBlock : NSObject
@end

@interface NSBlock (Foundation) <NSCopying>
@end

#pragma clang diagnostic ignored "-Wprotocol"
@implementation NSBlock (Foundation)
@end
