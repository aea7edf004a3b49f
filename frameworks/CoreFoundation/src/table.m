// The hash table with callbacks. A release callback may do anything, so it runs once the table is
// whole.
#import "table.h"

#import <Foundation/Foundation.h>

enum { FIRST_SLOTS = 8 };

static CFHashCode hash_of(const table_t *table, const void *key)
{
    CFHashCode hash = table->keys.hash ? table->keys.hash(key) : (CFHashCode)key;
    hash *= 0x9e3779b97f4a7c15;
    return (hash ^ hash >> 32) | 1UL << 63;
}

// The key's entry, or the free slot where it belongs.
static entry_t *probe(const table_t *table, const void *key, CFHashCode hash)
{
    for (size_t i = hash;; i++) {
        entry_t *entry = &table->entries[i & (table->slots - 1)];
        if (!entry->hash || (entry->hash == hash && callbacks_equal(&table->keys, entry->key, key)))
            return entry;
    }
}

static void insert(table_t *table, entry_t added)
{
    size_t i = added.hash;
    while (table->entries[i & (table->slots - 1)].hash)
        i++;
    table->entries[i & (table->slots - 1)] = added;
}

static void resize(table_t *table, size_t slots)
{
    table_t old = *table;
    table->entries =
        memset(bridge_reallocate(NULL, slots, sizeof(entry_t)), 0, slots * sizeof(entry_t));
    table->slots = slots;
    FOR_EACH_ENTRY(entry, &old)
    insert(table, *entry);
    free(old.entries);
}

static entry_t retain_entry(const table_t *table, entry_t entry)
{
    return (entry_t){entry.hash, callbacks_retain(&table->keys, entry.key),
                     callbacks_retain(&table->values, entry.value)};
}

static void release_entry(const table_t *table, entry_t entry)
{
    callbacks_release(&table->keys, entry.key);
    callbacks_release(&table->values, entry.value);
}

void table_init(table_t *table, callbacks_t keys, callbacks_t values)
{
    *table = (table_t){callbacks_adopt(keys), callbacks_adopt(values), .is_mutable = true};
}

void table_init_copy(table_t *table, const table_t *original, bool is_mutable)
{
    table_init(table, original->keys, original->values);
    if (original->count)
        resize(table, original->slots);
    FOR_EACH_ENTRY(entry, original)
    insert(table, retain_entry(table, *entry));
    table->count = original->count;
    table->is_mutable = is_mutable;
}

void table_destroy(table_t *table)
{
    table->is_mutable = true;
    table_remove_all(table);
    callbacks_abandon(&table->keys);
    callbacks_abandon(&table->values);
}

entry_t *table_find(const table_t *table, const void *key)
{
    entry_t *entry = table->count ? probe(table, key, hash_of(table, key)) : NULL;
    return entry && entry->hash ? entry : NULL;
}

void table_put(table_t *table, const void *key, const void *value, table_put_t mode)
{
    collection_check_mutable(table->is_mutable);
    if ((size_t)table->count >= table->slots / 4 * 3)
        resize(table, table->slots * 2 ?: FIRST_SLOTS);
    CFHashCode hash = hash_of(table, key);
    entry_t *entry = probe(table, key, hash), old = *entry;
    if (!(mode & (old.hash ? TABLE_REPLACE : TABLE_ADD)))
        return;
    *entry = retain_entry(table, (entry_t){hash, key, value});
    table->mutations++;
    if (old.hash)
        release_entry(table, old);
    else
        table->count++;
}

void table_remove(table_t *table, const void *key)
{
    collection_check_mutable(table->is_mutable);
    entry_t *found = table_find(table, key);
    if (!found)
        return;
    entry_t old = *found, *entries = table->entries;
    size_t mask = table->slots - 1, gap = found - entries;
    for (size_t i = (gap + 1) & mask; entries[i].hash; i = (i + 1) & mask) {
        bool passed_the_gap = ((i - entries[i].hash) & mask) >= ((i - gap) & mask);
        if (passed_the_gap) {
            entries[gap] = entries[i];
            gap = i;
        }
    }
    entries[gap].hash = 0;
    table->count--;
    table->mutations++;
    release_entry(table, old);
}

void table_remove_all(table_t *table)
{
    collection_check_mutable(table->is_mutable);
    table_t old = *table;
    table->entries = NULL;
    table->slots = table->count = 0;
    table->mutations++;
    FOR_EACH_ENTRY(entry, &old)
    release_entry(&old, *entry);
    free(old.entries);
}

entry_t *table_next(const table_t *table, unsigned long *position)
{
    while (*position < table->slots)
        if (table->entries[(*position)++].hash)
            return &table->entries[*position - 1];
    return NULL;
}

void table_get_all(const table_t *table, const void **keys, const void **values)
{
    FOR_EACH_ENTRY(entry, table)
    {
        if (keys)
            *keys++ = entry->key;
        if (values)
            *values++ = entry->value;
    }
}

NSString *table_describe_keys(const table_t *table)
{
    const void **keys = [[NSMutableData dataWithLength:table->count * sizeof *keys] mutableBytes];
    table_get_all(table, keys, NULL);
    return callbacks_describe_all(&table->keys, keys, table->count, "{}");
}

NSUInteger table_enumerate_keys(table_t *table, NSFastEnumerationState *state, id *buffer,
                                NSUInteger room)
{
    state->mutationsPtr = &table->mutations;
    state->itemsPtr = buffer;
    NSUInteger count = 0;
    for (entry_t *entry; count < room && (entry = table_next(table, &state->state));)
        buffer[count++] = (id)entry->key;
    return count;
}

@interface __CFTableEnumerator : NSEnumerator {
  @public
    id _owner;
    table_t *_table;
    unsigned long _position, _mutations;
    bool _givesValues;
}
@end

@implementation __CFTableEnumerator
- (id)nextObject
{
    if (_mutations != _table->mutations) {
        _mutations = _table->mutations;
        objc_enumerationMutation(_owner);
    }
    entry_t *entry = table_next(_table, &_position);
    return entry ? (id)(_givesValues ? entry->value : entry->key) : nil;
}

- (void)dealloc
{
    [_owner release];
    [super dealloc];
}
@end

NSEnumerator *table_enumerator(id owner, table_t *table, bool gives_values)
{
    __CFTableEnumerator *enumerator = [__CFTableEnumerator new];
    enumerator->_owner = [owner retain];
    enumerator->_table = table;
    enumerator->_mutations = table->mutations;
    enumerator->_givesValues = gives_values;
    return [enumerator autorelease];
}
