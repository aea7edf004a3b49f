// A signature is parsed once. There is one object for each text, and it lives for good.

#import <Foundation/NSException.h>
#import <Foundation/NSString.h>
#import <objc/runtime.h>

#import "invocation/invocation.h"
#import "invocation/type_shape.h"

typedef struct {
    memo_entry_t header;
    NSMethodSignature *signature;
    char types[];
} known_signature_t;

static memo_t known_signatures;
static Class signature_class;

static bool has_types(const void *entry, const void *types)
{
    return strcmp(((const known_signature_t *)entry)->types, types) == 0;
}

static __attribute__((noinline)) known_signature_t *learn_signature(const char *types, size_t hash)
{
    call_plan_t *plan = call_plan_create(types);
    if (!plan)
        [NSException raise:NSInvalidArgumentException
                    format:@"+[NSMethodSignature signatureWithObjCTypes:]: unsupported type "
                           @"encoding '%s', or arguments of more than %d bytes",
                           types, CALL_MAX_STACK];
    size_t size = strlen(types) + 1;
    known_signature_t *known = allocate_or_raise(sizeof *known + size);
    NSMethodSignature *signature = known->signature = [NSMethodSignature alloc];
    known->header.hash = hash;
    signature->plan = plan;
    signature->types = memcpy(known->types, types, size);
    signature->is_of_method = plan->argument_count >= 2 && strchr(plan->values[2].type, ':') &&
                              strcmp(plan->values[1].type, "@?") != 0;
    known_signature_t *winner = memo_add(&known_signatures, &known->header, has_types, types);
    if (winner != known) {
        object_dispose(signature);
        free(plan);
        free(known);
    }
    return winner;
}

// Most texts belong to methods and stay where they are, so the address is a good first guess.
NSMethodSignature *signature_for_types(const char *types)
{
    static known_signature_t *recent[256];
    known_signature_t **guess = &recent[memo_hash_word((uintptr_t)types) % 256];
    known_signature_t *known = __atomic_load_n(guess, __ATOMIC_ACQUIRE);
    if (known && has_types(known, types))
        return known->signature;
    size_t hash = memo_hash_bytes(types, strlen(types));
    known = memo_find(&known_signatures, hash, has_types, types) ?: learn_signature(types, hash);
    __atomic_store_n(guess, known, __ATOMIC_RELEASE);
    return known->signature;
}

NSMethodSignature *signature_made_ours(NSMethodSignature *signature)
{
    if (__builtin_expect(object_getClass(signature) == signature_class && signature->plan, 1))
        return signature;
    if (object_getClass(signature) == signature_class)
        return signature_for_types("");
    NSMutableString *types = [NSMutableString stringWithUTF8String:[signature methodReturnType]];
    for (NSUInteger i = 0; i < [signature numberOfArguments]; i++)
        [types appendString:@([signature getArgumentTypeAtIndex:i])];
    return signature_for_types([types UTF8String]);
}

const char *NSGetSizeAndAlignment(const char *type, NSUInteger *size, NSUInteger *alignment)
{
    type_shape_t shape = {0};
    type += strspn(type, "0123456789");
    const char *end = *type ? type_shape_read(type, &shape) : type;
    if (!end)
        [NSException raise:NSInvalidArgumentException
                    format:@"NSGetSizeAndAlignment(): unsupported type encoding '%s'", type];
    if (size)
        *size = shape.size;
    if (alignment)
        *alignment = shape.size ? shape.alignment : 0;
    return end + strspn(end, "0123456789");
}

@implementation NSMethodSignature

+ (void)initialize
{
    signature_class = [NSMethodSignature class];
}

+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types
{
    if (!types)
        [NSException raise:NSInvalidArgumentException
                    format:@"+[NSMethodSignature signatureWithObjCTypes:]: type signature is NULL"];
    return signature_for_types(types);
}

// Threads share signatures, and would fight over a count.
- (instancetype)retain
{
    return plan ? self : [super retain];
}

- (oneway void)release
{
    if (!plan)
        [super release];
}

- (instancetype)autorelease
{
    return plan ? self : [super autorelease];
}

- (const char *)methodType
{
    return types;
}

- (NSUInteger)numberOfArguments
{
    return plan ? plan->argument_count : 0;
}

- (const char *)getArgumentTypeAtIndex:(NSUInteger)index
{
    if (!plan || index >= plan->argument_count)
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSMethodSignature getArgumentTypeAtIndex:]: index (%ld) out of "
                           @"bounds [0, %ld]",
                           (long)index, (long)[self numberOfArguments] - 1];
    return plan->values[index + 1].type;
}

- (const char *)methodReturnType
{
    return plan ? plan->values[0].type : "";
}

- (NSUInteger)methodReturnLength
{
    return plan ? plan->values[0].size : 0;
}

- (NSUInteger)frameLength
{
    return plan ? sizeof(call_frame_t) + plan->stack_size + plan->copies_size : 0;
}

- (BOOL)isOneway
{
    const char *type = [self methodReturnType];
    return memchr(type, 'V', strspn(type, TYPE_QUALIFIERS)) != NULL;
}

- (NSUInteger)hash
{
    return [self numberOfArguments] << 8 ^ [self methodReturnLength];
}

// Qualifiers and the names of classes do not change how a method is called.
static bool types_agree(const char *one, const char *other)
{
    one += strspn(one, TYPE_QUALIFIERS);
    other += strspn(other, TYPE_QUALIFIERS);
    return (*one == '@' && *other == '@' && (one[1] == '?') == (other[1] == '?')) ||
           strcmp(one, other) == 0;
}

- (BOOL)isEqual:(id)other
{
    NSUInteger count = [self numberOfArguments];
    if (![other isKindOfClass:signature_class] || [other numberOfArguments] != count)
        return NO;
    for (NSUInteger i = 0; i < count; i++)
        if (!types_agree([self getArgumentTypeAtIndex:i], [other getArgumentTypeAtIndex:i]))
            return NO;
    return types_agree([self methodReturnType], [other methodReturnType]);
}

// Code reads this text to choose between the forms of _objc_msgForward, for want of a method.
- (NSString *)debugDescription
{
    NSMutableString *text = [NSMutableString
        stringWithFormat:@"%@\n    number of arguments = %lu\n    frame size = %lu\n"
                         @"    is special struct return? %s\n    return value: '%s'",
                         [self description], [self numberOfArguments], [self frameLength],
                         plan && call_plan_is_stret(plan) ? "YES" : "NO", [self methodReturnType]];
    for (NSUInteger i = 0; i < [self numberOfArguments]; i++)
        [text appendFormat:@"\n    argument %lu: '%s'", i, [self getArgumentTypeAtIndex:i]];
    return text;
}

@end
