#include "class/pair.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

#include "base/lock.h"
#include "base/memory.h"
#include "cache/cache.h"
#include "class/ivars.h"
#include "class/member_index.h"
#include "class/properties.h"
#include "class/realize.h"
#include "class/registry.h"
#include "class/swizzle.h"
#include "class/tree.h"

typedef struct {
    rw_pair_t rw;
    class_ro_t ro;
    class_ro_t meta_ro;
    name_t name;
    void *allocation; // holds this, after the two class_t unless the caller brought them
} pair_data_t;

static pair_data_t *data_of(Class cls) { return (pair_data_t *)class_rw(cls); }

static bool may_subclass_locked(Class superclass)
{
    lock_assert_held(&runtime_lock);
    if (!superclass)
        return true;
    class_realize_locked(superclass);
    return !(class_flags(superclass) & (RW_CONSTRUCTING | RW_DISPOSED));
}

static void link_side_locked(Class side, Class isa, Class superclass, class_ro_t *ro)
{
    lock_assert_held(&runtime_lock);
    *side = (class_t){.isa = isa, .superclass = superclass, .data = (uintptr_t)ro};
    cache_reset(side);
}

static Class construct_locked(Class superclass, name_t given, Class cls, Class meta,
                              pair_data_t *data)
{
    lock_assert_held(&runtime_lock);
    uint32_t root = superclass ? 0 : RO_ROOT;
    uint32_t start = superclass ? class_ro(superclass)->instance_size : 0;
    uint32_t meta_size = superclass ? class_ro(superclass->isa)->instance_size : sizeof(class_t);
    data->name = name_copy_locked(given);
    const char *name = data->name.text;
    data->ro = (class_ro_t){root, start, superclass ? start : sizeof(Class), .name = name};
    data->meta_ro = (class_ro_t){root | RO_META, meta_size, meta_size, .name = name};

    link_side_locked(cls, meta, superclass, &data->ro);
    link_side_locked(meta, superclass ? superclass->isa->isa : meta,
                     superclass ? superclass->isa : cls, &data->meta_ro);
    registry_add_unlisted_locked(cls);
    class_realize_into_locked(cls, &data->rw);
    class_change_flags_locked(cls, RW_CONSTRUCTING, 0);
    class_change_flags_locked(meta, RW_CONSTRUCTING, 0);
    return cls;
}

Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes)
{
    if (!name || extraBytes > UINT32_MAX)
        return Nil;
    name_t key = name_of_text(name);
    if (registry_is_taken(key))
        return Nil;
    MUTEX_SCOPE(&runtime_lock);
    if (!may_subclass_locked(superclass))
        return Nil;
    size_t size = superclass ? class_instance_size(superclass->isa) : sizeof(class_t);
    size = align_up((size > sizeof(class_t) ? size : sizeof(class_t)) + extraBytes, sizeof(Class));
    // The class comes first: valgrind calls a block possibly lost if nothing points at its start.
    char *structs = memory_allocate_untagged(2 * size + sizeof(pair_data_t));
    pair_data_t *data = (pair_data_t *)(structs + 2 * size);
    data->allocation = structs;
    return construct_locked(superclass, key, (Class)structs, (Class)(structs + size), data);
}

Class objc_initializeClassPair(Class superclass, const char *name, Class cls, Class metacls)
{
    if (!name || !cls || !metacls || registry_is_taken(name_of_text(name)))
        return Nil;
    MUTEX_SCOPE(&runtime_lock);
    if (!may_subclass_locked(superclass))
        return Nil;
    pair_data_t *data = memory_allocate_untagged(sizeof *data);
    data->allocation = data;
    return construct_locked(superclass, name_of_text(name), cls, metacls, data);
}

// 0 for a compiled class, and for a metaclass.
static uint32_t construction_state(Class cls)
{
    return class_is_realized(cls) && !class_is_meta(cls)
               ? class_flags(cls) & (RW_CONSTRUCTING | RW_CONSTRUCTED)
               : 0;
}

void objc_registerClassPair(Class cls)
{
    if (!cls)
        return;
    MUTEX_SCOPE(&runtime_lock);
    Class meta = registry_first_metaclass_locked(cls);
    if (!meta)
        registry_check_locked(cls);
    if (construction_state(cls) != RW_CONSTRUCTING) {
        log_message("%s: class %s %s", __func__, class_name(cls),
                    construction_state(cls) ? "is already registered"
                                            : "was not allocated with objc_allocateClassPair");
        return;
    }
    class_change_flags_locked(cls, RW_CONSTRUCTED, RW_CONSTRUCTING);
    class_change_flags_locked(meta, RW_CONSTRUCTED, RW_CONSTRUCTING);
    registry_name_as_locked(cls, data_of(cls)->name);
}

Class objc_readClassPair(Class cls, const struct objc_image_info *info)
{
    (void)info; // its flags speak only of categories
    if (!cls)
        return Nil;
    MUTEX_SCOPE(&runtime_lock);
    if (class_is_realized(cls))
        return cls;
    if (!cls->superclass && !(class_flags(cls) & RO_ROOT))
        return Nil;
    if (!may_subclass_locked(cls->superclass))
        return Nil;
    Class sides[] = {cls, cls->isa};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        cache_reset(sides[i]);
        sides[i]->shortcuts = 0;
        sides[i]->allocation_size = 0;
    }
    registry_add_unlisted_locked(cls);
    class_realize_locked(cls);
    registry_name_locked(cls);
    return cls;
}

// MARK: Disposal

bool pair_begin_disposal(Class cls)
{
    MUTEX_SCOPE(&runtime_lock);
    Class meta = registry_first_metaclass_locked(cls);
    if (!meta)
        registry_check_locked(cls);
    if (!construction_state(cls)) {
        log_message("objc_disposeClassPair: class %s was not allocated with objc_allocateClassPair",
                    class_name(cls));
        return false;
    }
    store_release(&cls->isa, meta);
    return true;
}

static void destroy_side_locked(Class side)
{
    lock_assert_held(&runtime_lock);
    class_rw_t *rw = class_rw(side);
    tree_remove_locked(side);
    member_indexes_destroy_locked(side);
    ivars_destroy(rw->ro);
    if (!rw->ext)
        return;
    vector_destroy_with_items(&rw->ext->method_lists);
    vector_destroy_with_items(&rw->ext->protocol_lists);
    properties_destroy_locked(rw->ext);
    table_destroy(&rw->ext->method_index);
    free(rw->ext);
}

static void destroy_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    // First, since the metaclass of a root caches the methods of both sides.
    cache_destroy_locked(cls->isa);
    cache_destroy_locked(cls);
    destroy_side_locked(cls->isa);
    destroy_side_locked(cls);
    name_recycle_locked(data_of(cls)->name);
    registry_remove_unlisted_locked(cls);
    memory_free_untagged(data_of(cls)->allocation);
}

static Class find_subclass_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    Class child = class_rw(cls)->first_subclass;
    return child == cls->isa ? class_rw(child)->next_sibling : child;
}

static bool is_needed_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    return (class_flags(cls) & (RW_DISPOSED | RW_IS_DUPLICATED)) != RW_DISPOSED ||
           find_subclass_locked(cls) || class_rw(cls->isa)->first_subclass ||
           load_acquire(&class_rw(cls->isa)->state) == INITIALIZING;
}

void pair_dispose(Class cls)
{
    MUTEX_SCOPE(&runtime_lock);
    Class subclass = find_subclass_locked(cls);
    if (subclass)
        log_message("objc_disposeClassPair: class %s still has subclasses, including %s",
                    class_name(cls), class_name(subclass));
    registry_unname_locked(cls, data_of(cls)->name);
    class_change_flags_locked(cls, RW_DISPOSED, RW_CONSTRUCTING | RW_CONSTRUCTED);

    // A superclass that was disposed of too early goes with its last subclass.
    while (cls && !is_needed_locked(cls)) {
        Class superclass = cls->superclass;
        destroy_locked(cls);
        cls = superclass;
    }
    method_note_changed_lookups();
}
