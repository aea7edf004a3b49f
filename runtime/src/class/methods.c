#include "class/methods.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/realize.h"
#include "class/shortcuts.h"
#include "class/swizzle.h"
#include "class/tree.h"
#include "selector/selector.h"

// Up to these sizes, a plain scan is the quickest search.
enum { MAX_UNSORTED_METHODS = 32, MAX_UNINDEXED_LISTS = 8 };

static int compare_selectors(const void *left, const void *right)
{
    SEL one = ((const method_t *)left)->name;
    SEL other = ((const method_t *)right)->name;
    return (one > other) - (one < other);
}

void method_list_prepare(method_list_t *list)
{
    if (!list || (list->entry_size & METHOD_LIST_PREPARED) == METHOD_LIST_PREPARED)
        return;
    if ((list->entry_size & ~METHOD_LIST_PREPARED) != sizeof(method_t))
        log_fatal("the method list at %p has a format, %#x, that clang does not emit for Linux",
                  (void *)list, list->entry_size);
    selectors_unique(&list->methods[0].name, list->count, sizeof(method_t));
    for (uint32_t i = 0; i < list->count; i++)
        if (unlikely(!list->methods[i].types)) // that would mark a cached miss
            list->methods[i].types = "";
    if (list->count > MAX_UNSORTED_METHODS)
        qsort(list->methods, list->count, sizeof(method_t), compare_selectors);
    list->entry_size |= METHOD_LIST_PREPARED;
}

method_t *method_list_find(method_list_t *list, SEL sel)
{
    if (!list)
        return NULL;
    method_t *first = list->methods;
    size_t count = list->count;
    if (count > MAX_UNSORTED_METHODS) {
        for (size_t half; (half = count / 2); count -= half)
            first += first[half].name <= sel ? half : 0;
    }
    for (; count; count--, first++)
        if (first->name == sel)
            return first;
    return NULL;
}

method_t *class_find_own_method_locked(Class cls, SEL sel)
{
    lock_assert_held(&runtime_lock);
    const class_rw_t *rw = class_rw(cls);
    method_t *method = NULL;
    if (rw->ext && rw->ext->method_index.count)
        method = sel ? table_get(&rw->ext->method_index, sel) : NULL;
    else if (rw->ext)
        for (uint32_t i = rw->ext->method_lists.count; i-- > 0 && !method;)
            method = method_list_find(rw->ext->method_lists.items[i], sel);
    return method ? method : method_list_find(rw->ro->base_methods, sel);
}

method_t *class_find_method_locked(Class cls, SEL sel)
{
    lock_assert_held(&runtime_lock);
    method_t *method = NULL;
    for (; cls && !method; cls = cls->superclass)
        method = class_find_own_method_locked(cls, sel);
    return method;
}

static void index_list(table_t *index, method_list_t *list)
{
    for (uint32_t i = list->count; i-- > 0;)
        table_insert(index, (uintptr_t)list->methods[i].name)->value = (uintptr_t)&list->methods[i];
}

void class_attach_methods_locked(Class cls, method_list_t *list)
{
    lock_assert_held(&runtime_lock);
    class_rw_ext_t *ext = class_ext_locked(cls);
    vector_t *lists = &ext->method_lists;
    vector_append(lists, list);
    if (lists->count > MAX_UNINDEXED_LISTS)
        for (uint32_t i = ext->method_index.count ? lists->count - 1 : 0; i < lists->count; i++)
            index_list(&ext->method_index, lists->items[i]);
    shortcuts_note_added_locked(cls, list);
}

void class_add_method_locked(Class cls, SEL sel, IMP imp, const char *types)
{
    lock_assert_held(&runtime_lock);
    types = types ? types : "";
    size_t types_size = strlen(types) + 1;
    method_list_t *list = memory_allocate(sizeof *list + sizeof(method_t) + types_size);
    list->entry_size = sizeof(method_t) | METHOD_LIST_PREPARED;
    list->count = 1;
    list->methods[0] = (method_t){sel, memcpy(&list->methods[1], types, types_size), imp};
    class_attach_methods_locked(cls, list);
    tree_forget_locked(cls, sel);
}

static bool add_unless_present_locked(Class cls, SEL sel, IMP imp, const char *types)
{
    lock_assert_held(&runtime_lock);
    if (!sel || class_find_own_method_locked(cls, sel))
        return false;
    class_add_method_locked(cls, sel, imp, types);
    return true;
}

static IMP replace_locked(Class cls, SEL sel, IMP imp, const char *types)
{
    lock_assert_held(&runtime_lock);
    if (!sel)
        return NULL;
    method_t *method = class_find_own_method_locked(cls, sel);
    if (method)
        return imp ? method_set_imp_locked(method, imp) : NULL;
    class_add_method_locked(cls, sel, imp, types);
    return NULL;
}

BOOL class_addMethod(Class cls, SEL name, IMP imp, const char *types)
{
    if (!cls)
        return NO;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    return add_unless_present_locked(cls, name, imp, types);
}

IMP class_replaceMethod(Class cls, SEL name, IMP imp, const char *types)
{
    if (!cls)
        return NULL;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    return replace_locked(cls, name, imp, types);
}

SEL *class_addMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types,
                          uint32_t count, uint32_t *outFailedCount)
{
    vector_t failed = {0};
    MUTEX_SCOPE(&runtime_lock);
    if (cls)
        class_realize_locked(cls);
    for (uint32_t i = 0; i < count; i++)
        if (!cls || !add_unless_present_locked(cls, names[i], imps[i], types[i]))
            vector_append(&failed, names[i]);
    return vector_finish(&failed, outFailedCount);
}

void class_replaceMethodsBulk(Class cls, const SEL *names, const IMP *imps, const char **types,
                              uint32_t count)
{
    if (!cls)
        return;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    for (uint32_t i = 0; i < count; i++)
        replace_locked(cls, names[i], imps[i], types[i]);
}

Method *class_copyMethodList(Class cls, unsigned *outCount)
{
    vector_t methods = {0};
    if (cls) {
        MUTEX_SCOPE(&runtime_lock);
        class_realize_locked(cls);
        class_lists_t lists = CLASS_LISTS(cls, method, base_methods);
        for (method_list_t *list; (list = class_lists_next(&lists));)
            for (uint32_t i = 0; i < list->count; i++)
                vector_append(&methods, &list->methods[i]);
    }
    return vector_finish(&methods, outCount);
}
