#include "cache/misses.h"

#include <stdlib.h>

#include "base/lock.h"
#include "base/memory.h"
#include "base/table.h"

static table_t records;     // by selector
static table_t user_counts; // by record, for those that can still be freed

method_t *miss_retain_locked(SEL sel, IMP forward, bool may_release)
{
    lock_assert_held(&runtime_lock);
    table_entry_t *entry = table_insert(&records, (uintptr_t)sel);
    if (!entry->value) {
        entry->value =
            (uintptr_t)memory_duplicate(&(method_t){sel, NULL, forward}, sizeof(method_t));
        if (may_release)
            table_insert(&user_counts, entry->value);
    }
    table_entry_t *users = table_find(&user_counts, entry->value);
    if (users && may_release)
        users->value++;
    else if (users)
        table_remove(&user_counts, users);
    return (method_t *)entry->value;
}

void miss_release_locked(method_t *record)
{
    lock_assert_held(&runtime_lock);
    table_entry_t *users = table_find(&user_counts, (uintptr_t)record);
    if (!users)
        return;
    if (--users->value == 0) {
        table_remove(&user_counts, users);
        table_remove(&records, table_find(&records, (uintptr_t)record->name));
        free(record);
    }
}
