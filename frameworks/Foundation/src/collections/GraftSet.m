// The concrete sets. An immutable one is a single allocation that holds its table.

#import "collections.h"

@interface GraftSetPlaceholder : NSSet
@end
DECLARE_KNOWN_CLASS(GraftSetPlaceholder);
STATIC_OBJECT(placeholder, GraftSetPlaceholder, 0);

id set_placeholder(void) { return (id)placeholder; }

static GraftSet *set_allocate(size_t capacity)
{
    GraftSet *set = class_createInstance(KNOWN_CLASS(GraftSet), table_size(capacity, 1));
    set->_table = table_in(&set->_table + 1, capacity, 1);
    return set;
}

static inline __attribute__((always_inline)) id member_of(const table_t *table, id object)
{
    long position = table_look_up(table, object);
    return position == TABLE_ABSENT ? nil : table->keys[position];
}

NSEnumerator *table_key_enumerator(id owner, const table_t *table, const unsigned long *mutations)
{
    return collection_enumerator(owner, table->count, mutations, ^id(size_t i) {
        return table->keys[i];
    });
}

@implementation GraftSetPlaceholder

IMMORTAL_METHODS

- (id)init
{
    return (id)set_allocate(0);
}

- (id)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    collection_require_objects(self, _cmd, objects, count);
    GraftSet *set = set_allocate(count);
    for (NSUInteger i = 0; i < count; i++) {
        uint32_t hash = object_hash(objects[i]);
        if (table_find_object(&set->_table, objects[i], hash) == TABLE_ABSENT)
            table_put(&set->_table, object_retain(objects[i]), hash, NULL);
    }
    return (id)set;
}

@end

@implementation GraftSet

+ (id)allocWithZone:(NSZone *)zone
{
    return set_placeholder();
}

- (void)dealloc
{
    objects_release((id *)_table.keys, _table.count);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSUInteger)count
{
    return _table.count;
}

- (id)member:(id)object
{
    return member_of(&_table, object);
}

- (NSArray *)allObjects
{
    return array_with((id *)_table.keys, _table.count);
}

- (NSEnumerator *)objectEnumerator
{
    return table_key_enumerator(self, &_table, &collection_no_mutations);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return collection_enumerate_at_once(state, _table.keys, _table.count, &collection_no_mutations);
}

@end

@implementation GraftMutableSet

+ (id)allocWithZone:(NSZone *)zone
{
    GraftMutableSet *set = class_createInstance(self, 0);
    set->_table.columns = 1;
    return set;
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
    table_empty(&_table, 1);
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    GraftSet *copy = set_allocate(_table.count);
    table_put_all(&copy->_table, &_table);
    objects_retain((id *)copy->_table.keys, (id *)_table.keys, _table.count);
    return copy;
}

- (NSUInteger)count
{
    return _table.count;
}

- (id)member:(id)object
{
    return member_of(&_table, object);
}

- (id)anyObject
{
    return _table.count ? _table.keys[0] : nil;
}

- (NSArray *)allObjects
{
    return array_with((id *)_table.keys, _table.count);
}

- (NSEnumerator *)objectEnumerator
{
    return table_key_enumerator(self, &_table, &_mutations);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return collection_enumerate_at_once(state, _table.keys, _table.count, &_mutations);
}

- (void)addObject:(id)object
{
    REQUIRE(object, @"object cannot be nil");
    uint32_t hash = object_hash(object);
    if (table_find_object(&_table, object, hash) != TABLE_ABSENT)
        return;
    table_add(&_table, object_retain(object), hash, NULL);
    _mutations++;
}

- (void)removeObject:(id)object
{
    REQUIRE(object, @"object cannot be nil");
    long position = table_look_up(&_table, object);
    if (position == TABLE_ABSENT)
        return;
    id member = _table.keys[position];
    table_remove(&_table, position);
    _mutations++;
    object_release(member);
}

- (void)removeAllObjects
{
    _mutations++;
    table_empty(&_table, 1);
}

@end
