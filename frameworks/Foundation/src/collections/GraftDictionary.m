// The concrete dictionaries. An immutable one is a single allocation that holds its table, or only
// its values where it shares its keys with others. A mutable one releases a key or a value only
// once it is whole without it, since a -dealloc may look.

#import "collections.h"

typedef void (^visit_t)(id, id, BOOL *);

// The object behind @{}, for which clang sends no message and reads this variable.
@interface GraftEmptyDictionary : GraftDictionary
@end
STATIC_OBJECT(empty_dictionary, GraftEmptyDictionary, sizeof(table_t) / sizeof(void *));
id __NSDictionary0__ = (id)empty_dictionary;

@interface GraftDictionaryPlaceholder : NSDictionary
@end
DECLARE_KNOWN_CLASS(GraftDictionaryPlaceholder);
STATIC_OBJECT(placeholder, GraftDictionaryPlaceholder, 0);

id dictionary_placeholder(void) { return (id)placeholder; }

static GraftDictionary *dictionary_allocate(size_t capacity)
{
    GraftDictionary *dictionary =
        class_createInstance(KNOWN_CLASS(GraftDictionary), table_size(capacity, 2));
    dictionary->_table = table_in(&dictionary->_table + 1, capacity, 2);
    return dictionary;
}

static void fill_taking(table_t *table, const id *keys, const id *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint32_t hash = object_hash(keys[i]);
        if (table_find_object(table, keys[i], hash) == TABLE_ABSENT) {
            table_put(table, keys[i], hash, values[i]);
        } else {
            object_release(keys[i]);
            object_release(values[i]);
        }
    }
}

NSDictionary *dictionary_create(const id *keys, const id *values, size_t count)
{
    if (!count)
        return (id)empty_dictionary;
    GraftDictionary *dictionary = dictionary_allocate(count);
    fill_taking(&dictionary->_table, keys, values, count);
    return dictionary;
}

NSMutableDictionary *dictionary_create_mutable(const id *keys, const id *values, size_t count)
{
    GraftMutableDictionary *dictionary = [GraftMutableDictionary allocWithZone:NULL];
    if (count)
        table_resize(&dictionary->_table, count);
    fill_taking(&dictionary->_table, keys, values, count);
    return dictionary;
}

NSDictionary *dictionary_create_sharing(NSSet *keys, const id *values)
{
    size_t count = set_table(keys)->count;
    GraftSharingDictionary *dictionary =
        class_createInstance(KNOWN_CLASS(GraftSharingDictionary), count * sizeof(id));
    dictionary->_keys = objc_retain(keys);
    for (size_t i = 0; i < count; i++)
        dictionary->_values[i] = values[i];
    return dictionary;
}

static void fill_copying(table_t *table, const id *keys, const id *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        id key = value_copy(keys[i]);
        uint32_t hash = object_hash(key);
        if (table_find_object(table, key, hash) == TABLE_ABSENT)
            table_put(table, key, hash, object_retain(values[i]));
        else
            object_release(key);
    }
}

NSDictionary *dictionary_create_copying(id self, SEL _cmd, const id *keys, const id *values,
                                        size_t count)
{
    if (!count)
        return (id)empty_dictionary;
    REQUIRE(keys && values, @"pointer to objects array is NULL but length is %zu", count);
    for (size_t i = 0; i < count; i++)
        REQUIRE(keys[i] && values[i], @"attempt to insert nil object from objects[%zu]", i);
    // Released here if a key cannot be copied.
    SCOPED GraftDictionary *unfinished = dictionary_allocate(count);
    fill_copying(&unfinished->_table, keys, values, count);
    NSDictionary *dictionary = unfinished;
    unfinished = nil;
    return dictionary;
}

static contents_t table_contents(const table_t *table)
{
    return table->count ? (contents_t){(id *)table->keys, (id *)table_values(table), table->count}
                        : (contents_t){0};
}

static contents_t sharing_contents(GraftSharingDictionary *dictionary)
{
    const table_t *keys = set_table(dictionary->_keys);
    return (contents_t){(id *)keys->keys, dictionary->_values, keys->count};
}

contents_t dictionary_contents(NSDictionary *dictionary)
{
    Class cls = heap_class(dictionary);
    if (cls == KNOWN_CLASS(GraftDictionary))
        return table_contents(&((GraftDictionary *)dictionary)->_table);
    if (cls == KNOWN_CLASS(GraftMutableDictionary))
        return table_contents(&((GraftMutableDictionary *)dictionary)->_table);
    if (cls == KNOWN_CLASS(GraftSharingDictionary))
        return sharing_contents((GraftSharingDictionary *)dictionary);
    if (![dictionary count])
        return (contents_t){0};
    // Through the primitives alone, since a subclass may build any other method on this one.
    NSMutableData *keys = [NSMutableData data], *values = [NSMutableData data];
    NSEnumerator *enumerator = [dictionary keyEnumerator];
    for (id key; (key = [enumerator nextObject]);) {
        id value = [dictionary objectForKey:key];
        if (value) {
            [keys appendBytes:&key length:sizeof key];
            [values appendBytes:&value length:sizeof value];
        }
    }
    return (contents_t){[keys bytes], [values bytes], [keys length] / sizeof(id)};
}

static void retain_entries(const table_t *table)
{
    contents_t contents = table_contents(table);
    objects_retain((id *)contents.keys, contents.keys, contents.count);
    objects_retain((id *)contents.values, contents.values, contents.count);
}

static inline __attribute__((always_inline)) id value_in(const table_t *table, id key)
{
    long position = table_look_up(table, key);
    return position == TABLE_ABSENT ? nil : table_values(table)[position];
}

static void visit_unchanging(NSDictionary *self, SEL _cmd, contents_t contents,
                             NSEnumerationOptions options, NS_NOESCAPE visit_t block)
{
    REQUIRE(block, @"block cannot be nil");
    SCOPED __unused id kept = [self retain];
    collection_visit(contents.count, options, ^(size_t i, BOOL *stop) {
        block(contents.keys[i], contents.values[i], stop);
    });
}

// A copy needs neither the hashes nor the keys to be worked out again.
static NSMutableDictionary *mutable_copy_of(const table_t *table)
{
    GraftMutableDictionary *copy = [GraftMutableDictionary allocWithZone:NULL];
    if (table->count) {
        table_resize(&copy->_table, table->count);
        table_put_all(&copy->_table, table);
        retain_entries(table);
    }
    return copy;
}

@implementation GraftDictionaryPlaceholder

IMMORTAL_METHODS

- (id)init
{
    return (id)empty_dictionary;
}

- (id)initWithObjects:(const id[])objects
              forKeys:(const id<NSCopying>[])keys
                count:(NSUInteger)count
{
    return (id)dictionary_create_copying(self, _cmd, (const id *)keys, objects, count);
}

@end

@implementation GraftDictionary

+ (id)allocWithZone:(NSZone *)zone
{
    return dictionary_placeholder();
}

- (void)dealloc
{
    objects_release((id *)_table.keys, _table.count);
    objects_release((id *)table_values(&_table), _table.count);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return mutable_copy_of(&_table);
}

- (NSUInteger)count
{
    return _table.count;
}

- (id)objectForKey:(id)key
{
    return value_in(&_table, key);
}

- (id)objectForKeyedSubscript:(id)key
{
    return value_in(&_table, key);
}

- (NSEnumerator *)keyEnumerator
{
    return table_key_enumerator(self, &_table, &collection_no_mutations);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return collection_enumerate_at_once(state, _table.keys, _table.count, &collection_no_mutations);
}

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(NS_NOESCAPE visit_t)block
{
    visit_unchanging(self, _cmd, table_contents(&_table), options, block);
}

@end

@implementation GraftEmptyDictionary
IMMORTAL_METHODS
@end

@implementation GraftSharingDictionary

+ (id)allocWithZone:(NSZone *)zone
{
    return dictionary_placeholder();
}

- (void)dealloc
{
    objects_release(_values, set_table(_keys)->count);
    [_keys release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSUInteger)count
{
    return set_table(_keys)->count;
}

- (id)objectForKey:(id)key
{
    long position = table_look_up(set_table(_keys), key);
    return position == TABLE_ABSENT ? nil : _values[position];
}

- (NSEnumerator *)keyEnumerator
{
    return [_keys objectEnumerator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return [_keys countByEnumeratingWithState:state objects:buffer count:length];
}

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(NS_NOESCAPE visit_t)block
{
    visit_unchanging(self, _cmd, sharing_contents(self), options, block);
}

@end

@implementation GraftMutableDictionary

+ (id)allocWithZone:(NSZone *)zone
{
    GraftMutableDictionary *dictionary = class_createInstance(self, 0);
    dictionary->_table.columns = 2;
    return dictionary;
}

- (instancetype)init
{
    return self;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    table_expect(&_table, capacity);
    return self;
}

- (void)dealloc
{
    table_empty(&_table, 2);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    if (!_table.count)
        return (id)empty_dictionary;
    GraftDictionary *copy = dictionary_allocate(_table.count);
    table_put_all(&copy->_table, &_table);
    retain_entries(&_table);
    return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone
{
    return mutable_copy_of(&_table);
}

- (NSUInteger)count
{
    return _table.count;
}

- (id)objectForKey:(id)key
{
    return value_in(&_table, key);
}

- (id)objectForKeyedSubscript:(id)key
{
    return value_in(&_table, key);
}

- (NSEnumerator *)keyEnumerator
{
    return table_key_enumerator(self, &_table, &_mutations);
}

- (NSEnumerator *)objectEnumerator
{
    return collection_enumerator(self, _table.count, &_mutations, ^id(size_t i) {
        return table_values(&_table)[i];
    });
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return collection_enumerate_at_once(state, _table.keys, _table.count, &_mutations);
}

- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(NS_NOESCAPE visit_t)block
{
    if (options || !block)
        return [super enumerateKeysAndObjectsWithOptions:options usingBlock:block];
    SCOPED __unused id kept = [self retain];
    table_visit(&_table, &_mutations, ^(long position, BOOL *stop) {
        block(_table.keys[position], table_values(&_table)[position], stop);
    });
}

- (void)setObject:(id)object forKey:(id)key
{
    REQUIRE(key, @"key cannot be nil");
    REQUIRE(object, @"object cannot be nil (key: %@)", key);
    uint32_t hash = object_hash(key);
    long position = table_find_object(&_table, key, hash);
    _mutations++;
    if (position == TABLE_ABSENT) {
        id copy = value_copy(key);
        table_add(&_table, copy, copy == key ? hash : object_hash(copy), object_retain(object));
    } else {
        id previous = table_values(&_table)[position];
        table_values(&_table)[position] = object_retain(object);
        object_release(previous);
    }
}

- (void)removeObjectForKey:(id)key
{
    REQUIRE(key, @"key cannot be nil");
    long position = table_look_up(&_table, key);
    if (position == TABLE_ABSENT)
        return;
    id entry[] = {_table.keys[position], table_values(&_table)[position]};
    table_remove(&_table, position);
    _mutations++;
    objects_release(entry, 2);
}

- (void)removeAllObjects
{
    _mutations++;
    table_empty(&_table, 2);
}

@end
