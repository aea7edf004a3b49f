#include "sidetable/counts.h"

#include "base/memory.h"

table_t side_counts[STRIPE_COUNT];

uintptr_t side_count_locked(id object)
{
    lock_assert_held(count_lock(object));
    const table_entry_t *entry =
        table_find(&side_counts[stripe_index(object)], memory_disguise(object));
    return entry ? entry->value : 0;
}

void side_count_set_locked(id object, uintptr_t count)
{
    lock_assert_held(count_lock(object));
    table_t *table = &side_counts[stripe_index(object)];
    table_entry_t *entry;
    if (count)
        table_insert(table, memory_disguise(object))->value = count;
    else if ((entry = table_find(table, memory_disguise(object))))
        table_remove(table, entry);
}
