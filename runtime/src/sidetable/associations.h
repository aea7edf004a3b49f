// Associated objects: from an owner to its keys, and from a key to its policy and value.
//
// Owners are spread over stripes, each with its lock in association_locks. Both levels are the
// same kind of hash table. A plain read takes no lock: a writer makes the stripe's version odd
// while it works, and a reader that overlaps one takes the lock after all. So whatever a reader can
// reach must stay a table. Those are the lasting tables, which are reused and never freed: all
// tables of owners, and small tables of keys up to a budget. Any other is read only under the lock.
//
// Owners, keys and unowned values are disguised. Nothing here retains or releases.
#ifndef GRAFT_SIDETABLE_ASSOCIATIONS_H
#define GRAFT_SIDETABLE_ASSOCIATIONS_H

#include <objc/objc.h>

#include "base/lock.h"
#include "base/memory.h"

enum {
    POLICY_OWNS = 1,
    POLICY_SETTER = 0xff,
    POLICY_GETTER_RETAINS = 0x100,
    POLICY_GETTER_AUTORELEASES = 0x200,
    POLICY_SYSTEM = 1 << 16,
};

typedef struct {
    id value; // nil for none
    uintptr_t policy;
} association_t;

// In a table of owners, `value` is the owner's table too if that is lasting, and otherwise this.
#define NEEDS_LOCK UINTPTR_MAX

typedef struct {
    uintptr_t key;
    uintptr_t value; // 0 in a free slot, of which there is always one
    union {
        uintptr_t policy;                 // in a table of keys
        struct association_table_t *keys; // in a table of owners
    };
} association_slot_t;

typedef struct association_table_t {
    uint32_t mask; // never changes
    uint32_t is_lasting : 1;
    uint32_t count : 31;
    struct association_table_t *next; // the next spare table, or the outgrown one
    association_slot_t slots[];
} association_table_t;

// A small table has 2, 4, ... or 64 slots.
enum { SMALL_TABLE_SIZES = 6 };

typedef struct {
    _Alignas(CACHE_LINE) uintptr_t version;
    association_table_t *owners;
    association_table_t *spare[SMALL_TABLE_SIZES];
} association_stripe_t;

extern INTERNAL association_stripe_t association_stripes[STRIPE_COUNT];

static inline spinlock_t *association_lock(id owner)
{
    return &association_locks[stripe_index(owner)];
}

// A plain product spreads neighbouring keys with no collision at all, but piles up those at some
// even distances. Mixing in the page's number breaks up the piles, and leaves neighbours together.
ALWAYS_INLINE size_t association_home(uintptr_t key)
{
    return (-key ^ -key >> 12) * HASH_GOLDEN >> 32;
}

// The slot that holds `key`, or the free one where it belongs.
ALWAYS_INLINE association_slot_t *association_probe(association_table_t *table, uintptr_t key)
{
    association_slot_t *slot = &table->slots[association_home(key) & table->mask];
    keep_whole(slot);
    while (unlikely(load_acquire(&slot->key) != key) && load_acquire(&slot->value))
        slot = slot == &table->slots[load_relaxed(&table->mask)] ? table->slots : slot + 1;
    return slot;
}

ALWAYS_INLINE association_t association_in(const association_slot_t *slot)
{
    uintptr_t value = load_acquire(&slot->value);
    uintptr_t policy = load_acquire(&slot->policy);
    return (association_t){policy & POLICY_OWNS ? (id)value : memory_reveal(value), policy};
}

// False if the answer needs the lock, or the association has one of the `refused` bits in its
// policy.
ALWAYS_INLINE bool association_peek(id owner, const void *key, uintptr_t refused, id *value)
{
    const association_stripe_t *stripe = &association_stripes[stripe_index(owner)];
    keep_whole(stripe);
    uintptr_t version = load_acquire(&stripe->version) & ~(uintptr_t)1;
    association_table_t *owners = load_acquire(&stripe->owners);
    *value = nil;
    if (unlikely(!owners))
        return true;
    intptr_t keys =
        (intptr_t)load_acquire(&association_probe(owners, memory_disguise(owner))->value);
    if (likely(keys > 0)) {
        association_t found =
            association_in(association_probe((association_table_t *)keys, memory_disguise(key)));
        if (unlikely(found.policy & refused))
            return false;
        *value = found.value;
    } else if (keys) {
        return false;
    }
    return load_relaxed(&stripe->version) == version;
}

// Takes no lock. True also when it cannot tell.
bool associations_may_exist(id owner);

association_t association_get_locked(id owner, const void *key);

// Returns the previous association. A nil value removes.
association_t association_exchange_locked(id owner, const void *key, association_t association);

// The owned values that were taken from an owner.
typedef struct {
    id *values;
    size_t count;
    id few[4];
} detached_t;

// Removes the owner's associations, and gives the system's values last, or keeps them.
void associations_detach_locked(id owner, bool keep_system, detached_t *detached);
void detached_destroy(detached_t *detached);

#endif
