#include "class/ivars.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/member_index.h"
#include "class/realize.h"
#include "class/shortcuts.h"
#include "image/image.h"

// Entries without an offset stand for anonymous bit-fields.
#define FOR_EACH_IVAR(ivar, ro) \
    for (ivar_t *ivar = (ro)->ivars ? (ro)->ivars->ivars : NULL; \
         ivar && ivar < (ro)->ivars->ivars + (ro)->ivars->count; ivar++) \
        if (ivar->offset)

// MARK: Alignment

static size_t largest_alignment(const class_ro_t *ro)
{
    size_t largest = 1;
    FOR_EACH_IVAR(ivar, ro) {
        size_t alignment =
            ivar->alignment == IVAR_WORD_ALIGNED ? sizeof(id) : (size_t)1 << (ivar->alignment & 63);
        largest = alignment > largest ? alignment : largest;
    }
    return largest;
}

bool ivars_are_over_aligned(const class_ro_t *ro)
{
    // Such an ivar lies at a multiple of its alignment, so a small class's list is never read.
    const size_t ordinary = _Alignof(max_align_t);
    return ro->instance_size > 2 * ordinary && largest_alignment(ro) > ordinary;
}

size_t ivars_instance_alignment(Class cls)
{
    size_t largest = sizeof(id);
    for (; cls; cls = class_superclass(cls)) {
        size_t alignment = largest_alignment(class_ro(cls));
        largest = alignment > largest ? alignment : largest;
    }
    return largest;
}

// MARK: Sliding

// Clang makes an offset a constant where it believes that no superclass can grow.
static bool can_slide_locked(const class_ro_t *ro)
{
    lock_assert_held(&runtime_lock);
    FOR_EACH_IVAR(ivar, ro)
        if (!image_address_is_writable_locked(ivar->offset))
            return false;
    return true;
}

class_ro_t *ivars_slide_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    class_ro_t *ro = class_ro(cls);
    size_t start = class_ro(cls->superclass)->instance_size;
    if (unlikely(options.debug_nonfragile_ivars) && ro->ivars && cls->superclass->superclass &&
        can_slide_locked(ro))
        start = (start > ro->instance_start ? start : ro->instance_start) + sizeof(id);
    if (likely(start <= ro->instance_start))
        return ro;

    size_t shift = align_up(start - ro->instance_start, largest_alignment(ro));
    if (!can_slide_locked(ro))
        log_fatal(
            "class %s was compiled for a smaller superclass %s, with ivar offsets that cannot "
            "change: compile it again",
            class_name(cls), class_name(cls->superclass));
    if (ro->instance_size + shift > UINT32_MAX)
        log_fatal("instances of class %s would be larger than 4 GB", class_name(cls));
    log_if(print_ivar_setup,
           "IVARS: sliding ivars for class %s by %zu (superclass was %u bytes, now %zu)",
           class_name(cls), shift, ro->instance_start, start);
    FOR_EACH_IVAR(ivar, ro) {
        log_if(print_ivar_setup, "IVARS:    offset %zu -> %zu for %s", ivar_offset(ivar),
               ivar_offset(ivar) + shift, ivar->name ? ivar->name : "(anonymous)");
        *ivar->offset = (int32_t)(ivar_offset(ivar) + shift);
    }
    ro = memory_duplicate(ro, sizeof *ro);
    ro->instance_start += shift;
    ro->instance_size += shift;
    return ro;
}

// MARK: Queries

const char *ivar_getName(Ivar v) { return v ? v->name : NULL; }

const char *ivar_getTypeEncoding(Ivar v) { return v ? v->type : NULL; }

ptrdiff_t ivar_getOffset(Ivar v) { return v ? (ptrdiff_t)ivar_offset(v) : 0; }

// The index holds positions, counted from 1, since class_addIvar moves the list.
static ivar_t *ask_index_locked(Class cls, ivar_list_t *list, const char *name)
{
    lock_assert_held(&runtime_lock);
    member_index_t *index = member_index_locked(cls, INDEX_OF_IVARS);
    while (index->covered < list->count) {
        const ivar_t *ivar = &list->ivars[index->covered++];
        if (ivar->offset && ivar->name && !member_index_find(index, ivar->name))
            member_index_add(index, ivar->name, (void *)(uintptr_t)index->covered);
    }
    uintptr_t position = (uintptr_t)member_index_find(index, name);
    return position ? &list->ivars[position - 1] : NULL;
}

static ivar_t *find_own_locked(Class cls, const char *name)
{
    lock_assert_held(&runtime_lock);
    const class_ro_t *ro = class_ro(cls);
    if (ro->ivars && ro->ivars->count > MAX_UNINDEXED_MEMBERS) {
        ivar_t *indexed = ask_index_locked(cls, ro->ivars, name);
        if (!indexed || strcmp(indexed->name, name) == 0)
            return indexed;
    }
    FOR_EACH_IVAR(ivar, ro)
        if (ivar->name && strcmp(ivar->name, name) == 0)
            return ivar;
    return NULL;
}

Ivar class_getInstanceVariable(Class cls, const char *name)
{
    if (!cls || !name)
        return NULL;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    ivar_t *ivar = NULL;
    for (; cls && !ivar; cls = cls->superclass)
        ivar = find_own_locked(cls, name);
    return ivar;
}

Ivar class_getClassVariable(Class cls, const char *name)
{
    return cls ? class_getInstanceVariable(cls->isa, name) : NULL;
}

Ivar *class_copyIvarList(Class cls, unsigned *outCount)
{
    vector_t ivars = {0};
    if (cls) {
        MUTEX_SCOPE(&runtime_lock);
        class_realize_locked(cls);
        FOR_EACH_IVAR(ivar, class_ro(cls))
            vector_append(&ivars, ivar);
    }
    return vector_finish(&ivars, outCount);
}

// MARK: Layout strings

bool ivar_layout_next(ivar_layout_walk_t *walk, size_t *offset)
{
    for (; !walk->run; walk->layout++) {
        if (!walk->layout || !*walk->layout)
            return false;
        walk->offset += (*walk->layout >> 4) * sizeof(id);
        walk->run = *walk->layout & 0xf;
    }
    *offset = walk->offset;
    walk->offset += sizeof(id);
    walk->run--;
    return true;
}

static bool layout_marks(const class_ro_t *ro, const uint8_t *layout, size_t wanted)
{
    ivar_layout_walk_t walk = ivar_layout_walk(ro, layout);
    for (size_t offset; ivar_layout_next(&walk, &offset);)
        if (offset == wanted)
            return true;
    return false;
}

objc_ivar_memory_management_t _class_getIvarMemoryManagement(Class cls, Ivar ivar)
{
    if (!cls || !ivar)
        return objc_ivar_memoryUnknown;
    class_realize(cls);
    size_t offset = ivar_offset(ivar);
    while (class_superclass(cls) && offset < class_ro(cls)->instance_start)
        cls = class_superclass(cls);
    const class_ro_t *ro = class_ro(cls);
    if (layout_marks(ro, ro->ivar_layout, offset))
        return objc_ivar_memoryStrong;
    if (layout_marks(ro, ro->weak_ivar_layout, offset))
        return objc_ivar_memoryWeak;
    return ro->flags & RO_IS_ARC ? objc_ivar_memoryUnretained : objc_ivar_memoryUnknown;
}

const uint8_t *class_getIvarLayout(Class cls) { return cls ? class_ro(cls)->ivar_layout : NULL; }

const uint8_t *class_getWeakIvarLayout(Class cls)
{
    return cls ? class_ro(cls)->weak_ivar_layout : NULL;
}

// MARK: Classes under construction

static bool is_constructing(Class cls)
{
    return class_is_realized(cls) && class_flags(cls) & RW_CONSTRUCTING;
}

static void set_layout(Class cls, size_t field, const uint8_t *layout)
{
    if (!cls)
        return;
    MUTEX_SCOPE(&runtime_lock);
    if (!is_constructing(cls)) {
        log_message("cannot set an ivar layout of class %s, which is already registered",
                    class_name(cls));
        return;
    }
    char **place = (char **)((char *)class_ro(cls) + field);
    char *copy = layout ? memory_copy_string((const char *)layout) : NULL;
    free(*place);
    *place = copy;
}

void class_setIvarLayout(Class cls, const uint8_t *layout)
{
    set_layout(cls, offsetof(class_ro_t, ivar_layout), layout);
}

void class_setWeakIvarLayout(Class cls, const uint8_t *layout)
{
    set_layout(cls, offsetof(class_ro_t, weak_ivar_layout), layout);
}

BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t alignment, const char *types)
{
    if (!cls || class_is_meta(cls) || size > UINT32_MAX || alignment >= 32)
        return NO;
    name = name && *name ? name : NULL;
    MUTEX_SCOPE(&runtime_lock);
    class_ro_t *ro = class_ro(cls);
    size_t offset = align_up(ro->instance_size, (size_t)1 << alignment);
    if (!is_constructing(cls) || (name && find_own_locked(cls, name)) || offset + size > UINT32_MAX)
        return NO;

    uint32_t count = ro->ivars ? ro->ivars->count : 0;
    ro->ivars = memory_resize(ro->ivars, 1, sizeof(ivar_list_t) + (count + 1) * sizeof(ivar_t));
    ro->ivars->entry_size = sizeof(ivar_t);
    ro->ivars->count = count + 1;
    ro->ivars->ivars[count] = (ivar_t){
        .offset = memory_duplicate(&offset, sizeof offset),
        .name = name ? memory_copy_string(name) : NULL,
        .type = memory_copy_string(types ? types : ""),
        .alignment = alignment,
        .size = (uint32_t)size,
    };
    store_relaxed(&ro->instance_size, (uint32_t)(offset + size));
    if ((size_t)1 << alignment > _Alignof(max_align_t))
        class_change_flags_locked(cls, RW_OVER_ALIGNED, 0);
    shortcuts_publish_locked(cls);
    return YES;
}

void ivars_destroy(class_ro_t *ro)
{
    if (!ro->ivars && !ro->ivar_layout && !ro->weak_ivar_layout)
        return;
    FOR_EACH_IVAR(ivar, ro) {
        free(ivar->offset);
        free((void *)ivar->name);
        free((void *)ivar->type);
    }
    free(ro->ivars);
    free((void *)ro->ivar_layout);
    free((void *)ro->weak_ivar_layout);
}
