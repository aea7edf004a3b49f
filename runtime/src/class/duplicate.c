// objc_duplicateClass: a sibling of a class that shares all but its instance methods.
#include <objc/runtime.h>

#include "base/lock.h"
#include "base/memory.h"
#include "cache/cache.h"
#include "class/methods.h"
#include "class/realize.h"
#include "class/registry.h"
#include "class/shortcuts.h"
#include "class/tree.h"

typedef struct {
    class_rw_t rw;
    class_ro_t ro;
} duplicate_data_t;

static method_list_t *copy_methods(const method_list_t *list)
{
    SPINLOCK_SCOPE(&imp_lock);
    return list ? memory_duplicate(list, sizeof *list + list->count * sizeof(method_t)) : NULL;
}

static void copy_additions_locked(Class cls, const class_rw_ext_t *original)
{
    lock_assert_held(&runtime_lock);
    class_rw_ext_t *ext = class_ext_locked(cls);
    ext->version = original->version;
    for (uint32_t i = 0; i < original->method_lists.count; i++)
        class_attach_methods_locked(cls, copy_methods(original->method_lists.items[i]));
    for (uint32_t i = 0; i < original->property_lists.count; i++)
        vector_append(&ext->property_lists, original->property_lists.items[i]);
    for (uint32_t i = 0; i < original->protocol_lists.count; i++)
        vector_append(&ext->protocol_lists, original->protocol_lists.items[i]);
}

Class objc_duplicateClass(Class original, const char *name, size_t extraBytes)
{
    if (!original)
        return Nil;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(original);
    const class_rw_t *original_rw = class_rw(original);
    if (!name || extraBytes > UINT32_MAX || original_rw->flags & (RW_META | RW_CONSTRUCTING))
        log_fatal("%s needs a name, a registered class and under 4 GB of extra bytes, and was "
                  "given %s%s",
                  __func__, class_is_meta(original) ? "metaclass " : "", class_name(original));

    size_t size = class_instance_size(original->isa);
    Class cls = memory_allocate_untagged((size > sizeof *cls ? size : sizeof *cls) + extraBytes);
    duplicate_data_t *data = memory_allocate(sizeof *data);
    data->ro = *original_rw->ro;
    data->ro.name = name_copy_locked(name_of_text(name)).text;
    data->ro.base_methods = copy_methods(data->ro.base_methods);
    data->rw = (class_rw_t){
        .flags = original_rw->flags & (RW_REALIZED | RW_INHERITED),
        .overridden = original_rw->overridden,
        .ro = &data->ro,
        .instance_class = cls,
    };
    *cls = (class_t){original->isa, original->superclass, .data = (uintptr_t)&data->rw};
    cache_reset(cls);
    tree_insert_locked(cls);

    shortcuts_note_added_locked(cls, data->ro.base_methods);
    if (original_rw->ext)
        copy_additions_locked(cls, original_rw->ext);
    shortcuts_publish_locked(cls);
    class_change_flags_locked(original, RW_IS_DUPLICATED, 0);
    registry_add_unlisted_locked(cls);
    registry_name_locked(cls);
    return cls;
}
