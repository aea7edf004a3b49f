// The hash table of dictionaries and sets. It owns neither keys nor values, and leaves hashing and
// equality to its caller.
//
// The entries lie side by side, so that visiting them is a walk through an array. One block holds
//
//     keys[capacity]   values[capacity], if it has any   hashes[capacity]   slots[]
//
// A small table has no slots, and is searched through its hashes. In a larger one a slot holds an
// entry's position plus one, probing is linear, and at least half of the slots are empty. A new
// entry goes last, and the last one fills the place of one that is removed.
#ifndef GRAFT_COLLECTIONS_TABLE_H
#define GRAFT_COLLECTIONS_TABLE_H

#include "vector.h"
#include <stdbool.h>
#include <stdint.h>

enum { TABLE_SMALL = 8, TABLE_ABSENT = -1 };

// All zeros, with `columns` set, is an empty table.
typedef struct {
    void **keys;
    uint32_t count, capacity;
    uint32_t mask;    // the number of slots less one, or 0
    uint32_t columns; // 1 for keys alone, 2 with values
} table_t;

typedef bool table_equal_t(const void *sought, const void *stored, void *context);

// An empty table has no block, and C lets nothing be added to a null pointer.
static inline void *table_at(const table_t *table, size_t bytes_for_each)
{
    return (void *)((uintptr_t)table->keys + table->capacity * bytes_for_each);
}

static inline void **table_values(const table_t *table) { return table_at(table, sizeof(void *)); }

static inline uint32_t *table_hashes(const table_t *table)
{
    return table_at(table, table->columns * sizeof(void *));
}

static inline uint32_t *table_slots(const table_t *table)
{
    return table_hashes(table) + table->capacity;
}

// What the functions below take as a hash. Addresses and small integers come out well spread.
static inline uint32_t table_mix(uint64_t hash)
{
    unsigned __int128 product = (unsigned __int128)hash * 0x9e3779b97f4a7c15;
    return (uint32_t)(((uint64_t)(product >> 64) ^ (uint64_t)product) * 0xbf58476d1ce4e5b9 >> 32);
}

static inline size_t table_slot_count(size_t capacity)
{
    return capacity <= TABLE_SMALL ? 0 : (size_t)4 << (63 - __builtin_clzl(capacity - 1));
}

// The size of the block. Positions have 32 bits, so no allocator grants a table that needs more.
static inline size_t table_size(size_t capacity, unsigned columns)
{
    if (capacity > INT32_MAX)
        return SIZE_MAX / 2;
    return capacity * columns * sizeof(void *) +
           (capacity + table_slot_count(capacity)) * sizeof(uint32_t);
}

// Makes an empty table in a block whose slots are zero.
static inline table_t table_in(void *block, size_t capacity, unsigned columns)
{
    size_t slots = table_slot_count(capacity);
    return (table_t){block, 0, (uint32_t)capacity, slots ? (uint32_t)(slots - 1) : 0, columns};
}

// The position of the key's entry, or TABLE_ABSENT. With no `equal`, only the same pointer matches.
static inline __attribute__((always_inline)) long table_find(const table_t *table, const void *key,
                                                             uint32_t hash, table_equal_t *equal,
                                                             void *context)
{
    const uint32_t *hashes = table_hashes(table);
    if (!table->mask) {
        for (long i = 0; i < table->count; i++)
            if (hashes[i] == hash &&
                (table->keys[i] == key || (equal && equal(key, table->keys[i], context))))
                return i;
        return TABLE_ABSENT;
    }
    const uint32_t *slots = table_slots(table);
    for (uint32_t slot = hash & table->mask; slots[slot]; slot = (slot + 1) & table->mask) {
        long i = slots[slot] - 1;
        if (hashes[i] == hash &&
            (table->keys[i] == key || (equal && equal(key, table->keys[i], context))))
            return i;
    }
    return TABLE_ABSENT;
}

// The first slot, on the way that `hash` probes, that holds `content`.
static inline uint32_t table_slot_with(const table_t *table, uint32_t hash, uint32_t content)
{
    const uint32_t *slots = table_slots(table);
    uint32_t slot = hash & table->mask;
    while (slots[slot] != content)
        slot = (slot + 1) & table->mask;
    return slot;
}

// Adds a key that is absent to a table that has room.
static inline void table_put(table_t *table, void *key, uint32_t hash, void *value)
{
    uint32_t i = table->count++;
    table->keys[i] = key;
    if (table->columns == 2)
        table_values(table)[i] = value;
    table_hashes(table)[i] = hash;
    if (table->mask)
        table_slots(table)[table_slot_with(table, hash, 0)] = i + 1;
}

// Fills an empty table that has room with the entries of another that has the same columns.
static inline void table_put_all(table_t *table, const table_t *source)
{
    table_t copy = *table;
    const uint32_t *hashes = table_hashes(source);
    for (uint32_t i = 0; i < source->count; i++)
        table_put(&copy, source->keys[i], hashes[i],
                  copy.columns == 2 ? table_values(source)[i] : NULL);
    *table = copy;
}

// For a table whose block is malloc's.
static __attribute__((noinline, unused)) void table_resize(table_t *table, size_t capacity)
{
    void *block = resize_or_raise(NULL, table_size(capacity, table->columns));
    table_t resized = table_in(block, capacity, table->columns);
    if (resized.mask)
        memset(table_slots(&resized), 0, ((size_t)resized.mask + 1) * sizeof(uint32_t));
    table_put_all(&resized, table);
    free(table->keys);
    *table = resized;
}

// Adds a key that is absent.
static inline void table_add(table_t *table, void *key, uint32_t hash, void *value)
{
    if (table->count == table->capacity) {
        // Small tables grow faster: it saves most of the moves, for little memory.
        size_t capacity = table->capacity;
        table_resize(table, capacity < TABLE_SMALL
                                ? TABLE_SMALL
                                : table_slot_count(capacity + 1) / (capacity < 1024 ? 1 : 2));
    }
    table_put(table, key, hash, value);
}

// Empties a slot, and pulls back the entries that probed past it.
static inline void table_vacate(table_t *table, uint32_t hole)
{
    uint32_t *slots = table_slots(table), mask = table->mask;
    for (uint32_t slot = (hole + 1) & mask; slots[slot]; slot = (slot + 1) & mask) {
        uint32_t home = table_hashes(table)[slots[slot] - 1];
        if (((slot - home) & mask) >= ((slot - hole) & mask)) {
            slots[hole] = slots[slot];
            hole = slot;
        }
    }
    slots[hole] = 0;
}

static inline void table_remove(table_t *table, uint32_t position)
{
    uint32_t *hashes = table_hashes(table), last = --table->count;
    if (table->mask) {
        table_vacate(table, table_slot_with(table, hashes[position], position + 1));
        if (position != last)
            table_slots(table)[table_slot_with(table, hashes[last], last + 1)] = position + 1;
    }
    table->keys[position] = table->keys[last];
    if (table->columns == 2)
        table_values(table)[position] = table_values(table)[last];
    hashes[position] = hashes[last];
}

#endif
