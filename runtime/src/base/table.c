#include "base/table.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"

// Every entry is counted, and is the one that a probe for its key finds.
static bool is_valid(const table_t *table)
{
    size_t count = 0;
    for (const table_entry_t *entry = NULL; (entry = table_next(table, entry)); count++)
        if (table_probe(table, entry->key) != entry)
            return false;
    return count == table->count && (!count || count < table->capacity);
}

void table_resize(table_t *table, size_t capacity)
{
    debug_assert(is_valid(table));
    table_t resized = {memory_allocate_zeroed(capacity, sizeof(table_entry_t)), capacity,
                       table->count};
    for (size_t i = 0; i < table->capacity; i++)
        if (table->entries[i].key)
            *table_probe(&resized, table->entries[i].key) = table->entries[i];
    free(table->entries);
    *table = resized;
}

static bool home_of(const void *entries, size_t index, size_t *home)
{
    uintptr_t key = ((const table_entry_t *)entries)[index].key;
    *home = hash_word(key);
    return key;
}

static void move(void *entries, size_t to, size_t from)
{
    ((table_entry_t *)entries)[to] = ((table_entry_t *)entries)[from];
}

void table_remove(table_t *table, table_entry_t *entry)
{
    table_entry_t *entries = table->entries;
    size_t hole =
        probe_close_hole(entries, table->capacity - 1, (size_t)(entry - entries), home_of, move);
    entries[hole] = (table_entry_t){0};
    table->count--;
    debug_assert(table->capacity > DEBUG_WALK_LIMIT || is_valid(table));
    if (unlikely(table->count < table->capacity / 16))
        table_resize(table, table->capacity / 4 < TABLE_MIN_CAPACITY ? TABLE_MIN_CAPACITY
                                                                     : table->capacity / 4);
}

void table_destroy(table_t *table)
{
    free(table->entries);
    *table = (table_t){0};
}

table_entry_t *table_next(const table_t *table, const table_entry_t *previous)
{
    for (size_t i = previous ? (size_t)(previous - table->entries) + 1 : 0; i < table->capacity;
         i++)
        if (table->entries[i].key)
            return &table->entries[i];
    return NULL;
}
