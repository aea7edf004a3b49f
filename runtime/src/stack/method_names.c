#include "stack/method_names.h"

#include <stdio.h>

#include "class/registry.h"
#include "image/image.h"

// Spelt as clang spells the symbol. `category` may be NULL.
static bool search_list(frame_t *frame, const method_list_t *list, Class side, const char *category)
{
    for (uint32_t i = 0; list && i < list->count; i++) {
        if ((uintptr_t)load_relaxed(&list->methods[i].imp) != frame->function)
            continue;
        (void)snprintf(frame->name, sizeof frame->name, "%c[%s%s%s%s %s]", class_sign(side),
                       class_name(side), category ? "(" : "", category ?: "", category ? ")" : "",
                       (const char *)list->methods[i].name);
        return true;
    }
    return false;
}

static bool search_category(frame_t *frame, const category_t *category)
{
    Class cls = category->cls;
    return cls && (search_list(frame, category->instance_methods, cls, category->name) ||
                   search_list(frame, category->class_methods, cls->isa, category->name));
}

static bool search_side(frame_t *frame, Class side)
{
    class_lists_t lists = class_is_realized(side) ? CLASS_LISTS(side, method, base_methods)
                                                  : class_lists(NULL, class_ro(side)->base_methods);
    for (const method_list_t *list; (list = class_lists_next(&lists));)
        if (search_list(frame, list, side, NULL))
            return true;
    return false;
}

static bool search_class(frame_t *frame, Class cls)
{
    return search_side(frame, cls) || search_side(frame, cls->isa);
}

// Categories come first: once their lists are attached, a class no longer knows whose they were.
void method_names_find_locked(frame_t *frame)
{
    lock_assert_held(&runtime_lock);
    for (uint32_t i = 0; i < images.count; i++)
        FOR_EACH_ITEM(category, (image_t *)images.items[i], catlist)
            if (search_category(frame, *category))
                return;
    for (uint32_t i = 0; i < images.count; i++)
        FOR_EACH_ITEM(cls, (image_t *)images.items[i], classlist)
            if (search_class(frame, *cls))
                return;
    for (table_entry_t *entry = NULL; (entry = table_next(&unlisted_classes, entry));)
        if (search_class(frame, (Class)entry->key))
            return;
}
