// The concrete ordered sets. An immutable set's table keeps its members in order already.
//
// The mutable one has an array, and a table that gives for each member the index at which it was
// last seen. After k insertions and removals it is at most k places from there.

#import "GraftOrderedSet.h"
#import "collections.h"

@implementation GraftOrderedSet {
    NSSet *_members;
}

- (instancetype)init
{
    return [self initWithObjects:NULL count:0];
}

- (instancetype)initWithObjects:(const id[])objects count:(NSUInteger)count
{
    _members = [[NSSet alloc] initWithObjects:objects count:count];
    return self;
}

- (void)dealloc
{
    [_members release];
    [super dealloc];
}

- (id)copyWithZone:(NSZone *)zone
{
    return [self retain];
}

- (NSUInteger)count
{
    return [_members count];
}

- (id)objectAtIndex:(NSUInteger)index
{
    REQUIRE_ELEMENT(index, [_members count]);
    return set_table(_members)->keys[index];
}

- (NSUInteger)indexOfObject:(id)object
{
    long position = _members ? table_look_up(set_table(_members), object) : TABLE_ABSENT;
    return position == TABLE_ABSENT ? NSNotFound : (NSUInteger)position;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return [_members countByEnumeratingWithState:state objects:buffer count:length];
}

@end

@implementation GraftMutableOrderedSet {
    NSMutableArray *_objects;
    table_t _table;
}

+ (id)allocWithZone:(NSZone *)zone
{
    GraftMutableOrderedSet *set = class_createInstance(self, 0);
    set->_objects = [NSMutableArray new];
    set->_table.columns = 2;
    return set;
}

- (instancetype)initWithCapacity:(NSUInteger)capacity
{
    table_expect(&_table, capacity);
    return self;
}

- (void)dealloc
{
    table_empty(&_table, 0);
    [_objects release];
    [super dealloc];
}

- (NSUInteger)count
{
    return _table.count;
}

- (id)objectAtIndex:(NSUInteger)index
{
    REQUIRE_ELEMENT(index, _table.count);
    return [_objects objectAtIndex:index];
}

- (BOOL)containsObject:(id)object
{
    return table_look_up(&_table, object) != TABLE_ABSENT;
}

// Several threads may read at once, and all store the same index.
- (NSUInteger)indexOfObject:(id)object
{
    long position = table_look_up(&_table, object);
    if (position == TABLE_ABSENT)
        return NSNotFound;
    contents_t list = array_contents(_objects);
    id member = _table.keys[position];
    size_t *seen = (size_t *)table_values(&_table) + position;
    size_t start = __atomic_load_n(seen, __ATOMIC_RELAXED), index;
    // Below zero, an index wraps to beyond the end.
    for (size_t distance = 0;; distance++)
        if (((index = start - distance) < list.count && list.values[index] == member) ||
            ((index = start + distance) < list.count && list.values[index] == member))
            break;
    if (index != start)
        __atomic_store_n(seen, index, __ATOMIC_RELAXED);
    return index;
}

- (NSEnumerator *)objectEnumerator
{
    return [_objects objectEnumerator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)length
{
    return [_objects countByEnumeratingWithState:state objects:buffer count:length];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index
{
    REQUIRE(object, @"object cannot be nil");
    if (index > _table.count)
        collection_raise_index(self, _cmd, index, _table.count);
    uint32_t hash = object_hash(object);
    if (table_find_object(&_table, object, hash) != TABLE_ABSENT)
        return;
    [_objects insertObject:object atIndex:index];
    table_add(&_table, object, hash, (void *)index);
}

// A member whose hash has changed since it came must still leave the table.
static void forget(table_t *table, id member)
{
    long position = table_find(table, member, object_hash(member), NULL, NULL);
    if (position == TABLE_ABSENT)
        for (position = 0; table->keys[position] != member;)
            position++;
    table_remove(table, position);
}

- (void)removeObjectAtIndex:(NSUInteger)index
{
    forget(&_table, [self objectAtIndex:index]);
    [_objects removeObjectAtIndex:index];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes
{
    collection_require_indexes(self, _cmd, indexes, _table.count);
    [_objects enumerateObjectsAtIndexes:indexes
                                options:0
                             usingBlock:^(id member, NSUInteger i, BOOL *stop) {
                                 forget(&_table, member);
                             }];
    [_objects removeObjectsAtIndexes:indexes];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object
{
    REQUIRE(object, @"object cannot be nil");
    id previous = [self objectAtIndex:index];
    uint32_t hash = object_hash(object);
    long position = table_find_object(&_table, object, hash);
    if (position != TABLE_ABSENT && _table.keys[position] != previous)
        return;
    forget(&_table, previous);
    table_add(&_table, object, hash, (void *)index);
    [_objects replaceObjectAtIndex:index withObject:object];
}

@end
