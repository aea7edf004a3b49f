// An object's state. Each side table is read under its own lock, one after another.

#include <Block.h>

#include "blocks/heap.h"
#include "class/isa.h"
#include "inspect/snapshot.h"
#include "sidetable/associations.h"
#include "sidetable/counts.h"
#include "sidetable/referrers.h"

// For an array of structs too, if each begins with an address.
static int compare_addresses(const void *left, const void *right)
{
    uintptr_t one = (uintptr_t)*(const void *const *)left;
    uintptr_t other = (uintptr_t)*(const void *const *)right;
    return (one > other) - (one < other);
}

// Under this lock, no count is on its way between the isa and the side table.
static void copy_isa(graft_object_info_t *info, id object)
{
    SPINLOCK_SCOPE(count_lock(object));
    uintptr_t isa = info->isa = isa_load(object);
    uintptr_t side_count = side_count_locked(object);
    info->is_counted = !class_is_meta(isa_class(isa));
    if (isa & ISA_PACKED) {
        info->kind = GRAFT_OBJECT_PACKED;
        info->retain_count = isa_count(isa) + side_count;
        info->has_side_count = isa & ISA_HAS_SIDE_COUNT;
        info->is_weakly_referenced = isa & ISA_WEAKLY_REFERENCED;
        info->has_associations = isa & ISA_HAS_ASSOCIATIONS;
        return;
    }
    info->kind = GRAFT_OBJECT_RAW;
    if (isa == (uintptr_t)_NSConcreteMallocBlock)
        info->retain_count = block_count((const block_t *)object);
    else if (info->is_counted && side_count != SIDE_COUNT_DEALLOCATING)
        info->retain_count = side_count + 1;
}

static void copy_referrers(graft_object_info_t *info, id object)
{
    vector_t variables = {0};
    SPINLOCK_SCOPE(weak_lock(object));
    const table_t *objects = &referrer_stripes[stripe_index(object)].objects;
    const table_entry_t *found = table_find(objects, memory_disguise(object));
    if (found && referrers_are_many(found->value))
        for (table_entry_t *entry = NULL; (entry = table_next((table_t *)found->value, entry));)
            vector_append(&variables, memory_reveal(entry->key));
    else if (found)
        vector_append(&variables, memory_reveal(found->value));
    snapshot_sort(variables.items, variables.count, sizeof(void *), compare_addresses);
    info->weak_referrers = (const void **)variables.items;
    info->weak_referrer_count = variables.count;
}

static void copy_associations(graft_object_info_t *info, id object)
{
    SPINLOCK_SCOPE(association_lock(object));
    association_table_t *owners = association_stripes[stripe_index(object)].owners;
    const association_slot_t *owner =
        owners ? association_probe(owners, memory_disguise(object)) : NULL;
    const association_table_t *keys = owner && owner->value ? owner->keys : NULL;
    if (!keys || !keys->count)
        return;
    info->associations = snapshot_allocate(keys->count, sizeof *info->associations);
    for (const association_slot_t *slot = keys->slots; slot <= keys->slots + keys->mask; slot++)
        if (slot->value)
            info->associations[info->association_count++] = (graft_association_t){
                memory_reveal(slot->key), association_in(slot).value, slot->policy};
    snapshot_sort(info->associations, info->association_count, sizeof *info->associations,
                  compare_addresses);
}

graft_object_info_t *graft_copy_object_info(id object)
{
    if (!object)
        return NULL;
    graft_object_info_t *info = memory_allocate_zeroed(1, sizeof *info);
    info->cls = object_class(object);
    copy_associations(info, object);
    if (_objc_isTaggedPointer(object)) {
        info->kind = GRAFT_OBJECT_TAGGED;
        info->tag = _objc_getTaggedPointerTag(object);
        info->payload = _objc_getTaggedPointerValue(object);
        return info;
    }
    copy_isa(info, object);
    copy_referrers(info, object);
    MUTEX_SCOPE(&runtime_lock);
    info->ivars = snapshot_ivars_locked(info->cls, Nil, &info->ivar_count);
    return info;
}

void graft_free_object_info(graft_object_info_t *info)
{
    if (!info)
        return;
    free(info->ivars);
    free(info->weak_referrers);
    free(info->associations);
    free(info);
}
