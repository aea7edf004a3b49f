// A message as an object: the values of a call plan, in a buffer that is usually inside it.

#import <Block_private.h>
#import <Foundation/NSException.h>
#import <Foundation/NSString.h>
#import <objc/message.h>
#import <objc/runtime.h>

#import "invocation/invocation.h"
#import "invocation/type_shape.h"

enum { RESULT = 0, TARGET = 1, SELECTOR = 2 };

@implementation NSInvocation {
    NSMethodSignature *signature;
    char *buffer;
    // Once the arguments are retained, what we own for each value: an object, or a C string.
    void **owned;
    bool retains_target;
    bool sends_to_super;
    char small_buffer[72];
}

static const call_plan_t *plan_of(NSInvocation *self)
{
    if (__builtin_expect(!self->signature, 0))
        [NSException raise:NSInvalidArgumentException
                    format:@"An NSInvocation must be made by +invocationWithMethodSignature:"];
    return self->signature->plan;
}

static NSInvocation *set_up(NSInvocation *self, NSMethodSignature *signature)
{
    size_t size = signature->plan->buffer_size;
    char *aligned = __builtin_align_up(&self->small_buffer[0], 16);
    bool fits = aligned + size <= self->small_buffer + sizeof self->small_buffer;
    self->buffer = fits ? aligned : allocate_or_raise(size);
    self->signature = signature;
    return self;
}

NSInvocation *invocation_create(NSMethodSignature *signature, char **buffer)
{
    NSInvocation *invocation = set_up([[NSInvocation alloc] autorelease], signature);
    *buffer = invocation->buffer;
    return invocation;
}

static NSMethodSignature *checked_signature(NSMethodSignature *signature)
{
    if (!signature)
        [NSException raise:NSInvalidArgumentException
                    format:@"+[NSInvocation invocationWithMethodSignature:]: method signature "
                           @"argument cannot be nil"];
    return signature_made_ours(signature);
}

+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature
{
    return set_up([[self alloc] autorelease], checked_signature(signature));
}

- (instancetype)initWithMethodSignature:(NSMethodSignature *)given
{
    return set_up(self, checked_signature(given));
}

- (NSMethodSignature *)methodSignature
{
    return signature;
}

// MARK: Owning the values

static const char *bare_type(NSInvocation *self, size_t index)
{
    const char *type = plan_of(self)->values[index].type;
    return type + strspn(type, TYPE_QUALIFIERS);
}

static void **address_of(NSInvocation *self, size_t index)
{
    return (void **)(self->buffer + plan_of(self)->values[index].offset);
}

static bool is_block(id object)
{
    extern struct objc_class block_class __asm__("OBJC_CLASS_$_NSBlock");
    Class cls = object_getClass(object);
    while (cls && cls != (Class)&block_class)
        cls = class_getSuperclass(cls);
    return cls != Nil;
}

// The earlier object is only autoreleased, since whoever read it from here did not retain it.
static void own_value(NSInvocation *self, size_t index)
{
    const char *type = bare_type(self, index);
    void **value = address_of(self, index);
    void *earlier = self->owned[index];
    if (*type == _C_CHARPTR) {
        if (*value && *value != earlier) {
            self->owned[index] = *value = strdup(*value);
            free(earlier);
        }
    } else if ((*type == _C_ID || *type == _C_CLASS) && (index != TARGET || self->retains_target)) {
        if (is_block(*value))
            self->owned[index] = *value = [(id)*value copy];
        else
            self->owned[index] = [(id)*value retain];
        [(id)earlier autorelease];
    }
}

- (void)retainArgumentsIncludingTarget:(BOOL)includingTarget
{
    size_t count = plan_of(self)->argument_count + 1;
    bool gains_target = includingTarget && !retains_target && count > TARGET;
    retains_target |= includingTarget;
    if (!owned) {
        owned = (void **)allocate_or_raise(count * sizeof *owned);
        for (size_t i = 0; i < count; i++)
            own_value(self, i);
    } else if (gains_target) {
        own_value(self, TARGET);
    }
}

- (void)retainArguments
{
    [self retainArgumentsIncludingTarget:YES];
}

- (BOOL)argumentsRetained
{
    return owned != NULL;
}

- (BOOL)targetRetained
{
    return retains_target;
}

- (void)dealloc
{
    for (size_t i = 0; owned && i <= signature->plan->argument_count; i++) {
        if (*bare_type(self, i) == _C_CHARPTR)
            free(owned[i]);
        else
            [(id)owned[i] release];
    }
    if (owned)
        free((void *)owned);
    if ((uintptr_t)buffer - (uintptr_t)small_buffer >= sizeof small_buffer)
        free(buffer);
    [super dealloc];
}

// MARK: Values

// The result is argument -1.
static const call_value_t *value_at(NSInvocation *self, SEL caller, NSInteger index,
                                    const void *location)
{
    const call_plan_t *plan = plan_of(self);
    if (index < -1 || index >= (NSInteger)plan->argument_count)
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSInvocation %s]: index (%ld) out of bounds [-1, %ld]",
                           sel_getName(caller), index, (long)plan->argument_count - 1];
    if (!location && plan->values[index + 1].size)
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSInvocation %s]: NULL address argument", sel_getName(caller)];
    return &plan->values[index + 1];
}

static void copy_value(void *to, const void *from, size_t size)
{
    if (size == sizeof(void *))
        memcpy(to, from, sizeof(void *));
    else if (size)
        memcpy(to, from, size);
}

static void get_value(NSInvocation *self, SEL caller, NSInteger index, void *location)
{
    const call_value_t *value = value_at(self, caller, index, location);
    copy_value(location, self->buffer + value->offset, value->size);
}

static void set_value(NSInvocation *self, SEL caller, NSInteger index, const void *location)
{
    const call_value_t *value = value_at(self, caller, index, location);
    copy_value(self->buffer + value->offset, location, value->size);
    if (index == -1)
        call_plan_widen_result(self->signature->plan, self->buffer);
    if (self->owned)
        own_value(self, (size_t)(index + 1));
}

- (void)getArgument:(void *)location atIndex:(NSInteger)index
{
    get_value(self, _cmd, index, location);
}

- (void)setArgument:(void *)location atIndex:(NSInteger)index
{
    set_value(self, _cmd, index, location);
}

- (void)getReturnValue:(void *)location
{
    get_value(self, _cmd, -1, location);
}

- (void)setReturnValue:(void *)location
{
    set_value(self, _cmd, -1, location);
}

// The target and the selector are pointers, whatever a signature may claim.
static void **pointer_at(NSInvocation *self, SEL caller, size_t index)
{
    const call_value_t *value = value_at(self, caller, (NSInteger)index - 1, self);
    if (!value->size)
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSInvocation %s]: argument %zu of '%s' is void", sel_getName(caller),
                           index - 1, self->signature->types];
    return (void **)(self->buffer + value->offset);
}

- (id)target
{
    return *pointer_at(self, _cmd, TARGET);
}

- (void)setTarget:(id)target
{
    *pointer_at(self, _cmd, TARGET) = target;
    if (owned)
        own_value(self, TARGET);
}

- (SEL)selector
{
    return *pointer_at(self, _cmd, SELECTOR);
}

- (void)setSelector:(SEL)selector
{
    *pointer_at(self, _cmd, SELECTOR) = selector;
}

// MARK: Invoking

static void call(NSInvocation *self, IMP function)
{
    call_plan_invoke(self->signature->plan, self->buffer, (call_function_t)function);
    if (self->owned)
        own_value(self, RESULT);
}

- (void)invoke
{
    id target = *pointer_at(self, _cmd, TARGET);
    if (!target) {
        memset(buffer, 0, __builtin_align_up(signature->plan->values[RESULT].size, sizeof(void *)));
    } else if (!signature->is_of_method && is_block(target)) {
        call(self, (IMP)((struct Block_layout *)target)->invoke);
    } else if (!sends_to_super) {
        if (!*pointer_at(self, _cmd, SELECTOR))
            [target doesNotRecognizeSelector:NULL];
        call(self, (IMP)messenger_for(signature->plan));
    } else {
        Class superclass = class_getSuperclass(object_getClass(target));
        Method method = class_getInstanceMethod(superclass, [self selector]);
        if (!method)
            [target doesNotRecognizeSelector:[self selector]];
        call(self, method_getImplementation(method));
    }
}

- (void)invokeWithTarget:(id)target
{
    [self setTarget:target];
    [self invoke];
}

- (void)invokeUsingIMP:(IMP)imp
{
    plan_of(self);
    call(self, imp);
}

- (BOOL)sendsToSuper
{
    return sends_to_super;
}

- (void)setSendsToSuper:(BOOL)flag
{
    sends_to_super = flag;
}

- (NSString *)debugDescription
{
    NSMutableString *text = [NSMutableString stringWithString:[self description]];
    for (size_t i = 0; signature && i <= signature->plan->argument_count; i++) {
        const call_value_t *value = &signature->plan->values[i];
        uintptr_t word = 0;
        copy_value(&word, buffer + value->offset, MIN(value->size, sizeof word));
        if (i == RESULT)
            [text appendFormat:@"\nreturn value: {%s} %#lx", value->type, word];
        else if (i == SELECTOR && signature->is_of_method)
            [text appendFormat:@"\nselector: {:} %s", sel_getName((SEL)word)];
        else
            [text appendFormat:@"\nargument %zu: {%s} %#lx", i - 1, value->type, word];
    }
    return text;
}

@end
