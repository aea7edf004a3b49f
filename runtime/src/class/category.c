#include "class/category.h"

#include <stdlib.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/methods.h"
#include "class/registry.h"
#include "class/tree.h"
#include "selector/known.h"

table_t waiting_categories;

property_list_t *category_properties_locked(const category_t *category, Class side)
{
    lock_assert_held(&runtime_lock);
    if (!class_is_meta(side))
        return category->instance_properties;
    return image_containing_locked(category)->has_class_properties ? category->class_properties
                                                                   : NULL;
}

static COLD void log_replaced_locked(Class side, const category_t *category, method_list_t *list)
{
    lock_assert_held(&runtime_lock);
    for (uint32_t i = 0; i < list->count; i++) {
        const method_t *method = &list->methods[i];
        const method_t *hidden = class_find_own_method_locked(side, method->name);
        if (hidden && method->name != KNOWN_SEL(load))
            log_warning(options.print_replaced_methods,
                        "REPLACED: %c[%s %s] by category %s in %s (IMP was %p, now %p)",
                        class_sign(side), class_name(side), (const char *)method->name,
                        category->name, image_name_locked(image_containing_locked(category)),
                        (void *)load_relaxed(&hidden->imp), (void *)method->imp);
    }
}

static void attach_side_locked(Class side, const category_t *category, method_list_t *methods)
{
    lock_assert_held(&runtime_lock);
    if (methods) {
        method_list_prepare(methods);
        if (unlikely(options.print_replaced_methods))
            log_replaced_locked(side, category, methods);
        class_attach_methods_locked(side, methods);
    }
    property_list_t *properties = category_properties_locked(category, side);
    if (properties)
        vector_append(&class_ext_locked(side)->property_lists, properties);
}

static void attach_locked(const category_t *category)
{
    lock_assert_held(&runtime_lock);
    Class cls = category->cls;
    log_if(print_class_setup, "CLASS: attaching category %s(%s)", class_name(cls), category->name);
    attach_side_locked(cls, category, category->instance_methods);
    attach_side_locked(cls->isa, category, category->class_methods);
    if (category->protocols)
        vector_append(&class_ext_locked(cls)->protocol_lists, category->protocols);
}

// Adds the sides whose caches are now stale to the set `changed`.
static void load_locked(const category_t *category, table_t *changed)
{
    lock_assert_held(&runtime_lock);
    Class cls = category->cls;
    if (class_is_realized(cls)) {
        attach_locked(category);
        if (category->instance_methods)
            table_insert(changed, (uintptr_t)cls);
        if (category->class_methods)
            table_insert(changed, (uintptr_t)cls->isa);
        return;
    }
    log_if(print_class_setup, "CLASS: category %s(%s) waits for its class to be realized",
           class_name(cls), category->name);
    table_entry_t *entry = table_insert(&waiting_categories, (uintptr_t)cls);
    if (!entry->value)
        entry->value = (uintptr_t)memory_allocate_zeroed(1, sizeof(vector_t));
    vector_append((vector_t *)entry->value, category);
}

void categories_load_locked(const image_t *image)
{
    lock_assert_held(&runtime_lock);
    table_t changed = {0};
    FOR_EACH_ITEM(category, image, catlist)
        load_locked(*category, &changed);
    FOR_EACH_ITEM(category, image, catlist2)
        load_locked(*category, &changed);
    for (table_entry_t *entry = NULL; (entry = table_next(&changed, entry));)
        tree_flush_caches_locked((Class)entry->key);
    table_destroy(&changed);
}

void categories_attach_waiting_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    table_entry_t *entry = table_find(&waiting_categories, (uintptr_t)cls);
    if (!entry)
        return;
    vector_t *categories = (vector_t *)entry->value;
    table_remove(&waiting_categories, entry);
    for (uint32_t i = 0; i < categories->count; i++)
        attach_locked(categories->items[i]);
    vector_destroy(categories);
    free(categories);
}

class_lists_t categories_waiting_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    return class_lists(table_get(&waiting_categories, registry_instance_class_locked(cls)), NULL);
}
