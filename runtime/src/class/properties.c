#include "class/properties.h"

#include <objc/runtime.h>
#include <stdlib.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/category.h"
#include "class/member_index.h"
#include "class/realize.h"
#include "encoding/attributes.h"

// The set of attribute strings that we allocated for classes; the others lie in images.
static table_t owned_attributes;

property_t *property_list_find(property_list_t *list, const char *name)
{
    for (uint32_t i = 0; list && i < list->count; i++)
        if (strcmp(list->properties[i].name, name) == 0)
            return &list->properties[i];
    return NULL;
}

void property_list_collect(property_list_t *list, vector_t *properties)
{
    for (uint32_t i = 0; list && i < list->count; i++)
        vector_append(properties, &list->properties[i]);
}

static property_t *ask_index_locked(Class cls, const class_lists_t *lists, const char *name)
{
    lock_assert_held(&runtime_lock);
    member_index_t *index = member_index_locked(cls, INDEX_OF_PROPERTIES);
    for (const property_list_t *list; (list = member_index_next_list(index, lists));)
        for (uint32_t i = list->count; i-- > 0;)
            member_index_add(index, list->properties[i].name, &list->properties[i]);
    return member_index_find(index, name);
}

static property_t *find_own_locked(Class cls, const char *name)
{
    lock_assert_held(&runtime_lock);
    property_t *property = NULL;
    if (class_is_realized(cls)) {
        class_lists_t lists = CLASS_LISTS(cls, property, base_properties);
        const property_list_t *compiled = lists.base;
        if (lists.remaining + (compiled ? compiled->count : 0) > MAX_UNINDEXED_MEMBERS) {
            property_t *indexed = ask_index_locked(cls, &lists, name);
            if (!indexed || strcmp(indexed->name, name) == 0)
                return indexed;
        }
        for (property_list_t *list; !property && (list = class_lists_next(&lists));)
            property = property_list_find(list, name);
        return property;
    }
    class_lists_t waiting = categories_waiting_locked(cls);
    for (category_t *category; !property && (category = class_lists_next(&waiting));)
        property = property_list_find(category_properties_locked(category, cls), name);
    return property ? property : property_list_find(class_ro(cls)->base_properties, name);
}

static property_t *find_locked(Class cls, const char *name)
{
    lock_assert_held(&runtime_lock);
    property_t *property = NULL;
    for (class_climb_t climb = {0}; cls && !property; cls = class_climb(&climb, cls))
        property = find_own_locked(cls, name);
    return property;
}

static void collect_locked(Class cls, vector_t *properties)
{
    lock_assert_held(&runtime_lock);
    class_lists_t lists = CLASS_LISTS(cls, property, base_properties);
    for (property_list_t *list; (list = class_lists_next(&lists));)
        property_list_collect(list, properties);
}

// Takes over `attributes`, which may be NULL.
static void set_attributes_locked(property_t *property, char *attributes)
{
    lock_assert_held(&runtime_lock);
    char *old = (char *)property->attributes;
    if (attributes)
        table_insert(&owned_attributes, (uintptr_t)attributes);
    store_release(&property->attributes, attributes);
    table_entry_t *owned = old ? table_find(&owned_attributes, (uintptr_t)old) : NULL;
    if (owned) {
        table_remove(&owned_attributes, owned);
        free(old);
    }
}

// The list, its one property and the name are one block.
static property_t *add_locked(Class cls, const char *name)
{
    lock_assert_held(&runtime_lock);
    size_t name_size = strlen(name) + 1;
    property_list_t *list = memory_allocate(sizeof *list + sizeof(property_t) + name_size);
    list->entry_size = sizeof(property_t);
    list->count = 1;
    list->properties[0] = (property_t){memcpy(&list->properties[1], name, name_size), NULL};
    vector_append(&class_ext_locked(cls)->property_lists, list);
    return &list->properties[0];
}

void properties_destroy_locked(class_rw_ext_t *ext)
{
    lock_assert_held(&runtime_lock);
    for (uint32_t i = 0; i < ext->property_lists.count; i++)
        set_attributes_locked(((property_list_t *)ext->property_lists.items[i])->properties, NULL);
    vector_destroy_with_items(&ext->property_lists);
}

objc_property_t class_getProperty(Class cls, const char *name)
{
    if (!cls || !name)
        return NULL;
    MUTEX_SCOPE(&runtime_lock);
    return find_locked(cls, name);
}

objc_property_t *class_copyPropertyList(Class cls, unsigned *outCount)
{
    vector_t properties = {0};
    if (cls) {
        MUTEX_SCOPE(&runtime_lock);
        class_realize_locked(cls);
        collect_locked(cls, &properties);
    }
    return vector_finish(&properties, outCount);
}

BOOL class_addProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                       unsigned attributeCount)
{
    if (!cls || !name)
        return NO;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    if (find_locked(cls, name))
        return NO;
    set_attributes_locked(add_locked(cls, name),
                          attributes_copy_string(attributes, attributeCount));
    return YES;
}

void class_replaceProperty(Class cls, const char *name, const objc_property_attribute_t *attributes,
                           unsigned attributeCount)
{
    if (!cls || !name)
        return;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    property_t *own = find_own_locked(cls, name);
    set_attributes_locked(own ? own : add_locked(cls, name),
                          attributes_copy_string(attributes, attributeCount));
}

const char *property_getName(objc_property_t property) { return property ? property->name : NULL; }

const char *property_getAttributes(objc_property_t property)
{
    return property ? load_acquire(&property->attributes) : NULL;
}

objc_property_attribute_t *property_copyAttributeList(objc_property_t property, unsigned *outCount)
{
    MUTEX_SCOPE(&runtime_lock);
    return attributes_copy_list(property_getAttributes(property), outCount);
}

char *property_copyAttributeValue(objc_property_t property, const char *attributeName)
{
    MUTEX_SCOPE(&runtime_lock);
    return attributes_copy_value(property_getAttributes(property), attributeName);
}
