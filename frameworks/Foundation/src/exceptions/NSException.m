// NSException, and what Foundation does when one is thrown and when nothing catches it.

#import <Foundation/NSCoder.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSSet.h>
#import <objc/objc-exception.h>
#import <objc/runtime.h>

#import "exceptions/call_stack.h"
#import "strings/values.h"

NSExceptionName const NSCharacterConversionException = @"NSCharacterConversionException";
NSExceptionName const NSGenericException = @"NSGenericException";
NSExceptionName const NSInternalInconsistencyException = @"NSInternalInconsistencyException";
NSExceptionName const NSInvalidArgumentException = @"NSInvalidArgumentException";
NSExceptionName const NSMallocException = @"NSMallocException";
NSExceptionName const NSOldStyleException = @"NSOldStyleException";
NSExceptionName const NSParseErrorException = @"NSParseErrorException";
NSExceptionName const NSRangeException = @"NSRangeException";

// The first three have the names that they have on a Mac, where key-value coding reaches them.
@implementation NSException {
    NSExceptionName name;
    NSString *reason;
    NSDictionary *userInfo;
    call_stack_t *_stack;
}

+ (NSException *)exceptionWithName:(NSExceptionName)name
                            reason:(NSString *)reason
                          userInfo:(NSDictionary *)userInfo
{
    return [[[self alloc] initWithName:name reason:reason userInfo:userInfo] autorelease];
}

- (instancetype)initWithName:(NSExceptionName)givenName
                      reason:(NSString *)givenReason
                    userInfo:(NSDictionary *)givenInfo
{
    self = [super init];
    name = [givenName copy];
    reason = [givenReason copy];
    userInfo = [givenInfo copy];
    return self;
}

#pragma clang diagnostic ignored "-Wobjc-designated-initializers"

// As on a Mac, there is no exception without a name.
- (instancetype)init
{
    [self release];
    return nil;
}

- (void)dealloc
{
    [name release];
    [reason release];
    [userInfo release];
    free(_stack);
    [super dealloc];
}

- (NSExceptionName)name
{
    return name;
}

- (NSString *)reason
{
    return reason;
}

- (NSDictionary *)userInfo
{
    return userInfo;
}

- (NSArray<NSNumber *> *)callStackReturnAddresses
{
    return call_stack_numbers(__atomic_load_n(&_stack, __ATOMIC_ACQUIRE));
}

- (NSArray<NSString *> *)callStackSymbols
{
    return call_stack_symbols(__atomic_load_n(&_stack, __ATOMIC_ACQUIRE));
}

- (NSString *)description
{
    return [self reason] ?: [self name] ?: [super description];
}

- (NSUInteger)hash
{
    return [[self name] hash];
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:[NSException class]] && value_equal([self name], [other name]) &&
           value_equal([self reason], [other reason]) &&
           value_equal([self userInfo], [other userInfo]);
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

#pragma mark Coding

+ (BOOL)supportsSecureCoding
{
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder
{
    if ([coder allowsKeyedCoding]) {
        [coder encodeObject:[self name] forKey:@"NS.name"];
        [coder encodeObject:[self reason] forKey:@"NS.reason"];
        [coder encodeObject:[self userInfo] forKey:@"NS.userinfo"];
    } else {
        [coder encodeObject:[self name]];
        [coder encodeObject:[self reason]];
        [coder encodeObject:[self userInfo]];
    }
}

// The user's dictionary may hold property lists, and whatever else the decoder allows.
static id decode_user_info(NSCoder *coder)
{
    NSMutableSet *classes = [NSMutableSet setWithSet:[coder allowedClasses] ?: [NSSet set]];
    const char *plain[] = {"NSArray", "NSData", "NSDate", "NSDictionary", "NSNumber", "NSString"};
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++)
        [classes addObject:objc_getClass(plain[i])];
    return [coder decodeObjectOfClasses:classes forKey:@"NS.userinfo"];
}

static bool is_nil_or_kind(id object, Class cls) { return !object || [object isKindOfClass:cls]; }

- (instancetype)initWithCoder:(NSCoder *)coder
{
    [self autorelease]; // the coder may raise
    // GNUstep wrote no keys, even into a keyed archive.
    bool has_keys = [coder allowsKeyedCoding] && ([coder containsValueForKey:@"NS.name"] ||
                                                  [coder containsValueForKey:@"NS.reason"]);
    Class string = [NSString class];
    id codedName =
        has_keys ? [coder decodeObjectOfClass:string forKey:@"NS.name"] : [coder decodeObject];
    id codedReason =
        has_keys ? [coder decodeObjectOfClass:string forKey:@"NS.reason"] : [coder decodeObject];
    id codedInfo = has_keys ? decode_user_info(coder) : [coder decodeObject];
    if (!is_nil_or_kind(codedName, string) || !is_nil_or_kind(codedReason, string) ||
        !is_nil_or_kind(codedInfo, [NSDictionary class]))
        [NSException raise:@"NSInvalidUnarchiveOperationException"
                    format:@"*** -[NSException initWithCoder:]: a part is of the wrong class"];
    return [[self retain] initWithName:codedName reason:codedReason userInfo:codedInfo];
}

// A connection sends an exception itself, and no proxy for it.
- (Class)classForPortCoder
{
    return [self class];
}

- (id)replacementObjectForPortCoder:(id)coder
{
    return self;
}

#pragma mark Throwing

- (void)raise
{
    @throw self;
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format, ...
{
    va_list arguments;
    va_start(arguments, format);
    [self raise:name format:format arguments:arguments];
    __builtin_trap();
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format arguments:(va_list)arguments
{
    NSString *text =
        format ? [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease] : nil;
    NSException *exception = [self exceptionWithName:name reason:text userInfo:nil];
    [exception raise];
    __builtin_trap(); // a subclass made none, or did not raise it
}

// Any object can be thrown, and it need not answer any message.
static bool is_kind(id object, Class ancestor)
{
    Class cls = object_getClass(object);
    while (cls && cls != ancestor)
        cls = class_getSuperclass(cls);
    return cls;
}

static id note_first_throw(id object)
{
    NSException *exception = object;
    if (!is_kind(object, [NSException class]) ||
        __atomic_load_n(&exception->_stack, __ATOMIC_RELAXED))
        return object;
    call_stack_t *none = NULL, *stack = call_stack_copy(__builtin_return_address(0));
    if (!__atomic_compare_exchange_n(&exception->_stack, &none, stack, false, __ATOMIC_RELEASE,
                                     __ATOMIC_RELAXED))
        free(stack);
    return object;
}

@end

static NSUncaughtExceptionHandler *users_handler;

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void)
{
    return __atomic_load_n(&users_handler, __ATOMIC_ACQUIRE);
}

void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler)
{
    __atomic_store_n(&users_handler, handler, __ATOMIC_RELEASE);
}

// The runtime aborts when this returns. For another kind of object it shows the stack too.
static void report_uncaught(id object)
{
    @autoreleasepool {
        if (!is_kind(object, [NSException class])) {
            if (is_kind(object, [NSObject class]))
                NSLog(@"*** Terminating app due to uncaught exception of class '%@': %@",
                      [object class], object);
            return;
        }
        NSUncaughtExceptionHandler *handler = NSGetUncaughtExceptionHandler();
        if (handler)
            handler(object);
        NSLog(@"*** Terminating app due to uncaught exception '%@', reason: '%@'\n"
               "*** First throw call stack:\n(\n\t%@\n)",
              [object name], [object reason],
              [[object callStackSymbols] componentsJoinedByString:@"\n\t"]);
    }
}

__attribute__((constructor)) static void watch_exceptions(void)
{
    objc_setExceptionPreprocessor(note_first_throw);
    objc_setUncaughtExceptionHandler(report_uncaught);
}
