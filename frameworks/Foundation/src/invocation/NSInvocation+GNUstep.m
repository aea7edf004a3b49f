// What Base asks of an invocation: its form in archives and on a connection, and NS_MESSAGE.

#import <Foundation/NSCoder.h>
#import <objc/encoding.h>

#import "invocation/invocation.h"

// Room for any one value of the signature.
#define SCRATCH_FOR(signature, name) \
    _Alignas(16) char name[(signature)->plan->buffer_size + sizeof(void *)]; \
    memset(name, 0, sizeof name)

static const char *argument_type(NSMethodSignature *signature, NSUInteger index)
{
    return objc_skip_type_qualifiers([signature getArgumentTypeAtIndex:index]);
}

@implementation NSInvocation (GNUstepCoding)

- (void)encodeWithCoder:(NSCoder *)coder
{
    NSMethodSignature *signature = [self methodSignature];
    SCRATCH_FOR(signature, value);
    [coder encodeValueOfObjCType:@encode(char *) at:(void *)&signature->types];
    for (NSUInteger i = 0; i < [signature numberOfArguments]; i++) {
        [self getArgument:value atIndex:(NSInteger)i];
        if (*argument_type(signature, i) == _C_ID)
            [coder encodeObject:*(id *)value];
        else
            [coder encodeValueOfObjCType:argument_type(signature, i) at:value];
    }
    if ([signature methodReturnLength]) {
        [self getReturnValue:value];
        [coder encodeValueOfObjCType:@encode(BOOL) at:&(BOOL){YES}];
        [coder encodeValueOfObjCType:objc_skip_type_qualifiers([signature methodReturnType])
                                  at:value];
    }
}

// A coder hands over what it decodes.
static void decode_value(NSInvocation *self, NSCoder *coder, const char *type, NSInteger index)
{
    SCRATCH_FOR([self methodSignature], value);
    [coder decodeValueOfObjCType:type at:value];
    [self setArgument:value atIndex:index];
    if (*type == _C_ID)
        [*(id *)value release];
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    char *types = NULL;
    [coder decodeValueOfObjCType:@encode(char *) at:(void *)&types];
    NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:types];
    free(types);
    self = [self initWithMethodSignature:signature];
    [self retainArguments];
    for (NSUInteger i = 0; i < [signature numberOfArguments]; i++)
        decode_value(self, coder, argument_type(signature, i), (NSInteger)i);
    BOOL has_result = NO;
    if ([signature methodReturnLength])
        [coder decodeValueOfObjCType:@encode(BOOL) at:&has_result];
    if (has_result)
        decode_value(self, coder, objc_skip_type_qualifiers([signature methodReturnType]), -1);
    return self;
}

// Returns whether the reply will hold more than the result.
- (BOOL)encodeWithDistantCoder:(NSCoder *)coder passPointers:(BOOL)passPointers
{
    NSMethodSignature *signature = [self methodSignature];
    SCRATCH_FOR(signature, value);
    BOOL expects_more = NO;
    [coder encodeValueOfObjCType:@encode(char *) at:(void *)&signature->types];
    for (NSUInteger i = 0; i < [signature numberOfArguments]; i++) {
        const char *type = argument_type(signature, i);
        unsigned flags = objc_get_type_qualifiers([signature getArgumentTypeAtIndex:i]);
        unsigned direction = flags & _F_INOUT;
        bool is_pointer = *type == _C_PTR || *type == _C_CHARPTR;
        [self getArgument:value atIndex:(NSInteger)i];
        expects_more |= is_pointer && direction != _F_IN;
        if (is_pointer && direction == _F_OUT)
            continue;
        if (*type == _C_PTR && !passPointers)
            [coder encodeValueOfObjCType:type + 1 at:*(void **)value];
        else if (*type != _C_ID)
            [coder encodeValueOfObjCType:type at:value];
        else if (flags & _F_BYCOPY)
            [coder encodeBycopyObject:*(id *)value];
        else if (flags & _F_BYREF)
            [coder encodeByrefObject:*(id *)value];
        else
            [coder encodeObject:*(id *)value];
    }
    return expects_more;
}

@end

// It has as few methods as can be, so that every message is caught.
NS_ROOT_CLASS
@interface GraftMessageCatcher {
    Class isa;
  @public
    id target;
    bool sets_target;
    NSInvocation *caught;
}
@end

@implementation GraftMessageCatcher

+ (void)initialize
{
}

// Code under ARC holds on to it, but it is disposed of by hand.
- (id)retain
{
    return self;
}

- (oneway void)release
{
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    NSMethodSignature *signature = [target methodSignatureForSelector:selector];
    if (!sets_target && object_isClass(target))
        return [target instanceMethodSignatureForSelector:selector] ?: signature;
    return signature;
}

- (void)forwardInvocation:(NSInvocation *)invocation
{
    caught = invocation;
    [invocation setTarget:sets_target ? target : nil];
}

@end

static id make_catcher(id target, bool sets_target)
{
    GraftMessageCatcher *catcher = class_createInstance(objc_getClass("GraftMessageCatcher"), 0);
    catcher->target = target;
    catcher->sets_target = sets_target;
    return catcher;
}

@interface GraftCatcherOwner : NSObject {
  @public
    id catcher;
}
@end

@implementation GraftCatcherOwner

- (void)dealloc
{
    object_dispose(catcher);
    [super dealloc];
}

@end

@implementation NSInvocation (MacroSetup)

+ (id)_newProxyForInvocation:(id)target
{
    return make_catcher(target, false);
}

+ (id)_newProxyForMessage:(id)target
{
    return make_catcher(target, true);
}

// It goes with the pool, after the caller's last release.
+ (NSInvocation *)_returnInvocationAndDestroyProxy:(id)proxy
{
    GraftCatcherOwner *owner = [[GraftCatcherOwner new] autorelease];
    owner->catcher = proxy;
    return ((GraftMessageCatcher *)proxy)->caught;
}

@end
