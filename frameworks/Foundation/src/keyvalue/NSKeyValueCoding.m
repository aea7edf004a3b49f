// Getting and setting by key. Methods are reached by message, so a swizzle is always seen.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSNull.h>
#import <objc/message.h>

#import "keyvalue/keys.h"
#import "strings/values.h"

#define SEND(result, ...) ((result(*)(id, SEL, ##__VA_ARGS__))objc_msgSend)

// X(code, type, how it is boxed, how it is unboxed)
#define INTEGER_TYPES(X) \
    X(_C_BOOL, bool, numberWithBool, boolValue) \
    X(_C_CHR, signed char, numberWithChar, charValue) \
    X(_C_UCHR, unsigned char, numberWithUnsignedChar, unsignedCharValue) \
    X(_C_SHT, short, numberWithShort, shortValue) \
    X(_C_USHT, unsigned short, numberWithUnsignedShort, unsignedShortValue) \
    X(_C_INT, int, numberWithInt, intValue) \
    X(_C_UINT, unsigned, numberWithUnsignedInt, unsignedIntValue) \
    X(_C_LNG_LNG, long long, numberWithLongLong, longLongValue) \
    X(_C_ULNG_LNG, unsigned long long, numberWithUnsignedLongLong, unsignedLongLongValue)

#define NUMBER_TYPES(X) \
    INTEGER_TYPES(X) \
    X(_C_FLT, float, numberWithFloat, floatValue) \
    X(_C_DBL, double, numberWithDouble, doubleValue)

// A string lacks some of a number's methods. A char is usually a BOOL, so @"YES" will do for one.
#define UNBOX(code, type, value, getter) \
    (class_respondsToSelector(object_getClass(value), @selector(getter)) ? (type)[value getter] \
     : (code) == _C_CHR                                                  ? (type)[value boolValue] \
                        : (type)[value longLongValue])

static bool is_object_type(const char *type) { return *type == _C_ID || *type == _C_CLASS; }

static void *ivar_address(id object, Ivar ivar) { return (char *)object + ivar_getOffset(ivar); }

// MARK: Structs, and whatever else travels in an NSValue

static void send_by_plan(id object, const kv_accessor_t *accessor, char *buffer)
{
    const call_plan_t *plan = accessor->plan;
    *(id *)(buffer + plan->values[1].offset) = object;
    *(SEL *)(buffer + plan->values[2].offset) = accessor->selector;
    call_plan_invoke(plan, buffer, messenger_for(plan));
}

static id get_boxed(id object, const kv_accessor_t *accessor)
{
    if (accessor->route == KV_IVAR)
        return [NSValue valueWithBytes:ivar_address(object, accessor->ivar)
                              objCType:accessor->type];
    _Alignas(16) char buffer[accessor->plan->buffer_size];
    memset(buffer, 0, sizeof buffer);
    send_by_plan(object, accessor, buffer);
    return *accessor->type == _C_VOID ? nil
                                      : [NSValue valueWithBytes:buffer objCType:accessor->type];
}

static void set_boxed(id object, const kv_accessor_t *accessor, NSValue *value, NSString *key)
{
    NSUInteger wanted, given;
    NSGetSizeAndAlignment(accessor->type, &wanted, NULL);
    NSGetSizeAndAlignment([value objCType], &given, NULL);
    if (wanted != given)
        [NSException
             raise:NSInvalidArgumentException
            format:@"[<%s %p> setValue:forKey:]: the key %@ takes a %s, and not a %s.",
                   class_getName([object class]), object, key, accessor->type, [value objCType]];
    if (accessor->route == KV_IVAR) {
        [value getValue:ivar_address(object, accessor->ivar)];
    } else {
        _Alignas(16) char buffer[accessor->plan->buffer_size + wanted];
        [value getValue:buffer + accessor->plan->values[3].offset];
        send_by_plan(object, accessor, buffer);
    }
}

// MARK: Any value

static id get_value(id object, const kv_accessor_t *accessor)
{
    bool is_ivar = accessor->route == KV_IVAR;
    switch (*accessor->type) {
    case _C_ID:
    case _C_CLASS:
        return is_ivar ? object_getIvar(object, accessor->ivar)
                       : SEND(id)(object, accessor->selector);
#define GET_NUMBER(code, type, boxer, getter) \
    case code: \
        return [NSNumber boxer:is_ivar ? *(type *)ivar_address(object, accessor->ivar) \
                                       : SEND(type)(object, accessor->selector)];
        NUMBER_TYPES(GET_NUMBER)
    default:
        return get_boxed(object, accessor);
    }
}

static void set_value(id object, const kv_accessor_t *accessor, id value, NSString *key)
{
    bool is_ivar = accessor->route == KV_IVAR;
    switch (*accessor->type) {
    case _C_ID:
    case _C_CLASS:
        if (!is_ivar) {
            SEND(void, id)(object, accessor->selector, value);
        } else {
            // Whoever has read the old value by key did not retain it.
            [[object_getIvar(object, accessor->ivar) retain] autorelease];
            object_setIvarWithStrongDefault(object, accessor->ivar, value);
        }
        break;
#define SET_NUMBER(code, type, boxer, getter) \
    case code: { \
        type number = UNBOX(code, type, value, getter); \
        if (is_ivar) \
            *(type *)ivar_address(object, accessor->ivar) = number; \
        else \
            SEND(void, type)(object, accessor->selector, number); \
        break; \
    }
        NUMBER_TYPES(SET_NUMBER)
    default:
        set_boxed(object, accessor, value, key);
    }
}

static void raise_undefined(id object, SEL method, NSString *key)
{
    NSString *reason =
        [NSString stringWithFormat:
                      @"[<%s %p> %s]: this class is not key value coding-compliant for the key %@.",
                      class_getName([object class]), object, sel_getName(method), key];
    NSDictionary *details = @{
        @"NSTargetObjectUserInfoKey" : object,
        @"NSUnknownUserInfoKey" : key ?: (id)[NSNull null]
    };
    [[NSException exceptionWithName:NSUndefinedKeyException reason:reason userInfo:details] raise];
}

@implementation NSObject (NSKeyValueCoding)

+ (BOOL)accessInstanceVariablesDirectly
{
    return YES;
}

- (id)valueForKey:(NSString *)name
{
    const kv_key_t *key = kv_key(name);
    const kv_accessor_t *accessor = kv_accessor(object_getClass(self), key, KV_GET);
    if (accessor->type)
        return get_value(self, accessor);
    if (accessor->route == KV_UNDEFINED)
        return [self valueForUndefinedKey:name];
    return kv_collection_proxy(self, key, accessor->route);
}

- (void)setValue:(id)value forKey:(NSString *)name
{
    const kv_key_t *key = kv_key(name);
    const kv_accessor_t *accessor = kv_accessor(object_getClass(self), key, KV_SET);
    if (accessor->route == KV_UNDEFINED) {
        [self setValue:value forUndefinedKey:name];
        return;
    }
    if (!value && !is_object_type(accessor->type)) {
        [self setNilValueForKey:name];
        return;
    }
    bool notifies = accessor->route == KV_IVAR && kv_needs_notifying(self, key);
    if (notifies)
        [self willChangeValueForKey:name];
    set_value(self, accessor, value, name);
    if (notifies)
        [self didChangeValueForKey:name];
}

- (BOOL)validateValue:(inout id *)value forKey:(NSString *)name error:(out NSError **)error
{
    SEL selector = kv_method(object_getClass(self), kv_key(name), "validate^:error:");
    return !selector || SEND(BOOL, id *, NSError **)(self, selector, value, error);
}

- (id)valueForKeyPath:(NSString *)path
{
    NSString *rest;
    id value = [self valueForKey:kv_split_path(path, &rest)];
    return rest ? [value valueForKeyPath:rest] : value;
}

- (void)setValue:(id)value forKeyPath:(NSString *)path
{
    NSString *rest, *key = kv_split_path(path, &rest);
    if (rest)
        [[self valueForKey:key] setValue:value forKeyPath:rest];
    else
        [self setValue:value forKey:key];
}

- (BOOL)validateValue:(inout id *)value forKeyPath:(NSString *)path error:(out NSError **)error
{
    NSString *rest, *key = kv_split_path(path, &rest);
    return rest ? [[self valueForKey:key] validateValue:value forKeyPath:rest error:error]
                : [self validateValue:value forKey:key error:error];
}

// A class may still override the names that these three methods had before Mac OS X 10.3.
static bool overrides(id object, SEL selector)
{
    return class_getMethodImplementation(object_getClass(object), selector) !=
           class_getMethodImplementation([NSObject class], selector);
}

- (id)valueForUndefinedKey:(NSString *)key
{
    if (!overrides(self, @selector(handleQueryWithUnboundKey:)))
        raise_undefined(self, _cmd, key);
    return [self handleQueryWithUnboundKey:key];
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key
{
    if (!overrides(self, @selector(handleTakeValue:forUnboundKey:)))
        raise_undefined(self, _cmd, key);
    [self handleTakeValue:value forUnboundKey:key];
}

static void raise_for_nil(id object, NSString *key)
{
    [NSException
         raise:NSInvalidArgumentException
        format:@"[<%s %p> setNilValueForKey]: could not set nil as the value for the key %@.",
               class_getName([object class]), object, key];
}

- (void)setNilValueForKey:(NSString *)key
{
    if (!overrides(self, @selector(unableToSetNilForKey:)))
        raise_for_nil(self, key);
    [self unableToSetNilForKey:key];
}

- (NSDictionary *)dictionaryWithValuesForKeys:(NSArray *)keys
{
    NSMutableDictionary *values = [NSMutableDictionary dictionaryWithCapacity:[keys count]];
    for (NSString *key in keys)
        [values setObject:[self valueForKey:key] ?: [NSNull null] forKey:key];
    return [[values copy] autorelease];
}

- (void)setValuesForKeysWithDictionary:(NSDictionary *)values
{
    for (NSString *key in [values allKeys]) {
        id value = [values objectForKey:key];
        [self setValue:value == [NSNull null] ? nil : value forKey:key];
    }
}

@end

@implementation NSObject (NSDeprecatedKeyValueCoding)

+ (BOOL)useStoredAccessor
{
    return NO;
}

- (id)storedValueForKey:(NSString *)key
{
    return [self valueForKey:key];
}

- (void)takeStoredValue:(id)value forKey:(NSString *)key
{
    [self takeValue:value forKey:key];
}

- (void)takeStoredValuesFromDictionary:(NSDictionary *)values
{
    [self takeValuesFromDictionary:values];
}

- (void)takeValue:(id)value forKey:(NSString *)key
{
    [self setValue:value forKey:key];
}

- (void)takeValue:(id)value forKeyPath:(NSString *)path
{
    [self setValue:value forKeyPath:path];
}

- (void)takeValuesFromDictionary:(NSDictionary *)values
{
    [self setValuesForKeysWithDictionary:values];
}

- (NSDictionary *)valuesForKeys:(NSArray *)keys
{
    return [self dictionaryWithValuesForKeys:keys];
}

- (id)handleQueryWithUnboundKey:(NSString *)key
{
    if (overrides(self, _cmd))
        raise_undefined(self, _cmd, key);
    return [self valueForUndefinedKey:key];
}

- (void)handleTakeValue:(id)value forUnboundKey:(NSString *)key
{
    if (overrides(self, _cmd))
        raise_undefined(self, _cmd, key);
    [self setValue:value forUndefinedKey:key];
}

- (void)unableToSetNilForKey:(NSString *)key
{
    if (overrides(self, _cmd))
        raise_for_nil(self, key);
    [self setNilValueForKey:key];
}

@end
