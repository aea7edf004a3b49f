#include "sidetable/referrers.h"

#include <stdlib.h>

#include "base/memory.h"

referrer_stripe_t referrer_stripes[STRIPE_COUNT];

static table_t *table_for(id object)
{
    lock_assert_held(weak_lock(object));
    return &referrer_stripes[stripe_index(object)].objects;
}

static NOINLINE void add_another(table_entry_t *entry, id *variable)
{
    if (!referrers_are_many(entry->value)) {
        table_t *many = memory_allocate_zeroed(1, sizeof *many);
        table_insert(many, entry->value);
        entry->value = (uintptr_t)many;
    }
    table_insert((table_t *)entry->value, memory_disguise(variable));
}

void referrers_add_locked(id object, id *variable)
{
    lock_assert_held(weak_lock(object));
    table_entry_t *entry = table_insert(table_for(object), memory_disguise(object));
    if (likely(!entry->value))
        entry->value = memory_disguise(variable);
    else
        add_another(entry, variable);
}

static COLD void report_stranger(id object, id *variable)
{
    log_warning(options.debug_weak_errors,
                "the __weak variable at %p holds %p but is not registered with it: it was written "
                "or moved without objc_storeWeak",
                (void *)variable, (void *)object);
}

static void destroy_many(table_t *many)
{
    table_destroy(many);
    free(many);
}

// True if that was the last.
static NOINLINE bool remove_one_of_many(table_t *many, id object, id *variable)
{
    table_entry_t *entry = table_find(many, memory_disguise(variable));
    if (entry)
        table_remove(many, entry);
    else
        report_stranger(object, variable);
    if (many->count)
        return false;
    destroy_many(many);
    return true;
}

void referrers_remove_locked(id object, id *variable)
{
    lock_assert_held(weak_lock(object));
    table_t *table = table_for(object);
    table_entry_t *entry = table_find(table, memory_disguise(object));
    if (entry && referrers_are_many(entry->value)) {
        if (remove_one_of_many((table_t *)entry->value, object, variable))
            table_remove(table, entry);
    } else if (likely(entry && entry->value == memory_disguise(variable))) {
        table_remove(table, entry);
    } else {
        report_stranger(object, variable);
    }
}

static void clear_variable(id object, id *variable)
{
    id held = load_relaxed(variable);
    if (likely(held == object))
        store_release(variable, nil); // pairs with the unlocked reads in object/weak.c
    else if (held)
        log_warning(options.debug_weak_errors,
                    "the __weak variable at %p holds %p instead of %p: it was written without "
                    "objc_storeWeak",
                    (void *)variable, (void *)held, (void *)object);
}

bool referrers_clear(id object)
{
    SPINLOCK_SCOPE(weak_lock(object));
    table_t *table = table_for(object);
    table_entry_t *entry = table_find(table, memory_disguise(object));
    if (!entry)
        return false;
    if (referrers_are_many(entry->value)) {
        table_t *many = (table_t *)entry->value;
        for (table_entry_t *one = NULL; (one = table_next(many, one));)
            clear_variable(object, memory_reveal(one->key));
        destroy_many(many);
    } else {
        clear_variable(object, memory_reveal(entry->value));
    }
    table_remove(table, entry);
    return true;
}
