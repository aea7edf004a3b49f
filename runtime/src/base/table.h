// A hash table from word to word, with linear probing. Its user locks it.
//
// A zeroed table_t is an empty table. The key 0 marks a free entry, and one entry always stays
// free, so every probe ends. The table shrinks as it empties.
#ifndef GRAFT_BASE_TABLE_H
#define GRAFT_BASE_TABLE_H

#include "base/compiler.h"
#include "base/hash.h"

typedef struct {
    uintptr_t key;
    uintptr_t value;
} table_entry_t;

typedef struct {
    table_entry_t *entries;
    size_t capacity; // 0, or a power of two
    size_t count;
} table_t;

enum { TABLE_MIN_CAPACITY = 8 };

void table_resize(table_t *table, size_t capacity);
void table_remove(table_t *table, table_entry_t *entry);
void table_destroy(table_t *table);

// The entry that holds `key`, or the free one where it belongs.
ALWAYS_INLINE table_entry_t *table_probe(const table_t *table, uintptr_t key)
{
    for (size_t index = hash_word(key);; index++) {
        table_entry_t *entry = &table->entries[index & (table->capacity - 1)];
        if (entry->key == key || !entry->key)
            return entry;
    }
}

// NULL when absent. An entry stays where it is until the next insertion or removal.
ALWAYS_INLINE table_entry_t *table_find(const table_t *table, uintptr_t key)
{
    table_entry_t *entry = table->count ? table_probe(table, key) : NULL;
    return entry && entry->key ? entry : NULL;
}

// The value as a pointer; NULL when absent.
ALWAYS_INLINE void *table_get(const table_t *table, const void *key)
{
    table_entry_t *entry = table_find(table, (uintptr_t)key);
    return entry ? (void *)entry->value : NULL;
}

// Finds the entry, or adds one whose value is 0.
ALWAYS_INLINE table_entry_t *table_insert(table_t *table, uintptr_t key)
{
    if (unlikely(table->count >= table->capacity / 4 * 3))
        table_resize(table, table->capacity ? table->capacity * 2 : TABLE_MIN_CAPACITY);
    table_entry_t *entry = table_probe(table, key);
    table->count += !entry->key;
    entry->key = key;
    return entry;
}

// The entry in use that follows `previous`; the first for NULL; NULL at the end.
table_entry_t *table_next(const table_t *table, const table_entry_t *previous);

// Removal under linear probing, for any table of `mask` + 1 slots. Moves later entries back, so
// that no probe stops short at the hole, and returns the slot that the caller must then clear.
// `home_of` gives where the probe for a slot's entry starts, and false for a free slot.
ALWAYS_INLINE size_t probe_close_hole(void *slots, size_t mask, size_t hole,
                                      bool (*home_of)(const void *slots, size_t index,
                                                      size_t *home),
                                      void (*move)(void *slots, size_t to, size_t from))
{
    size_t home;
    for (size_t i = (hole + 1) & mask; home_of(slots, i, &home); i = (i + 1) & mask) {
        if (((i - home) & mask) >= ((i - hole) & mask)) {
            move(slots, hole, i);
            hole = i;
        }
    }
    return hole;
}

#endif
