#include "sidetable/associations.h"

#include <stdlib.h>

#include "base/table.h"

association_stripe_t association_stripes[STRIPE_COUNT];

enum { MAX_SMALL_CAPACITY = 1 << SMALL_TABLE_SIZES, FIRST_OWNERS_CAPACITY = 8 };

// MARK: One table

static size_t capacity_of(const association_table_t *table) { return (size_t)table->mask + 1; }
static bool is_full(const association_table_t *table)
{
    return table->count >= capacity_of(table) * 3 / 4;
}
static bool is_large(const association_table_t *table)
{
    return capacity_of(table) > MAX_SMALL_CAPACITY;
}

// Whoever reads one of these fields then sees the odd version that came before.
static void store_slot(association_slot_t *slot, association_slot_t contents)
{
    store_release(&slot->key, contents.key);
    store_release(&slot->policy, contents.policy);
    store_release(&slot->value, contents.value);
}

static association_table_t *allocate_table(size_t capacity)
{
    if (capacity > UINT32_MAX)
        log_fatal("a table of associations cannot grow past %zu slots", capacity / 2);
    association_table_t *table =
        memory_allocate_apart(sizeof *table + capacity * sizeof(association_slot_t));
    table->mask = (uint32_t)(capacity - 1);
    return table;
}

static void copy_slots(association_table_t *to, const association_table_t *from)
{
    for (size_t i = 0; i < capacity_of(from); i++)
        if (from->slots[i].value)
            store_slot(association_probe(to, from->slots[i].key), from->slots[i]);
    to->count = from->count;
}

static void remove_slot(association_table_t *table, association_slot_t *slot)
{
    association_slot_t *slots = table->slots;
    size_t mask = table->mask;
    size_t hole = (size_t)(slot - slots);
    for (size_t i = (hole + 1) & mask; slots[i].value; i = (i + 1) & mask) {
        if (probe_passes_hole(association_home(slots[i].key), hole, i, mask)) {
            store_slot(&slots[hole], slots[i]);
            hole = i;
        }
    }
    store_slot(&slots[hole], (association_slot_t){0});
    table->count--;
}

// MARK: One stripe

static association_table_t **spare_list(association_stripe_t *stripe, size_t capacity)
{
    return &stripe->spare[__builtin_ctzl(capacity) - 1];
}

static association_table_t *take_table(association_stripe_t *stripe, size_t capacity)
{
    association_table_t *table =
        capacity > MAX_SMALL_CAPACITY ? NULL : *spare_list(stripe, capacity);
    if (unlikely(!table))
        return allocate_table(capacity);
    *spare_list(stripe, capacity) = table->next;
    return table;
}

static void give_back_table(association_stripe_t *stripe, association_table_t *table)
{
    if (unlikely(is_large(table))) {
        free(table);
        return;
    }
    for (size_t i = 0; i < capacity_of(table); i++)
        store_slot(&table->slots[i], (association_slot_t){0});
    table->count = 0;
    table->next = *spare_list(stripe, capacity_of(table));
    *spare_list(stripe, capacity_of(table)) = table;
}

static association_stripe_t *begin_change(id owner)
{
    lock_assert_held(association_lock(owner));
    association_stripe_t *stripe = &association_stripes[stripe_index(owner)];
    store_relaxed(&stripe->version, stripe->version + 1);
    return stripe;
}

static void end_change(association_stripe_t **stripe)
{
    store_release(&(*stripe)->version, (*stripe)->version + 1);
}

#define CHANGE_SCOPE(stripe, owner) \
    __attribute__((cleanup(end_change))) association_stripe_t *stripe = begin_change(owner)

static NOINLINE void grow_owners(association_stripe_t *stripe)
{
    association_table_t *old = stripe->owners;
    association_table_t *owners =
        allocate_table(old ? capacity_of(old) * 2 : FIRST_OWNERS_CAPACITY);
    if (old)
        copy_slots(owners, old);
    owners->next = old;
    store_release(&stripe->owners, owners);
}

// NULL if the owner has no associations.
ALWAYS_INLINE association_slot_t *find_owner(const association_stripe_t *stripe, id owner)
{
    association_table_t *owners = load_acquire(&stripe->owners);
    association_slot_t *slot = owners ? association_probe(owners, memory_disguise(owner)) : NULL;
    return slot && load_acquire(&slot->value) ? slot : NULL;
}

static association_table_t *keys_of(const association_slot_t *owner_slot)
{
    return (association_table_t *)owner_slot->policy;
}

static void set_keys(association_slot_t *owner_slot, uintptr_t owner, association_table_t *keys)
{
    uintptr_t readable = is_large(keys) ? LARGE_TABLE : (uintptr_t)keys;
    store_slot(owner_slot, (association_slot_t){owner, readable, (uintptr_t)keys});
}

static association_slot_t *add_owner(association_stripe_t *stripe, id owner)
{
    if (unlikely(!stripe->owners || is_full(stripe->owners)))
        grow_owners(stripe);
    association_slot_t *slot = association_probe(stripe->owners, memory_disguise(owner));
    set_keys(slot, memory_disguise(owner), take_table(stripe, 2));
    stripe->owners->count++;
    return slot;
}

static void remove_owner(association_stripe_t *stripe, association_slot_t *owner_slot)
{
    give_back_table(stripe, keys_of(owner_slot));
    remove_slot(stripe->owners, owner_slot);
}

static NOINLINE void resize_keys(association_stripe_t *stripe, association_slot_t *owner_slot,
                                 size_t capacity)
{
    association_table_t *old = keys_of(owner_slot);
    association_table_t *keys = take_table(stripe, capacity);
    copy_slots(keys, old);
    set_keys(owner_slot, owner_slot->key, keys);
    give_back_table(stripe, old);
}

// MARK: One owner

bool associations_may_exist(id owner)
{
    const association_stripe_t *stripe = &association_stripes[stripe_index(owner)];
    uintptr_t version = load_acquire(&stripe->version) & ~(uintptr_t)1;
    return find_owner(stripe, owner) || load_relaxed(&stripe->version) != version;
}

association_t association_get_locked(id owner, const void *key)
{
    lock_assert_held(association_lock(owner));
    const association_slot_t *slot = find_owner(&association_stripes[stripe_index(owner)], owner);
    return slot ? association_in(association_probe(keys_of(slot), memory_disguise(key)))
                : (association_t){0};
}

static NOINLINE void remove_key(association_stripe_t *stripe, association_slot_t *owner_slot,
                                association_slot_t *slot)
{
    association_table_t *keys = keys_of(owner_slot);
    remove_slot(keys, slot);
    if (!keys->count)
        remove_owner(stripe, owner_slot);
    else if (is_large(keys) && keys->count < capacity_of(keys) / 16)
        resize_keys(stripe, owner_slot, capacity_of(keys) / 4);
}

ALWAYS_INLINE void store_association(association_slot_t *slot, const void *key,
                                     association_t association)
{
    uintptr_t value = association.policy & POLICY_OWNS ? (uintptr_t)association.value
                                                       : memory_disguise(association.value);
    store_slot(slot, (association_slot_t){memory_disguise(key), value, association.policy});
}

// `owner_slot` is NULL for an owner's first key.
static NOINLINE void add_key(association_stripe_t *stripe, association_slot_t *owner_slot, id owner,
                             const void *key, association_t association)
{
    if (!owner_slot)
        owner_slot = add_owner(stripe, owner);
    else if (is_full(keys_of(owner_slot)))
        resize_keys(stripe, owner_slot, capacity_of(keys_of(owner_slot)) * 2);
    association_table_t *keys = keys_of(owner_slot);
    store_association(association_probe(keys, memory_disguise(key)), key, association);
    keys->count++;
}

association_t association_exchange_locked(id owner, const void *key, association_t association)
{
    CHANGE_SCOPE(stripe, owner);
    association_slot_t *owner_slot = find_owner(stripe, owner);
    association_slot_t *slot =
        owner_slot ? association_probe(keys_of(owner_slot), memory_disguise(key)) : NULL;
    association_t previous = slot ? association_in(slot) : (association_t){0};
    if (previous.value && association.value)
        store_association(slot, key, association);
    else if (previous.value)
        remove_key(stripe, owner_slot, slot);
    else if (association.value)
        add_key(stripe, owner_slot, owner, key, association);
    return previous;
}

// Returns how many slots of the other kind there are.
static size_t collect_owned(const association_table_t *keys, uintptr_t kind, detached_t *detached)
{
    size_t others = 0;
    for (size_t i = 0; i < capacity_of(keys); i++) {
        const association_slot_t *slot = &keys->slots[i];
        if (slot->value && (slot->policy & POLICY_SYSTEM) != kind)
            others++;
        else if (slot->policy & POLICY_OWNS)
            detached->values[detached->count++] = (id)slot->value;
    }
    return others;
}

static COLD void keep_only_system(association_table_t *keys)
{
    for (size_t i = 0; i < capacity_of(keys); i++)
        while (keys->slots[i].value && !(keys->slots[i].policy & POLICY_SYSTEM))
            remove_slot(keys, &keys->slots[i]);
}

void associations_detach_locked(id owner, bool keep_system, detached_t *detached)
{
    CHANGE_SCOPE(stripe, owner);
    detached->values = detached->few;
    detached->count = 0;
    association_slot_t *owner_slot = find_owner(stripe, owner);
    if (!owner_slot)
        return;
    association_table_t *keys = keys_of(owner_slot);
    if (keys->count > COUNT_OF(detached->few))
        detached->values = memory_resize(NULL, keys->count, sizeof(id));
    if (unlikely(collect_owned(keys, 0, detached))) {
        if (keep_system) {
            keep_only_system(keys);
            return;
        }
        collect_owned(keys, POLICY_SYSTEM, detached);
    }
    remove_owner(stripe, owner_slot);
}

void detached_destroy(detached_t *detached)
{
    if (detached->values != detached->few)
        free((void *)detached->values);
}
