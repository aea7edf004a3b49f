#include "base/table.h"

#include <stdlib.h>

#include "base/memory.h"

void table_resize(table_t *table, size_t capacity)
{
    table_t resized = {memory_allocate_zeroed(capacity, sizeof(table_entry_t)), capacity,
                       table->count};
    for (size_t i = 0; i < table->capacity; i++)
        if (table->entries[i].key)
            *table_probe(&resized, table->entries[i].key) = table->entries[i];
    free(table->entries);
    *table = resized;
}

void table_remove(table_t *table, table_entry_t *entry)
{
    table_entry_t *entries = table->entries;
    size_t mask = table->capacity - 1;
    size_t hole = (size_t)(entry - entries);
    for (size_t i = (hole + 1) & mask; entries[i].key; i = (i + 1) & mask) {
        if (probe_passes_hole(hash_word(entries[i].key), hole, i, mask)) {
            entries[hole] = entries[i];
            hole = i;
        }
    }
    entries[hole] = (table_entry_t){0};
    table->count--;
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
