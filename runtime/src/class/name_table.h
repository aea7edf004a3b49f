// A table from names to classes or protocols. Writers hold runtime_lock; readers take no lock.
//
// An insertion only fills a free entry, its value last. A removal moves entries, so it makes
// `version` odd meanwhile, and a reader that overlaps one tries again. Whatever such a reader may
// touch stays readable: outgrown tables are kept, and so is the storage of removed names.
#ifndef GRAFT_CLASS_NAME_TABLE_H
#define GRAFT_CLASS_NAME_TABLE_H

#include "base/compiler.h"
#include "base/hash.h"

typedef struct {
    void *value; // NULL in a free entry
    const char *name;
    uintptr_t signature; // the name's length in the high half, and its hash in the low
} name_entry_t;

typedef struct name_entries_t {
    size_t mask;
    struct name_entries_t *outgrown;
    name_entry_t entries[];
} name_entries_t;

// A zeroed table is empty.
typedef struct {
    name_entries_t *live;
    uintptr_t version;
    size_t count;
} name_table_t;

// A name that has been measured and hashed, once for all that is done with it.
typedef struct {
    const char *text;
    uintptr_t signature;
} name_t;

ALWAYS_INLINE name_t name_of_measured(const char *text, size_t length)
{
    return (name_t){text, length << 32 | (uint32_t)hash_text(text, length)};
}

ALWAYS_INLINE name_t name_of_text(const char *text) { return name_of_measured(text, strlen(text)); }

ALWAYS_INLINE size_t name_length(name_t name) { return name.signature >> 32; }

// `stored` may be overwritten meanwhile, and then the caller discards the answer.
__attribute__((no_sanitize("thread"))) static inline bool
name_has_same_bytes(const char *stored, const char *name, size_t length)
{
    typedef uint64_t word_t __attribute__((aligned(1), may_alias));
    if (unlikely(length < sizeof(word_t))) {
        while (length && stored[length - 1] == name[length - 1])
            length--;
        return !length;
    }
    for (ptrdiff_t i = (ptrdiff_t)(length - sizeof(word_t)); i > 0; i -= sizeof(word_t))
        if (unlikely(*(const word_t *)(stored + i) != *(const word_t *)(name + i)))
            return false;
    return *(const word_t *)stored == *(const word_t *)name;
}

// False if a removal got in the way. `*position` is for name_table_try.
ALWAYS_INLINE bool name_table_peek(const name_table_t *table, name_t name, void **found,
                                   uint32_t *position)
{
    uintptr_t version = load_acquire(&table->version) & ~(uintptr_t)1;
    const name_entries_t *live = load_acquire(&table->live);
    *found = NULL;
    for (*position = (uint32_t)name.signature; likely(live); ++*position) {
        const name_entry_t *entry = &live->entries[*position & live->mask];
        *found = load_acquire(&entry->value);
        if (unlikely(!*found))
            break;
        if (unlikely(load_acquire(&entry->signature) != name.signature))
            continue;
        // Only a name that belongs to this signature is sure to be long enough.
        const char *stored = load_acquire(&entry->name);
        if (unlikely(load_acquire(&table->version) != version) ||
            likely(name_has_same_bytes(stored, name.text, name_length(name))))
            break;
    }
    atomic_thread_fence(memory_order_acquire);
    return load_relaxed(&table->version) == version;
}

// The name's value if it lies at `position`, which may be any number. Otherwise NULL.
ALWAYS_INLINE void *name_table_try(const name_table_t *table, uint32_t position, const char *text,
                                   size_t length)
{
    uintptr_t version = load_acquire(&table->version) & ~(uintptr_t)1;
    const name_entries_t *live = load_acquire(&table->live);
    if (unlikely(!live))
        return NULL;
    const name_entry_t *entry = &live->entries[position & live->mask];
    void *value = load_acquire(&entry->value);
    name_t stored = {load_acquire(&entry->name), load_acquire(&entry->signature)};
    if (unlikely(!value || name_length(stored) != length ||
                 load_acquire(&table->version) != version) ||
        unlikely(!name_has_same_bytes(stored.text, text, length)))
        return NULL;
    atomic_thread_fence(memory_order_acquire);
    return likely(load_relaxed(&table->version) == version) ? value : NULL;
}

// NULL when absent.
void *name_table_find(const name_table_t *table, name_t name);

void name_table_reserve_locked(name_table_t *table, size_t more);

// NULL if it added the name, which must last or come from name_copy_locked. Otherwise the value
// that the name already has.
void *name_table_insert_locked(name_table_t *table, name_t name, void *value);

// Does nothing unless the name has this value.
void name_table_remove_locked(name_table_t *table, name_t name, const void *value);

// Storage for a name that may be removed. It is reused for other names, and never freed.
name_t name_copy_locked(name_t name);
void name_recycle_locked(name_t name);

#endif
