// The C functions of map tables and hash tables, and their standard callbacks. A nil table is
// empty.

#import "pointers.h"

// MARK: Callbacks

// Callers may call any of a standard set, so none is NULL. The first argument is the table.
static NSUInteger hash_address(id table, const void *item) { return (uintptr_t)item; }
static NSUInteger hash_object(id table, const void *item) { return value_hash((id)item); }
static NSUInteger hash_first_int(id table, const void *item) { return *(const int *)item; }

static BOOL equal_addresses(id table, const void *a, const void *b) { return a == b; }
static BOOL equal_objects(id table, const void *a, const void *b)
{
    return value_equal((id)a, (id)b);
}
static BOOL equal_first_ints(id table, const void *a, const void *b)
{
    return *(const int *)a == *(const int *)b;
}

static void retain_nothing(id table, const void *item) {}
static void retain_object(id table, const void *item) { objc_retain((id)item); }

static void release_nothing(id table, void *item) {}
static void release_object(id table, void *item) { objc_release(item); }
static void release_block(id table, void *item) { free(item); }

static NSString *describe_address(id table, const void *item)
{
    return [NSString stringWithFormat:@"%p", item];
}
static NSString *describe_integer(id table, const void *item)
{
    return [NSString stringWithFormat:@"%ld", (long)item];
}
static NSString *describe_object(id table, const void *item) { return [(id)item description]; }

#define BY_ADDRESS hash_address, equal_addresses
#define BY_EQUALITY hash_object, equal_objects
#define INTEGERS retain_nothing, release_nothing, describe_integer
#define POINTERS retain_nothing, release_nothing, describe_address
#define BLOCKS retain_nothing, release_block, describe_address
#define OBJECTS retain_object, release_object, describe_object
#define UNRETAINED retain_nothing, release_nothing, describe_object

const NSMapTableKeyCallBacks
    NSIntegerMapKeyCallBacks = {BY_ADDRESS, INTEGERS, NSNotAnIntegerMapKey},
    NSIntMapKeyCallBacks = {BY_ADDRESS, INTEGERS, NSNotAnIntMapKey},
    NSNonOwnedPointerMapKeyCallBacks = {BY_ADDRESS, POINTERS, NSNotAPointerMapKey},
    NSNonOwnedPointerOrNullMapKeyCallBacks = {BY_ADDRESS, POINTERS, NSNotAPointerMapKey},
    NSNonRetainedObjectMapKeyCallBacks = {BY_EQUALITY, UNRETAINED, NSNotAPointerMapKey},
    NSObjectMapKeyCallBacks = {BY_EQUALITY, OBJECTS, NSNotAPointerMapKey},
    NSOwnedPointerMapKeyCallBacks = {BY_ADDRESS, BLOCKS, NSNotAPointerMapKey};

const NSMapTableValueCallBacks NSIntegerMapValueCallBacks = {INTEGERS},
                               NSIntMapValueCallBacks = {INTEGERS},
                               NSNonOwnedPointerMapValueCallBacks = {POINTERS},
                               NSNonRetainedObjectMapValueCallBacks = {UNRETAINED},
                               NSObjectMapValueCallBacks = {OBJECTS},
                               NSOwnedPointerMapValueCallBacks = {BLOCKS};

const NSHashTableCallBacks NSIntegerHashCallBacks = {BY_ADDRESS, INTEGERS},
                           NSIntHashCallBacks = {BY_ADDRESS, INTEGERS},
                           NSNonOwnedPointerHashCallBacks = {BY_ADDRESS, POINTERS},
                           NSNonRetainedObjectHashCallBacks = {BY_EQUALITY, UNRETAINED},
                           NSObjectHashCallBacks = {BY_EQUALITY, OBJECTS},
                           NSOwnedObjectIdentityHashCallBacks = {BY_ADDRESS, OBJECTS},
                           NSOwnedPointerHashCallBacks = {BY_ADDRESS, BLOCKS},
                           NSPointerToStructHashCallBacks = {hash_first_int, equal_first_ints,
                                                             POINTERS};

static __attribute__((noreturn)) void refuse(const char *function, const char *reason)
{
    [NSException raise:NSInvalidArgumentException format:@"*** %s(): %s", function, reason];
    abort();
}

// An enumerator has the table, and keeps its steps where Base had a bucket.
#define NEXT(Class, enumerator, key, value) \
    ((enumerator)->map && pointer_table_next(&((Class *)(enumerator)->map)->_entries, \
                                             &(enumerator)->bucket, key, value))

// MARK: Map tables

NSMapTable *NSCreateMapTable(NSMapTableKeyCallBacks keys, NSMapTableValueCallBacks values,
                             NSUInteger capacity)
{
    NSMapTable *table = [NSMapTable alloc];
    table->_entries.keys = (holder_t){.callbacks = keys, table};
    table->_entries.values =
        (holder_t){.callbacks = {.retain = values.retain, values.release, values.describe}, table};
    table_expect(&table->_entries.table, capacity);
    return table;
}

// All zones are malloc's.
NSMapTable *NSCreateMapTableWithZone(NSMapTableKeyCallBacks keys, NSMapTableValueCallBacks values,
                                     NSUInteger capacity, NSZone *zone)
{
    return NSCreateMapTable(keys, values, capacity);
}

NSMapTable *NSCopyMapTableWithZone(NSMapTable *table, NSZone *zone)
{
    return [table copyWithZone:zone];
}
void NSFreeMapTable(NSMapTable *table) { [table release]; }
void NSResetMapTable(NSMapTable *table) { [table removeAllObjects]; }
NSUInteger NSCountMapTable(NSMapTable *table) { return [table count]; }
NSString *NSStringFromMapTable(NSMapTable *table) { return [table description]; }
NSArray *NSAllMapTableKeys(NSMapTable *table)
{
    return table ? pointer_table_objects(&table->_entries, false) : nil;
}
NSArray *NSAllMapTableValues(NSMapTable *table)
{
    return table ? pointer_table_objects(&table->_entries, true) : nil;
}

// Only the keys count.
BOOL NSCompareMapTables(NSMapTable *a, NSMapTable *b)
{
    if (!a || !b || [a count] != [b count])
        return a == b;
    void *key;
    for (size_t steps = 0; pointer_table_next(&a->_entries, &steps, &key, NULL);)
        if (!NSMapMember(b, key, NULL, NULL))
            return NO;
    return YES;
}

BOOL NSMapMember(NSMapTable *table, const void *key, void **originalKey, void **value)
{
    return table && pointer_table_get(&table->_entries, key, originalKey, value);
}

void *NSMapGet(NSMapTable *table, const void *key)
{
    void *value;
    return NSMapMember(table, key, NULL, &value) ? value : NULL;
}

void NSMapInsert(NSMapTable *table, const void *key, const void *value)
{
    if (!table)
        refuse(__func__, "the table is nil");
    const holder_t *keys = &table->_entries.keys;
    if (keys->owner && key == keys->callbacks.notAKeyMarker)
        refuse(__func__, "attempt to insert notAKeyMarker");
    pointer_table_set(&table->_entries, key, value);
}

void *NSMapInsertIfAbsent(NSMapTable *table, const void *key, const void *value)
{
    void *existing = NULL;
    if (!NSMapMember(table, key, &existing, NULL))
        NSMapInsert(table, key, value);
    return existing;
}

void NSMapInsertKnownAbsent(NSMapTable *table, const void *key, const void *value)
{
    if (NSMapMember(table, key, NULL, NULL))
        refuse(__func__, "the key is already in the table");
    NSMapInsert(table, key, value);
}

void NSMapRemove(NSMapTable *table, const void *key)
{
    if (table)
        pointer_table_remove(&table->_entries, key);
}

NSMapEnumerator NSEnumerateMapTable(NSMapTable *table) { return (NSMapEnumerator){.map = table}; }
void NSEndMapTableEnumeration(NSMapEnumerator *enumerator) { enumerator->map = NULL; }

BOOL NSNextMapEnumeratorPair(NSMapEnumerator *enumerator, void **key, void **value)
{
    return NEXT(NSMapTable, enumerator, key, value);
}

// MARK: Hash tables

NSHashTable *NSCreateHashTable(NSHashTableCallBacks callbacks, NSUInteger capacity)
{
    NSHashTable *table = [NSHashTable alloc];
    table->_entries.keys.owner = table;
    // A map table's begin with the same functions.
    memcpy(&table->_entries.keys.callbacks, &callbacks, sizeof callbacks);
    table_expect(&table->_entries.table, capacity);
    return table;
}

NSHashTable *NSCreateHashTableWithZone(NSHashTableCallBacks callbacks, NSUInteger capacity,
                                       NSZone *zone)
{
    return NSCreateHashTable(callbacks, capacity);
}

NSHashTable *NSCopyHashTableWithZone(NSHashTable *table, NSZone *zone)
{
    return [table copyWithZone:zone];
}
void NSFreeHashTable(NSHashTable *table) { [table release]; }
void NSResetHashTable(NSHashTable *table) { [table removeAllObjects]; }
NSUInteger NSCountHashTable(NSHashTable *table) { return [table count]; }
NSString *NSStringFromHashTable(NSHashTable *table) { return [table description]; }
NSArray *NSAllHashTableObjects(NSHashTable *table) { return [table allObjects]; }
BOOL NSCompareHashTables(NSHashTable *a, NSHashTable *b)
{
    return a == b || [a isEqualToHashTable:b];
}
void *NSHashGet(NSHashTable *table, const void *item) { return [table member:(id)item]; }
void NSHashRemove(NSHashTable *table, const void *item) { [table removeObject:(id)item]; }

static void require_insertable(NSHashTable *table, const void *item)
{
    if (!table || !item)
        refuse("NSHashInsertIfAbsent", "the table is nil, or the item is NULL");
}

void *NSHashInsertIfAbsent(NSHashTable *table, const void *item)
{
    require_insertable(table, item);
    void *existing = NSHashGet(table, item);
    if (!existing)
        [table addObject:(id)item];
    return existing;
}

// It takes the place of an equal one.
void NSHashInsert(NSHashTable *table, const void *item)
{
    require_insertable(table, item);
    [table addObject:(id)item];
}

void NSHashInsertKnownAbsent(NSHashTable *table, const void *item)
{
    if (NSHashInsertIfAbsent(table, item))
        refuse(__func__, "the item is already in the table");
}

NSHashEnumerator NSEnumerateHashTable(NSHashTable *table)
{
    return (NSHashEnumerator){.map = table};
}
void NSEndHashTableEnumeration(NSHashEnumerator *enumerator) { enumerator->map = NULL; }

void *NSNextHashEnumeratorItem(NSHashEnumerator *enumerator)
{
    void *item;
    return NEXT(NSHashTable, enumerator, &item, NULL) ? item : NULL;
}
