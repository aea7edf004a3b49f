#include "class/name_table.h"

#include "base/lock.h"
#include "base/memory.h"
#include "base/table.h"

void *name_table_find(const name_table_t *table, name_t name)
{
    void *found;
    uint32_t position;
    if (likely(name_table_peek(table, name, &found, &position)))
        return found;
    MUTEX_SCOPE(&runtime_lock);
    name_table_peek(table, name, &found, &position);
    return found;
}

static void store_entry(name_entry_t *place, name_entry_t entry)
{
    store_release(&place->name, entry.name);
    store_release(&place->signature, entry.signature);
    store_release(&place->value, entry.value);
}

// The entry that holds the name, or the free one where it belongs.
static name_entry_t *probe(name_entries_t *live, const char *name, uintptr_t signature)
{
    for (size_t index = signature;; index++) {
        name_entry_t *entry = &live->entries[index & live->mask];
        if (!entry->value || (entry->signature == signature &&
                              (entry->name == name || strcmp(entry->name, name) == 0)))
            return entry;
    }
}

static bool is_valid(const name_table_t *table)
{
    size_t count = 0;
    for (size_t i = 0; table->live && i <= table->live->mask; i++) {
        const name_entry_t *entry = &table->live->entries[i];
        if (entry->value && probe(table->live, entry->name, entry->signature) != entry)
            return false;
        count += entry->value != NULL;
    }
    return count == table->count;
}

// A search for an absent name walks a whole run of entries. Small tables can afford short ones.
static size_t room_in(size_t capacity)
{
    enum { MAX_SPARSE_CAPACITY = 1024 };
    return capacity <= MAX_SPARSE_CAPACITY ? capacity / 2 : capacity / 4 * 3;
}

void name_table_reserve_locked(name_table_t *table, size_t more)
{
    lock_assert_held(&runtime_lock);
    name_entries_t *old = table->live;
    size_t old_capacity = old ? old->mask + 1 : 0;
    size_t capacity = old ? old_capacity : 32;
    while (table->count + more > room_in(capacity))
        capacity *= 2;
    if (capacity == old_capacity)
        return;

    debug_assert(is_valid(table));
    name_entries_t *live =
        memory_allocate_zeroed(1, sizeof *live + capacity * sizeof(name_entry_t));
    live->mask = capacity - 1;
    live->outgrown = old;
    for (size_t i = 0; i < old_capacity; i++)
        if (old->entries[i].value)
            *probe(live, old->entries[i].name, old->entries[i].signature) = old->entries[i];
    store_release(&table->live, live);
}

void *name_table_insert_locked(name_table_t *table, name_t name, void *value)
{
    lock_assert_held(&runtime_lock);
    if (unlikely(!table->live || table->count >= room_in(table->live->mask + 1)))
        name_table_reserve_locked(table, 1);
    name_entry_t *entry = probe(table->live, name.text, name.signature);
    if (entry->value)
        return entry->value;
    store_entry(entry, (name_entry_t){value, name.text, name.signature});
    table->count++;
    return NULL;
}

static bool home_of(const void *entries, size_t index, size_t *home)
{
    const name_entry_t *entry = (const name_entry_t *)entries + index;
    *home = entry->signature;
    return entry->value;
}

static void move(void *entries, size_t to, size_t from)
{
    store_entry((name_entry_t *)entries + to, ((name_entry_t *)entries)[from]);
}

void name_table_remove_locked(name_table_t *table, name_t name, const void *value)
{
    lock_assert_held(&runtime_lock);
    name_entry_t *entries = table->live->entries;
    size_t mask = table->live->mask;
    size_t hole = (size_t)(probe(table->live, name.text, name.signature) - entries);
    if (entries[hole].value != value)
        return;
    store_relaxed(&table->version, table->version + 1);
    store_entry(&entries[probe_close_hole(entries, mask, hole, home_of, move)], (name_entry_t){0});
    table->count--;
    debug_assert(mask >= DEBUG_WALK_LIMIT || is_valid(table));
    store_release(&table->version, table->version + 1);
    atomic_thread_fence(memory_order_release); // ahead of any reuse of the name's storage
}

// Unused storage of 2^n bytes, linked through its first word.
static void *spare_names[64];

static unsigned size_class(size_t length) { return 64 - (unsigned)__builtin_clzl(length | 15); }

// Short names come many to a block, which saves most of them a call and malloc's overhead.
static NOINLINE void **allocate_names(size_t size)
{
    enum { BLOCK_SIZE = 1024 };
    size_t total = size > BLOCK_SIZE ? size : BLOCK_SIZE;
    char *block = memory_allocate(total);
    for (size_t offset = 0; offset < total; offset += size)
        *(void **)(block + offset) = offset + size < total ? block + offset + size : NULL;
    return (void **)block;
}

name_t name_copy_locked(name_t name)
{
    lock_assert_held(&runtime_lock);
    size_t length = name_length(name);
    void **spare = &spare_names[size_class(length)];
    void **storage = *spare ? *spare : allocate_names((size_t)1 << size_class(length));
    *spare = *storage;
    return (name_t){memcpy(storage, name.text, length + 1), name.signature};
}

void name_recycle_locked(name_t name)
{
    lock_assert_held(&runtime_lock);
    void **spare = &spare_names[size_class(name_length(name))];
    *(void **)name.text = *spare;
    *spare = (void *)name.text;
}
