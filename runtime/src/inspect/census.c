// Counts every class, realized or not, and the memory of its structs.

#include <graft/inspect.h>

#include "base/lock.h"
#include "cache/cache.h"
#include "class/registry.h"
#include "image/image.h"

static const class_rw_ext_t *ext_of(Class side)
{
    return class_is_realized(side) ? class_rw(side)->ext : NULL;
}

static size_t bytes_of(Class side)
{
    return sizeof(class_t) + sizeof(class_ro_t) +
           (class_is_realized(side) ? sizeof(class_rw_t) : 0) +
           (ext_of(side) ? sizeof(class_rw_ext_t) : 0);
}

static void count_locked(graft_process_info_t *info, Class cls)
{
    lock_assert_held(&runtime_lock);
    // A duplicate borrows its metaclass.
    bool is_realized = class_is_realized(cls);
    Class meta = !is_realized || class_rw(cls->isa)->instance_class == cls ? cls->isa : Nil;
    graft_class_tally_t *tally = is_realized ? &info->realized : &info->unrealized;
    if (ext_of(cls) || (meta && ext_of(meta)))
        tally = &info->extended;
    tally->count++;
    tally->bytes += bytes_of(cls) + (meta ? bytes_of(meta) : 0);
    info->cache_bytes += cache_size_locked(cls) + (meta ? cache_size_locked(meta) : 0);
}

graft_process_info_t graft_get_process_info(void)
{
    MUTEX_SCOPE(&runtime_lock);
    table_t classes = {0}; // a set, since two images can list one class
    for (uint32_t i = 0; i < images.count; i++)
        FOR_EACH_ITEM(cls, (image_t *)images.items[i], classlist)
            table_insert(&classes, (uintptr_t)*cls);
    for (table_entry_t *entry = NULL; (entry = table_next(&unlisted_classes, entry));)
        if (!class_is_meta((Class)entry->key))
            table_insert(&classes, entry->key);

    graft_process_info_t info = {0};
    for (table_entry_t *entry = NULL; (entry = table_next(&classes, entry));)
        count_locked(&info, (Class)entry->key);
    table_destroy(&classes);
    return info;
}
