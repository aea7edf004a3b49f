#include "class/member_index.h"

#include <stdlib.h>

#include "base/lock.h"
#include "base/memory.h"

// From a class to one index of each kind. Few classes have any.
static table_t indexes;

member_index_t *member_index_locked(Class cls, index_kind_t kind)
{
    lock_assert_held(&runtime_lock);
    table_entry_t *entry = table_insert(&indexes, (uintptr_t)cls);
    if (!entry->value)
        entry->value = (uintptr_t)memory_allocate_zeroed(INDEX_KINDS, sizeof(member_index_t));
    return (member_index_t *)entry->value + kind;
}

void member_indexes_destroy_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    table_entry_t *entry = table_find(&indexes, (uintptr_t)cls);
    if (likely(!entry))
        return;
    member_index_t *own = (member_index_t *)entry->value;
    table_remove(&indexes, entry);
    for (size_t kind = 0; kind < INDEX_KINDS; kind++)
        table_destroy(&own[kind].members);
    free(own);
}

// The compiled list counts as the first, whether or not there is one.
void *member_index_next_list(member_index_t *index, const class_lists_t *lists)
{
    if (!index->covered) {
        index->covered = 1;
        if (lists->base)
            return lists->base;
    }
    return index->covered <= lists->remaining ? lists->added->items[index->covered++ - 1] : NULL;
}

static uintptr_t key_of(const char *name) { return hash_text(name, strlen(name)) | 1; }

void member_index_add(member_index_t *index, const char *name, const void *member)
{
    table_insert(&index->members, key_of(name))->value = (uintptr_t)member;
}

void *member_index_find(const member_index_t *index, const char *name)
{
    return table_get(&index->members, (void *)key_of(name));
}
