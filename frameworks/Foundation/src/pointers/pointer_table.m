// The table of NSMapTable and NSHashTable. A handle is dropped only once the table is whole without
// it, since a -dealloc may look.

#import "pointers.h"

static bool has_values(const pointer_table_t *table) { return table->table.columns == 2; }

static void *value_handle(const table_t *table, size_t position)
{
    return table->columns == 2 ? table_values(table)[position] : NULL;
}

static uint32_t hash_of(const holder_t *holder, const void *key)
{
    if (holder->callbacks.hash)
        return table_mix(holder->callbacks.hash(holder->owner, key));
    const pointer_functions_t *functions = &holder->functions;
    return table_mix(key && functions->hash ? functions->hash(key, functions->size)
                                            : (uintptr_t)key);
}

static bool matches(const void *sought, const void *handle, void *context)
{
    const holder_t *holder = context;
    if (!holder->functions.is_weak || !handle)
        return holder_items_equal(holder, sought, handle);
    SCOPED id item = objc_loadWeakRetained((id *)handle);
    return item && holder_items_equal(holder, sought, item);
}

static long find(const pointer_table_t *table, const void *key, uint32_t hash)
{
    return table_find(&table->table, key, hash, matches, (void *)&table->keys);
}

static bool has_died(const holder_t *holder, void *handle)
{
    SCOPED id item = holder->functions.is_weak && handle ? objc_loadWeakRetained(handle) : nil;
    return holder->functions.is_weak && !item;
}

static bool is_dead(const pointer_table_t *table, size_t position)
{
    return has_died(&table->keys, table->table.keys[position]) ||
           has_died(&table->values, value_handle(&table->table, position));
}

static bool has_weak_items(const pointer_table_t *table)
{
    return table->keys.functions.is_weak || table->values.functions.is_weak;
}

// False if the entry is dead.
static bool read_entry(const pointer_table_t *table, size_t position, void **key, void **value)
{
    void *first = key ? holder_item(&table->keys, table->table.keys[position]) : NULL;
    void *second =
        value ? holder_item(&table->values, value_handle(&table->table, position)) : NULL;
    if (has_weak_items(table) && is_dead(table, position))
        return false;
    if (key)
        *key = first;
    if (value)
        *value = second;
    return true;
}

static void drop_entry(const pointer_table_t *table, void *key, void *value)
{
    holder_drop(&table->keys, key);
    if (has_values(table))
        holder_drop(&table->values, value);
}

// Leaves a quarter of the table free, so that the next sweep is far enough away to be paid for.
static void sweep(pointer_table_t *table)
{
    table_t *entries = &table->table;
    SCRATCH(dead, 2 * (size_t)entries->count);
    size_t count = 0;
    for (size_t i = entries->count; i--;) {
        if (i < entries->count && is_dead(table, i)) {
            dead[count++] = entries->keys[i];
            dead[count++] = value_handle(entries, i);
            table_remove(entries, i);
        }
    }
    if (entries->count > entries->capacity - entries->capacity / 4)
        table_resize(entries, 2 * (size_t)entries->capacity);
    for (size_t i = 0; i < count; i += 2)
        drop_entry(table, dead[i], dead[i + 1]);
}

bool pointer_table_get(const pointer_table_t *table, const void *sought, void **key, void **value)
{
    long position =
        table->table.count ? find(table, sought, hash_of(&table->keys, sought)) : TABLE_ABSENT;
    return position != TABLE_ABSENT && read_entry(table, position, key, value);
}

void pointer_table_set(pointer_table_t *table, const void *key, const void *value)
{
    uint32_t hash = hash_of(&table->keys, key);
    long position = find(table, key, hash);
    if (position != TABLE_ABSENT && !has_values(table))
        return;
    // Memory that is handed over without a copy must not be freed for its own sake.
    if (position != TABLE_ABSENT && table_values(&table->table)[position] == value)
        return;
    void *handle = has_values(table) ? holder_take(&table->values, value) : NULL;
    if (position == TABLE_ABSENT) {
        table_add(&table->table, holder_take(&table->keys, key), hash, handle);
        table->mutations++;
        if (table->table.count == table->table.capacity && has_weak_items(table))
            sweep(table);
        return;
    }
    void *previous = table_values(&table->table)[position];
    table_values(&table->table)[position] = handle;
    holder_drop(&table->values, previous);
}

void pointer_table_remove(pointer_table_t *table, const void *key)
{
    long position =
        table->table.count ? find(table, key, hash_of(&table->keys, key)) : TABLE_ABSENT;
    if (position == TABLE_ABSENT)
        return;
    void *handle = table->table.keys[position], *value = value_handle(&table->table, position);
    table_remove(&table->table, position);
    table->mutations++;
    drop_entry(table, handle, value);
}

void pointer_table_empty(pointer_table_t *table)
{
    table_t previous = table->table;
    table->table = (table_t){.columns = previous.columns};
    table->mutations++;
    for (size_t i = 0; i < previous.count; i++)
        drop_entry(table, previous.keys[i], value_handle(&previous, i));
    free(previous.keys);
}

size_t pointer_table_count(const pointer_table_t *table)
{
    size_t count = table->table.count;
    for (size_t i = 0; has_weak_items(table) && i < table->table.count; i++)
        count -= is_dead(table, i);
    return count;
}

// From the last to the first, since the last takes the place of one that is removed.
bool pointer_table_next(const pointer_table_t *table, size_t *steps, void **key, void **value)
{
    size_t position = MIN(~*steps, (size_t)table->table.count);
    bool is_found = false;
    while (position && !is_found)
        is_found = read_entry(table, --position, key, value);
    *steps = ~position;
    return is_found;
}

void pointer_table_copy(pointer_table_t *copy, id owner, const pointer_table_t *table)
{
    copy->keys = table->keys;
    copy->values = table->values;
    if (table->keys.owner)
        copy->keys.owner = copy->values.owner = owner;
    void *key, *value;
    for (size_t i = 0; i < table->table.count; i++)
        if (read_entry(table, i, &key, &value))
            pointer_table_set(copy, key, value);
}

bool pointer_tables_equal(const pointer_table_t *a, const pointer_table_t *b)
{
    if (pointer_table_count(a) != pointer_table_count(b))
        return false;
    void *key, *value, *other;
    for (size_t steps = 0; pointer_table_next(a, &steps, &key, &value);)
        if (!pointer_table_get(b, key, NULL, &other) ||
            !holder_items_equal(&a->values, value, other))
            return false;
    return true;
}

static bool next_in_column(const pointer_table_t *table, size_t *steps, bool wants_values, id *item)
{
    return pointer_table_next(table, steps, wants_values ? NULL : (void **)item,
                              wants_values ? (void **)item : NULL);
}

NSArray *pointer_table_objects(const pointer_table_t *table, bool wants_values)
{
    size_t count = 0, room = table->table.count;
    SCRATCH(objects, room);
    for (size_t steps = 0;
         count < room && next_in_column(table, &steps, wants_values, objects + count);)
        count += objects[count] != nil;
    return array_with(objects, count);
}

NSEnumerator *pointer_table_enumerator(id owner, const pointer_table_t *table, bool wants_values)
{
    __block size_t steps = 0;
    return collection_enumerator(owner, SIZE_MAX, &collection_no_mutations, ^id(size_t i) {
        id item;
        return next_in_column(table, &steps, wants_values, &item) ? item : nil;
    });
}

NSUInteger pointer_table_enumerate(pointer_table_t *table, NSFastEnumerationState *state,
                                   id *buffer, NSUInteger length)
{
    NSUInteger count = 0;
    while (count < length && next_in_column(table, &state->state, false, buffer + count))
        count++;
    state->itemsPtr = buffer;
    state->mutationsPtr = &table->mutations;
    return count;
}

NSString *pointer_table_describe(const pointer_table_t *table, NSString *name)
{
    NSMutableString *text = [NSMutableString stringWithFormat:@"%@ {\n", name];
    void *key, *value;
    for (size_t i = 0; i < table->table.count; i++) {
        if (!read_entry(table, i, &key, &value))
            continue;
        [text appendFormat:@"[%zu] %@", i, holder_describe(&table->keys, key)];
        if (has_values(table))
            [text appendFormat:@" -> %@", holder_describe(&table->values, value)];
        [text appendString:@"\n"];
    }
    [text appendString:@"}\n"];
    return text;
}
