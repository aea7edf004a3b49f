#include "sidetable/associations.h"

#include <stdlib.h>

#include "base/table.h"

association_stripe_t association_stripes[STRIPE_COUNT];

enum { MAX_SMALL_CAPACITY = 1 << SMALL_TABLE_SIZES, FIRST_OWNERS_CAPACITY = 8 };

// For each stripe's lasting tables of more than one key.
enum { LASTING_BUDGET = 16 * 1024 };
static size_t lasting_bytes[STRIPE_COUNT];

// MARK: One table

static size_t capacity_of(const association_table_t *table) { return (size_t)table->mask + 1; }
static bool is_full(const association_table_t *table)
{
    return table->count >= capacity_of(table) * 3 / 4;
}
static size_t size_for(size_t capacity)
{
    return sizeof(association_table_t) + capacity * sizeof(association_slot_t);
}

static bool is_valid(association_table_t *table)
{
    size_t count = 0;
    for (const association_slot_t *slot = table->slots; slot <= &table->slots[table->mask];
         slot++) {
        if (slot->value && association_probe(table, slot->key) != slot)
            return false;
        count += slot->value != 0;
    }
    return count == table->count && count <= table->mask;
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
    if (capacity > INT32_MAX)
        log_fatal("a table of associations cannot grow past %zu slots", capacity / 2);
    association_table_t *table = memory_allocate_apart(size_for(capacity));
    table->mask = (uint32_t)(capacity - 1);
    return table;
}

static void copy_slots(association_table_t *to, const association_table_t *from)
{
    for (size_t i = 0; i < capacity_of(from); i++)
        if (from->slots[i].value)
            store_slot(association_probe(to, from->slots[i].key), from->slots[i]);
    to->count = from->count;
    debug_assert(is_valid(to));
}

static bool home_of(const void *slots, size_t index, size_t *home)
{
    const association_slot_t *slot = (const association_slot_t *)slots + index;
    *home = association_home(slot->key);
    return slot->value;
}

static void move(void *slots, size_t to, size_t from)
{
    store_slot((association_slot_t *)slots + to, ((association_slot_t *)slots)[from]);
}

static void remove_slot(association_table_t *table, association_slot_t *slot)
{
    size_t hole =
        probe_close_hole(table->slots, table->mask, (size_t)(slot - table->slots), home_of, move);
    store_slot(&table->slots[hole], (association_slot_t){0});
    table->count--;
    debug_assert(table->mask >= DEBUG_WALK_LIMIT || is_valid(table));
}

// MARK: One stripe

static association_table_t **spare_list(association_stripe_t *stripe, size_t capacity)
{
    return &stripe->spare[__builtin_ctzl(capacity) - 1];
}

static NOINLINE association_table_t *allocate_keys(const association_stripe_t *stripe,
                                                   size_t capacity)
{
    association_table_t *table = allocate_table(capacity);
    size_t *spent = &lasting_bytes[stripe - association_stripes];
    size_t cost = capacity > 2 ? align_up(size_for(capacity), CACHE_LINE) + CACHE_LINE : 0;
    table->is_lasting = capacity <= MAX_SMALL_CAPACITY && *spent + cost <= LASTING_BUDGET;
    *spent += table->is_lasting ? cost : 0;
    return table;
}

static association_table_t *take_table(association_stripe_t *stripe, size_t capacity)
{
    association_table_t *table =
        capacity > MAX_SMALL_CAPACITY ? NULL : *spare_list(stripe, capacity);
    if (unlikely(!table))
        return allocate_keys(stripe, capacity);
    *spare_list(stripe, capacity) = table->next;
    return table;
}

static void give_back_table(association_stripe_t *stripe, association_table_t *table)
{
    if (unlikely(!table->is_lasting)) {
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

static void set_keys(association_slot_t *owner_slot, uintptr_t owner, association_table_t *keys)
{
    uintptr_t readable = keys->is_lasting ? (uintptr_t)keys : NEEDS_LOCK;
    store_slot(owner_slot, (association_slot_t){owner, readable, .keys = keys});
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
    give_back_table(stripe, owner_slot->keys);
    remove_slot(stripe->owners, owner_slot);
}

static NOINLINE void resize_keys(association_stripe_t *stripe, association_slot_t *owner_slot,
                                 size_t capacity)
{
    association_table_t *old = owner_slot->keys;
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
    return slot ? association_in(association_probe(slot->keys, memory_disguise(key)))
                : (association_t){0};
}

static NOINLINE void remove_key(association_stripe_t *stripe, association_slot_t *owner_slot,
                                association_slot_t *slot)
{
    association_table_t *keys = owner_slot->keys;
    remove_slot(keys, slot);
    if (!keys->count)
        remove_owner(stripe, owner_slot);
    else if (!keys->is_lasting && keys->count < capacity_of(keys) / 16)
        resize_keys(stripe, owner_slot, capacity_of(keys) / 4);
}

ALWAYS_INLINE void store_association(association_slot_t *slot, const void *key,
                                     association_t association)
{
    uintptr_t value = association.policy & POLICY_OWNS ? (uintptr_t)association.value
                                                       : memory_disguise(association.value);
    store_slot(slot,
               (association_slot_t){memory_disguise(key), value, .policy = association.policy});
}

// `owner_slot` is NULL for an owner's first key.
static NOINLINE void add_key(association_stripe_t *stripe, association_slot_t *owner_slot, id owner,
                             const void *key, association_t association)
{
    if (!owner_slot)
        owner_slot = add_owner(stripe, owner);
    else if (is_full(owner_slot->keys))
        resize_keys(stripe, owner_slot, capacity_of(owner_slot->keys) * 2);
    association_table_t *keys = owner_slot->keys;
    store_association(association_probe(keys, memory_disguise(key)), key, association);
    keys->count++;
}

association_t association_exchange_locked(id owner, const void *key, association_t association)
{
    lock_assert_held(association_lock(owner));
    CHANGE_SCOPE(stripe, owner);
    association_slot_t *owner_slot = find_owner(stripe, owner);
    association_slot_t *slot =
        owner_slot ? association_probe(owner_slot->keys, memory_disguise(key)) : NULL;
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
    lock_assert_held(association_lock(owner));
    CHANGE_SCOPE(stripe, owner);
    detached->values = detached->few;
    detached->count = 0;
    association_slot_t *owner_slot = find_owner(stripe, owner);
    if (!owner_slot)
        return;
    association_table_t *keys = owner_slot->keys;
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
