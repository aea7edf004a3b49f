// Map tables as objects. table_functions.m has their C functions.

#import "pointers.h"
#import <Foundation/NSCoder.h>

@implementation NSMapTable

+ (instancetype)allocWithZone:(NSZone *)zone
{
    NSMapTable *table = class_createInstance(self, 0);
    table->_entries.table.columns = 2;
    return table;
}

+ (NSMapTable *)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                          valueOptions:(NSPointerFunctionsOptions)valueOptions
{
    return [[[self alloc] initWithKeyOptions:keyOptions valueOptions:valueOptions
                                    capacity:0] autorelease];
}

// clang-format off
#define MAKERS(name, oldName, Keys, Values) \
    + (NSMapTable *)name \
    { \
        return [self mapTableWithKeyOptions:NSMapTable##Keys##Memory \
                               valueOptions:NSMapTable##Values##Memory]; \
    } \
    + (id)oldName { return [self name]; }

MAKERS(strongToStrongObjectsMapTable, mapTableWithStrongToStrongObjects, Strong, Strong)
MAKERS(strongToWeakObjectsMapTable, mapTableWithStrongToWeakObjects, Strong, Weak)
MAKERS(weakToStrongObjectsMapTable, mapTableWithWeakToStrongObjects, Weak, Strong)
MAKERS(weakToWeakObjectsMapTable, mapTableWithWeakToWeakObjects, Weak, Weak)
// clang-format on

- (instancetype)init
{
    return [self initWithKeyOptions:0 valueOptions:0 capacity:0];
}

- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                      valueOptions:(NSPointerFunctionsOptions)valueOptions
                          capacity:(NSUInteger)capacity
{
    _entries.keys = holder_with_options(self, _cmd, keyOptions);
    _entries.values = holder_with_options(self, _cmd, valueOptions);
    table_expect(&_entries.table, capacity);
    return self;
}

- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keyFunctions
                      valuePointerFunctions:(NSPointerFunctions *)valueFunctions
                                   capacity:(NSUInteger)capacity
{
    _entries.keys = holder_with_functions(keyFunctions);
    _entries.values = holder_with_functions(valueFunctions);
    table_expect(&_entries.table, capacity);
    return self;
}

- (void)dealloc
{
    pointer_table_empty(&_entries);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    NSMapTable *copy = [NSMapTable alloc];
    pointer_table_copy(&copy->_entries, copy, &_entries);
    return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return [self copyWithZone:zone];
}

- (NSPointerFunctions *)keyPointerFunctions
{
    return holder_functions(&_entries.keys);
}

- (NSPointerFunctions *)valuePointerFunctions
{
    return holder_functions(&_entries.values);
}

- (NSUInteger)count
{
    return pointer_table_count(&_entries);
}

- (id)objectForKey:(id)key
{
    void *value;
    return key && pointer_table_get(&_entries, key, NULL, &value) ? value : nil;
}

- (void)setObject:(id)object forKey:(id)key
{
    if (key && object)
        pointer_table_set(&_entries, key, object);
}

- (void)removeObjectForKey:(id)key
{
    if (key)
        pointer_table_remove(&_entries, key);
}

- (void)removeAllObjects
{
    pointer_table_empty(&_entries);
}

- (NSEnumerator *)keyEnumerator
{
    return pointer_table_enumerator(self, &_entries, false);
}

- (NSEnumerator *)objectEnumerator
{
    return pointer_table_enumerator(self, &_entries, true);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return pointer_table_enumerate(&_entries, state, buffer, length);
}

- (NSDictionary *)dictionaryRepresentation
{
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    for (id key in self)
        dictionary[key] = [self objectForKey:key];
    return dictionary;
}

- (NSUInteger)hash
{
    return [self count];
}

- (BOOL)isEqual:(NSMapTable *)other
{
    return other == self || ([other isKindOfClass:[NSMapTable class]] &&
                             pointer_tables_equal(&_entries, &other->_entries));
}

- (NSString *)description
{
    return pointer_table_describe(&_entries, @"NSMapTable");
}

+ (BOOL)supportsSecureCoding
{
    return YES;
}

// Keys and values take turns in one list.
- (void)encodeWithCoder:(NSCoder *)coder
{
    holder_encode(&_entries.keys, self, _cmd, coder, @"NS.keyOptions");
    holder_encode(&_entries.values, self, _cmd, coder, @"NS.valueOptions");
    NSMutableArray *objects = [NSMutableArray array];
    id entry[2];
    for (size_t steps = 0;
         pointer_table_next(&_entries, &steps, (void **)entry, (void **)entry + 1);)
        [objects addObjectsFromArray:[NSArray arrayWithObjects:entry count:2]];
    collection_encode(coder, objects);
}

- (instancetype)initWithCoder:(NSCoder *)coder
{
    bool is_whole = holder_decode(&_entries.keys, coder, @"NS.keyOptions") &&
                    holder_decode(&_entries.values, coder, @"NS.valueOptions");
    NSArray *objects = is_whole ? collection_decode(coder) : nil;
    if (!objects || [objects count] % 2)
        return collection_fail_decoding(self, coder, @"a map table is damaged");
    for (NSUInteger i = 0; i < [objects count]; i += 2)
        [self setObject:objects[i + 1] forKey:objects[i]];
    return self;
}

@end
