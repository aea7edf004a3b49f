// The table of selectors. Readers take no lock: an entry never changes once written, and an
// outgrown table is kept, since a reader may still be in it. The kept ones together are smaller
// than the live one.
#include "selector/selector.h"

#include <objc/objc-internal.h>

#include "base/hash.h"
#include "base/lock.h"
#include "base/memory.h"
#include "selector/known.h"

#define SELECTOR_NAME(field, name) .field = {name},
const known_selectors_t known_selectors = {WATCHED_SELECTORS(SELECTOR_NAME)
                                               OTHER_KNOWN_SELECTORS(SELECTOR_NAME)};

// An entry is 0, or a selector under the top bits of its hash. These spare most probes a look at
// the name, which lies in another cache line.
#define HASH_BITS (~(uintptr_t)0 << 48)

typedef struct selector_table {
    size_t mask;
    struct selector_table *outgrown;
    uintptr_t entries[];
} selector_table_t;

// Names that came from sel_registerName are packed into these.
typedef struct name_block {
    struct name_block *previous;
    char text[];
} name_block_t;

static selector_table_t *live_table;
static size_t selector_count;
static name_block_t *name_block;
static size_t name_block_room;

static uint64_t hash_name(const char *name) { return hash_text(name, strlen(name)); }

// The selector, or NULL with `*free_entry` set to the place for it.
ALWAYS_INLINE SEL probe(selector_table_t *table, const char *name, uint64_t hash,
                        uintptr_t **free_entry)
{
    for (size_t index = hash;; index++) {
        uintptr_t *place = &table->entries[index & table->mask];
        uintptr_t entry = load_acquire(place); // pairs with add_locked
        if (!entry) {
            *free_entry = place;
            return NULL;
        }
        const char *candidate = (const char *)(entry & ~HASH_BITS);
        if (!((entry ^ hash) & HASH_BITS) && (candidate == name || strcmp(candidate, name) == 0))
            return (SEL)candidate;
    }
}

// Every selector is counted, and is the one that a probe for its name finds.
static bool is_valid(selector_table_t *table)
{
    size_t count = 0;
    for (size_t i = 0; i <= table->mask; i++) {
        const char *name = (const char *)(table->entries[i] & ~HASH_BITS);
        uintptr_t *free_entry;
        if (name && probe(table, name, hash_name(name), &free_entry) != (SEL)name)
            return false;
        count += name != NULL;
    }
    return count == selector_count && count <= table->mask;
}

static void reserve_locked(size_t more)
{
    lock_assert_held(&selector_lock);
    selector_table_t *old = live_table;
    size_t old_capacity = old ? old->mask + 1 : 0;
    size_t capacity = old ? old_capacity : 256;
    while (selector_count + more > capacity / 4 * 3)
        capacity *= 2;
    if (capacity == old_capacity)
        return;

    selector_table_t *table = memory_allocate_zeroed(1, sizeof *table + capacity * sizeof(SEL));
    table->mask = capacity - 1;
    table->outgrown = old;
    for (size_t i = 0; i < old_capacity; i++) {
        if (!old->entries[i])
            continue;
        size_t index = hash_name((const char *)(old->entries[i] & ~HASH_BITS));
        while (table->entries[index & table->mask])
            index++;
        table->entries[index & table->mask] = old->entries[i];
    }
    debug_assert(is_valid(table));
    store_release(&live_table, table);
}

static const char *copy_name_locked(const char *name)
{
    lock_assert_held(&selector_lock);
    enum { BLOCK_SIZE = 4000 };
    size_t size = strlen(name) + 1;
    if (size > name_block_room) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        name_block_t *block = memory_allocate_untagged(sizeof *block + room);
        block->previous = name_block;
        name_block = block;
        name_block_room = room;
    }
    name_block_room -= size;
    return memcpy(name_block->text + name_block_room, name, size);
}

ALWAYS_INLINE SEL add_locked(const char *name, uint64_t hash, bool copy)
{
    lock_assert_held(&selector_lock);
    uintptr_t *free_entry;
    SEL sel = probe(live_table, name, hash, &free_entry);
    if (sel)
        return sel;
    sel = (SEL)(copy ? copy_name_locked(name) : name);
    store_release(free_entry, (uintptr_t)sel | (hash & HASH_BITS));
    if (++selector_count > live_table->mask / 4 * 3)
        reserve_locked(4);
    return sel;
}

void selectors_reserve(size_t count)
{
    MUTEX_SCOPE(&selector_lock);
    reserve_locked(count);
}

// Works in batches, so that the table's cache misses overlap.
void selectors_unique(SEL *first, size_t count, size_t stride)
{
    enum { BATCH = 32 };
    MUTEX_SCOPE(&selector_lock);
    for (size_t done = 0; done < count; done += BATCH) {
        size_t batch = count - done < BATCH ? count - done : BATCH;
        char *start = (char *)first + done * stride;
        uint64_t hashes[BATCH];
        for (size_t i = 0; i < batch; i++) {
            const char *name = *(const char **)(start + i * stride);
            hashes[i] = name ? hash_name(name) : 0;
            __builtin_prefetch(&live_table->entries[hashes[i] & live_table->mask]);
        }
        for (size_t i = 0; i < batch; i++) {
            SEL *place = (SEL *)(start + i * stride);
            if (*place)
                *place = add_locked((const char *)*place, hashes[i], false);
        }
    }
}

void selectors_initialize(void)
{
    MUTEX_SCOPE(&selector_lock);
    reserve_locked(0);
    const char *end = (const char *)(&known_selectors + 1);
    for (const char *name = (const char *)&known_selectors; name < end; name += strlen(name) + 1)
        add_locked(name, hash_name(name), false);
}

static NOINLINE SEL register_new(const char *name, uint64_t hash)
{
    MUTEX_SCOPE(&selector_lock);
    return add_locked(name, hash, true);
}

SEL sel_registerName(const char *name)
{
    if (!name)
        return NULL;
    uint64_t hash = hash_name(name);
    uintptr_t *free_entry;
    SEL sel = probe(load_acquire(&live_table), name, hash, &free_entry);
    return sel ? sel : register_new(name, hash);
}

SEL sel_getUid(const char *name) { return sel_registerName(name); }

SEL sel_lookUpByName(const char *name)
{
    uintptr_t *free_entry;
    return name ? probe(load_acquire(&live_table), name, hash_name(name), &free_entry) : NULL;
}

BOOL sel_isMapped(SEL sel) { return sel && sel_lookUpByName((const char *)sel) == sel; }

const char *sel_getName(SEL sel) { return sel ? (const char *)sel : "<null selector>"; }

BOOL sel_isEqual(SEL lhs, SEL rhs) { return lhs == rhs; }
