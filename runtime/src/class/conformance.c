#include "class/conformance.h"

#include <objc/runtime.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/category.h"
#include "class/member_index.h"
#include "class/protocol.h"
#include "class/realize.h"

static bool inherits_locked(protocol_t *protocol, protocol_t *wanted)
{
    lock_assert_held(&runtime_lock);
    PROTOCOL_WALK(walk, protocol);
    while ((protocol = protocol_walk_next_locked(&walk)))
        if (protocol_isEqual((Protocol *)protocol, (Protocol *)wanted))
            return true;
    return false;
}

static bool list_has_locked(const protocol_list_t *list, protocol_t *wanted)
{
    lock_assert_held(&runtime_lock);
    for (uintptr_t i = 0; list && i < list->count; i++)
        if (list->protocols[i] == wanted || inherits_locked(list->protocols[i], wanted))
            return true;
    return false;
}

static void index_with_parents_locked(member_index_t *index, protocol_t *protocol)
{
    lock_assert_held(&runtime_lock);
    PROTOCOL_WALK(walk, protocol);
    while ((protocol = protocol_walk_next_locked(&walk))) {
        member_index_add(index, protocol->name, protocol);
        index->is_incomplete |= (protocol->flags & PROTOCOL_CONSTRUCTING) != 0;
    }
}

static const member_index_t *updated_index_locked(Class cls, const class_lists_t *lists)
{
    lock_assert_held(&runtime_lock);
    member_index_t *index = member_index_locked(cls, INDEX_OF_PROTOCOLS);
    for (const protocol_list_t *list; (list = member_index_next_list(index, lists));)
        for (uintptr_t i = 0; i < list->count; i++)
            index_with_parents_locked(index, list->protocols[i]);
    return index;
}

bool class_conforms_locked(Class cls, protocol_t *protocol)
{
    lock_assert_held(&runtime_lock);
    if (class_is_realized(cls)) {
        class_lists_t lists = CLASS_LISTS(cls, protocol, base_protocols);
        const protocol_list_t *compiled = lists.base;
        if (lists.remaining + (compiled ? compiled->count : 0) > MAX_UNINDEXED_MEMBERS) {
            const member_index_t *index = updated_index_locked(cls, &lists);
            Protocol *indexed = member_index_find(index, protocol->name);
            if (indexed ? protocol_isEqual(indexed, (Protocol *)protocol) : !index->is_incomplete)
                return indexed != NULL;
        }
        for (const protocol_list_t *list; (list = class_lists_next(&lists));)
            if (list_has_locked(list, protocol))
                return true;
        return false;
    }
    class_lists_t waiting = categories_waiting_locked(cls);
    for (const category_t *category;
         !class_is_meta(cls) && (category = class_lists_next(&waiting));)
        if (list_has_locked(category->protocols, protocol))
            return true;
    return list_has_locked(class_ro(cls)->base_protocols, protocol);
}

BOOL protocol_conformsToProtocol(Protocol *proto, Protocol *other)
{
    MUTEX_SCOPE(&runtime_lock);
    return other && inherits_locked((protocol_t *)proto, (protocol_t *)other);
}

BOOL class_conformsToProtocol(Class cls, Protocol *protocol)
{
    MUTEX_SCOPE(&runtime_lock);
    return cls && protocol && class_conforms_locked(cls, (protocol_t *)protocol);
}

BOOL class_addProtocol(Class cls, Protocol *protocol)
{
    if (!cls || !protocol)
        return NO;
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    if (class_conforms_locked(cls, (protocol_t *)protocol))
        return NO;
    protocol_list_t *list = memory_allocate(sizeof *list + sizeof(protocol_t *));
    list->count = 1;
    list->protocols[0] = (protocol_t *)protocol;
    vector_append(&class_ext_locked(cls)->protocol_lists, list);
    return YES;
}

Protocol **class_copyProtocolList(Class cls, unsigned *outCount)
{
    vector_t protocols = {0};
    if (cls) {
        MUTEX_SCOPE(&runtime_lock);
        class_realize_locked(cls);
        class_lists_t lists = CLASS_LISTS(cls, protocol, base_protocols);
        for (const protocol_list_t *list; (list = class_lists_next(&lists));)
            protocol_list_collect(list, &protocols);
    }
    return vector_finish(&protocols, outCount);
}
