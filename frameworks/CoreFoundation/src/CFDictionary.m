// Dictionaries. Those that are made here are __NSCFDictionary, because Foundation's own would copy
// their keys. Each function works on the table of such a one, or sends messages to any other.
#import "table.h"

#import <Foundation/Foundation.h>

__attribute__((visibility("hidden")))
@interface __NSCFDictionary : NSMutableDictionary {
  @public
    table_t _table;
}
@end

const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks = {FOR_OBJECTS, CFHash};
const CFDictionaryKeyCallBacks kCFCopyStringDictionaryKeyCallBacks = {FOR_STRINGS, CFHash};
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks = {FOR_OBJECTS};

@implementation NSDictionary (GraftCoreFoundation)
- (table_t *)_cfTable
{
    return NULL;
}
@end

// NULL for a dictionary of Foundation's.
static table_t *table_of(CFDictionaryRef dictionary)
{
    return [(NSDictionary *)dictionary _cfTable];
}

static void *create(callbacks_t keys, callbacks_t values)
{
    __NSCFDictionary *dictionary = class_createInstance([__NSCFDictionary class], 0);
    table_init(&dictionary->_table, keys, values);
    return dictionary;
}

static void add_to(const void *key, const void *value, void *dictionary)
{
    CFDictionaryAddValue(dictionary, key, value);
}

static void *create_copy(CFDictionaryRef dictionary, bool is_mutable)
{
    if (table_of(dictionary)) {
        __NSCFDictionary *copy = class_createInstance([__NSCFDictionary class], 0);
        table_init_copy(&copy->_table, table_of(dictionary), is_mutable);
        return copy;
    }
    if (!is_mutable)
        return CREATED([(id)dictionary copy]);
    void *copy = create(callbacks_for_objects, callbacks_for_objects);
    CFDictionaryApplyFunction(dictionary, add_to, copy);
    return copy;
}

static bool holds_objects(const table_t *table)
{
    return !table || (table->keys.release == callbacks_release_object &&
                      table->values.release == callbacks_release_object);
}

@implementation __NSCFDictionary
- (void)dealloc
{
    table_destroy(&_table);
    [super dealloc];
}

// Foundation makes more of a receiver's class, and means an ordinary dictionary.
+ (id)allocWithZone:(NSZone *)zone
{
    return (id)[NSMutableDictionary allocWithZone:zone];
}

- (table_t *)_cfTable
{
    return &_table;
}
- (NSUInteger)count
{
    return _table.count;
}
- (id)objectForKey:(id)key
{
    return key ? (id)CFDictionaryGetValue((void *)self, key) : nil;
}
- (NSEnumerator *)keyEnumerator
{
    return table_enumerator(self, &_table, false);
}
- (NSEnumerator *)objectEnumerator
{
    return table_enumerator(self, &_table, true);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room
{
    return table_enumerate_keys(&_table, state, buffer, room);
}

// As on a Mac, the method copies a key that the function would retain.
- (void)setObject:(id)object forKey:(id)key
{
    collection_check_object(object);
    collection_check_object(key);
    collection_check_mutable(_table.is_mutable);
    id copy = _table.keys.retain == callbacks_retain_object ? [key copyWithZone:NULL] : nil;
    table_put(&_table, copy ?: key, object, TABLE_SET);
    [copy release];
}

- (void)removeObjectForKey:(id)key
{
    table_remove(&_table, collection_check_object(key));
}
- (void)removeAllObjects
{
    table_remove_all(&_table);
}

- (BOOL)isEqualToDictionary:(NSDictionary *)other
{
    if (!other || other.count != self.count ||
        holds_objects(&_table) != holds_objects(table_of((void *)other)))
        return NO;
    const void *value;
    FOR_EACH_ENTRY(entry, &_table)
    if (!CFDictionaryGetValueIfPresent((void *)other, entry->key, &value) ||
        !callbacks_equal(&_table.values, entry->value, value))
        return NO;
    return YES;
}

- (BOOL)isEqual:(id)other
{
    return [other isKindOfClass:[NSDictionary class]] && [self isEqualToDictionary:other];
}
- (id)copyWithZone:(NSZone *)zone
{
    return _table.is_mutable ? create_copy((void *)self, false) : [self retain];
}
- (id)mutableCopyWithZone:(NSZone *)zone
{
    return create_copy((void *)self, true);
}
- (Class)classForCoder
{
    if (_table.is_mutable)
        return [NSMutableDictionary class];
    return [NSDictionary class];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level
{
    if (holds_objects(&_table))
        return [super descriptionWithLocale:locale indent:level];
    NSMutableString *text = [NSMutableString stringWithString:@"{"];
    FOR_EACH_ENTRY(entry, &_table)
    [text appendFormat:@" %@ = %@;", callbacks_describe(&_table.keys, entry->key),
                       callbacks_describe(&_table.values, entry->value)];
    return [text stringByAppendingString:@" }"];
}

- (NSString *)descriptionWithLocale:(id)locale
{
    return [self descriptionWithLocale:locale indent:0];
}
- (NSString *)description
{
    return [self descriptionWithLocale:nil indent:0];
}
@end

CFTypeID CFDictionaryGetTypeID(void) { return TYPE_ID(NSDictionary); }

CFMutableDictionaryRef CFDictionaryCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                                 const CFDictionaryKeyCallBacks *key_callbacks,
                                                 const CFDictionaryValueCallBacks *value_callbacks)
{
    return create(HASHING_CALLBACKS(allocator, key_callbacks),
                  CALLBACKS(allocator, value_callbacks));
}

CFDictionaryRef CFDictionaryCreate(CFAllocatorRef allocator, const void **keys, const void **values,
                                   CFIndex count, const CFDictionaryKeyCallBacks *key_callbacks,
                                   const CFDictionaryValueCallBacks *value_callbacks)
{
    CFMutableDictionaryRef dictionary =
        CFDictionaryCreateMutable(allocator, count, key_callbacks, value_callbacks);
    table_t *table = table_of(dictionary);
    for (CFIndex i = 0; i < count; i++)
        table_put(table, keys[i], values[i], TABLE_ADD);
    table->is_mutable = false;
    return dictionary;
}

CFDictionaryRef CFDictionaryCreateCopy(CFAllocatorRef allocator, CFDictionaryRef dictionary)
{
    return create_copy(dictionary, false);
}
CFMutableDictionaryRef CFDictionaryCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity,
                                                     CFDictionaryRef dictionary)
{
    return create_copy(dictionary, true);
}

CFIndex CFDictionaryGetCount(CFDictionaryRef dictionary)
{
    return [(NSDictionary *)dictionary count];
}

Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef dictionary, const void *key,
                                      const void **value)
{
    const table_t *table = table_of(dictionary);
    const entry_t *entry = table ? table_find(table, key) : NULL;
    id object = table ? nil : [(NSDictionary *)dictionary objectForKey:(id)key];
    if (value && (entry || object))
        *value = entry ? entry->value : object;
    return entry || object;
}

const void *CFDictionaryGetValue(CFDictionaryRef dictionary, const void *key)
{
    const void *value = NULL;
    CFDictionaryGetValueIfPresent(dictionary, key, &value);
    return value;
}

Boolean CFDictionaryContainsKey(CFDictionaryRef dictionary, const void *key)
{
    return CFDictionaryGetValueIfPresent(dictionary, key, NULL);
}
CFIndex CFDictionaryGetCountOfKey(CFDictionaryRef dictionary, const void *key)
{
    return CFDictionaryContainsKey(dictionary, key);
}

void CFDictionaryApplyFunction(CFDictionaryRef dictionary, CFDictionaryApplierFunction function,
                               void *context)
{
    const table_t *table = table_of(dictionary);
    if (table) {
        FOR_EACH_ENTRY(entry, table)
        function(entry->key, entry->value, context);
    } else {
        for (id key in (NSDictionary *)dictionary)
            function(key, [(NSDictionary *)dictionary objectForKey:key], context);
    }
}

static void call_block(const void *key, const void *value, void *block)
{
    ((void (^)(const void *, const void *))block)(key, value);
}

void CFDictionaryGetKeysAndValues(CFDictionaryRef dictionary, const void **keys,
                                  const void **values)
{
    __block CFIndex index = 0;
    CFDictionaryApplyFunction(dictionary, call_block, ^(const void *key, const void *value) {
        if (keys)
            keys[index] = key;
        if (values)
            values[index] = value;
        index++;
    });
}

CFIndex CFDictionaryGetCountOfValue(CFDictionaryRef dictionary, const void *value)
{
    const table_t *table = table_of(dictionary);
    __block CFIndex count = 0;
    CFDictionaryApplyFunction(dictionary, call_block, ^(const void *key, const void *each) {
        count += callbacks_equal(table ? &table->values : &callbacks_for_objects, value, each);
    });
    return count;
}

Boolean CFDictionaryContainsValue(CFDictionaryRef dictionary, const void *value)
{
    return CFDictionaryGetCountOfValue(dictionary, value) > 0;
}

// Stands for a key that cannot be copied, until a dictionary of Foundation's asks it for its copy.
@interface __CFKeyHandover : NSObject <NSCopying> {
  @public
    id _key;
}
@end

@implementation __CFKeyHandover
- (NSUInteger)hash
{
    return [_key hash];
}
- (id)copyWithZone:(NSZone *)zone
{
    return [_key retain];
}
@end

static void set_in_foundation(NSMutableDictionary *dictionary, id key, id value)
{
    if (!key || [key respondsToSelector:@selector(copyWithZone:)]) {
        [dictionary setObject:value forKey:key];
        return;
    }
    @autoreleasepool {
        __CFKeyHandover *handover = [[__CFKeyHandover new] autorelease];
        handover->_key = [[key retain] autorelease];
        [[value retain] autorelease];
        // The old key would not know the stand-in as its equal.
        [dictionary removeObjectForKey:key];
        [dictionary setObject:value forKey:handover];
    }
}

static void put(CFMutableDictionaryRef dictionary, const void *key, const void *value,
                table_put_t mode)
{
    table_t *table = table_of(dictionary);
    if (table)
        table_put(table, key, value, mode);
    else if (mode == TABLE_SET ||
             CFDictionaryContainsKey(dictionary, key) == (mode == TABLE_REPLACE))
        set_in_foundation((id)dictionary, (id)key, (id)value);
}

void CFDictionaryAddValue(CFMutableDictionaryRef dictionary, const void *key, const void *value)
{
    put(dictionary, key, value, TABLE_ADD);
}
void CFDictionaryReplaceValue(CFMutableDictionaryRef dictionary, const void *key, const void *value)
{
    put(dictionary, key, value, TABLE_REPLACE);
}
void CFDictionarySetValue(CFMutableDictionaryRef dictionary, const void *key, const void *value)
{
    put(dictionary, key, value, TABLE_SET);
}

void CFDictionaryRemoveValue(CFMutableDictionaryRef dictionary, const void *key)
{
    table_t *table = table_of(dictionary);
    if (table)
        table_remove(table, key);
    else
        [(NSMutableDictionary *)dictionary removeObjectForKey:(id)key];
}

void CFDictionaryRemoveAllValues(CFMutableDictionaryRef dictionary)
{
    [(NSMutableDictionary *)dictionary removeAllObjects];
}
