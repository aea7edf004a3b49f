// A class's state, read under runtime_lock. Nothing here may realize it, or prepare its lists.

#include <string.h>

#include "base/lock.h"
#include "cache/cache.h"
#include "class/category.h"
#include "class/registry.h"
#include "inspect/snapshot.h"

Class graft_find_class(const char *name)
{
    return name ? named_class(name_table_find(&class_names, name_of_text(name))) : Nil;
}

graft_ivar_t *snapshot_ivars_locked(Class cls, Class above, size_t *count)
{
    lock_assert_held(&runtime_lock);
    SCOPED_VECTOR(owners);
    size_t most = 0;
    for (; cls != above; cls = cls->superclass) {
        if (class_ro(cls)->ivars) {
            vector_append(&owners, cls);
            most += class_ro(cls)->ivars->count;
        }
    }

    graft_ivar_t *copies = snapshot_allocate(most, sizeof *copies);
    for (*count = 0; owners.count && copies;) {
        Class owner = owners.items[--owners.count];
        const class_ro_t *ro = class_ro(owner);
        for (uint32_t i = 0; i < ro->ivars->count; i++) {
            const ivar_t *ivar = &ro->ivars->ivars[i];
            if (!ivar->offset)
                continue;
            // A bit-field has the size of its declared type, which can reach past the object.
            size_t offset = (uint32_t)*ivar->offset;
            size_t room = offset < ro->instance_size ? ro->instance_size - offset : 0;
            copies[(*count)++] =
                (graft_ivar_t){owner, ivar->name ? ivar->name : "", ivar->type ? ivar->type : "",
                               offset, ivar->size < room ? ivar->size : room};
        }
    }
    return copies;
}

static graft_method_t copy_method(const method_t *method)
{
    return (graft_method_t){(const char *)method->name, method->types, load_relaxed(&method->imp)};
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const graft_method_t *)left)->name, ((const graft_method_t *)right)->name);
}

static void add_list(graft_class_info_t *info, const method_list_t *list, graft_method_list_t copy)
{
    if (!list)
        return;
    copy.method_count = list->count;
    copy.methods = snapshot_allocate(list->count, sizeof *copy.methods);
    for (uint32_t i = 0; i < list->count; i++)
        copy.methods[i] = copy_method(&list->methods[i]);
    snapshot_sort(copy.methods, list->count, sizeof *copy.methods, compare_names);
    info->method_lists[info->method_list_count++] = copy;
}

static const category_t *find_category(const image_t *image, const method_list_t *list)
{
    FOR_EACH_ITEM(item, image, catlist)
        if ((*item)->instance_methods == list || (*item)->class_methods == list)
            return *item;
    FOR_EACH_ITEM(item, image, catlist2)
        if ((*item)->instance_methods == list || (*item)->class_methods == list)
            return *item;
    return NULL;
}

// A class does not record where its lists came from, but a category lies in the image of its lists.
static void add_extra_list_locked(graft_class_info_t *info, const method_list_t *list)
{
    lock_assert_held(&runtime_lock);
    image_t *image = image_containing_locked(list);
    const category_t *category = image ? find_category(image, list) : NULL;
    graft_method_list_t copy = {.origin = GRAFT_LIST_ADDED};
    if (category) {
        copy.origin = info->rw ? GRAFT_LIST_OF_CATEGORY : GRAFT_LIST_OF_WAITING_CATEGORY;
        copy.category = category->name;
        copy.image = image_name_locked(image);
    }
    add_list(info, list, copy);
}

static void copy_method_lists_locked(graft_class_info_t *info, Class cls)
{
    lock_assert_held(&runtime_lock);
    class_lists_t extras =
        info->rw ? CLASS_LISTS(cls, method, base_methods) : categories_waiting_locked(cls);
    info->method_lists = snapshot_allocate(extras.remaining + 1, sizeof *info->method_lists);
    while (extras.remaining) {
        const void *extra = class_lists_next(&extras);
        const category_t *waiting = extra;
        if (!info->rw)
            extra = info->is_metaclass ? waiting->class_methods : waiting->instance_methods;
        add_extra_list_locked(info, extra);
    }
    add_list(info, class_ro(cls)->base_methods,
             (graft_method_list_t){.origin = GRAFT_LIST_OF_CLASS, .image = info->image});
}

static void copy_cache_locked(graft_class_info_t *info, Class cls)
{
    lock_assert_held(&runtime_lock);
    for (size_t position = 0; cache_next_locked(cls, &position);)
        info->cached_count++;
    info->cached = snapshot_allocate(info->cached_count, sizeof *info->cached);
    for (size_t i = 0, position = 0; i < info->cached_count; i++)
        info->cached[i] = copy_method(cache_next_locked(cls, &position));
    snapshot_sort(info->cached, info->cached_count, sizeof *info->cached, compare_names);
    info->cache_capacity = cache_home_count(cls);
}

static graft_class_state_t state_of_realized(Class cls)
{
    static const graft_class_state_t states[] = {[UNINITIALIZED] = GRAFT_CLASS_REALIZED,
                                                 [INITIALIZING] = GRAFT_CLASS_INITIALIZING,
                                                 [INITIALIZED] = GRAFT_CLASS_INITIALIZED};
    return states[load_acquire(&class_rw(class_meta(cls))->state)];
}

graft_class_info_t *graft_copy_class_info(Class cls)
{
    if (!cls)
        return NULL;
    MUTEX_SCOPE(&runtime_lock);
    registry_check_locked(cls);
    const class_ro_t *ro = class_ro(cls);
    graft_class_info_t *info = memory_allocate(sizeof *info);
    *info = (graft_class_info_t){
        .name = class_name(cls),
        .image = registry_image_name_locked(cls),
        .is_metaclass = class_is_meta(cls),
        .isa = cls->isa,
        .superclass = cls->superclass,
        .ro = ro,
        .ro_flags = ro->flags,
        .instance_start = ro->instance_start,
        .instance_size = ro->instance_size,
    };
    if (class_is_realized(cls)) {
        const class_rw_t *rw = class_rw(cls);
        info->state = state_of_realized(cls);
        info->rw = rw;
        info->first_subclass = rw->first_subclass;
        info->next_sibling = rw->next_sibling;
        info->rw_ext = rw->ext;
    }
    info->ivars = snapshot_ivars_locked(cls, cls->superclass, &info->ivar_count);
    copy_method_lists_locked(info, cls);
    copy_cache_locked(info, cls);
    return info;
}

void graft_free_class_info(graft_class_info_t *info)
{
    if (!info)
        return;
    for (size_t i = 0; i < info->method_list_count; i++)
        free(info->method_lists[i].methods);
    free(info->method_lists);
    free(info->ivars);
    free(info->cached);
    free(info);
}
