#include "class/conformance.h"

#include <objc/runtime.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/category.h"
#include "class/protocol.h"
#include "class/realize.h"

static bool inherits_locked(protocol_t *protocol, protocol_t *wanted)
{
    PROTOCOL_WALK(walk, protocol);
    while ((protocol = protocol_walk_next_locked(&walk)))
        if (protocol_isEqual((Protocol *)protocol, (Protocol *)wanted))
            return true;
    return false;
}

static bool list_has_locked(const protocol_list_t *list, protocol_t *wanted)
{
    for (uintptr_t i = 0; list && i < list->count; i++)
        if (list->protocols[i] == wanted || inherits_locked(list->protocols[i], wanted))
            return true;
    return false;
}

bool class_conforms_locked(Class cls, protocol_t *protocol)
{
    if (class_is_realized(cls)) {
        class_lists_t lists = CLASS_LISTS(cls, protocol, base_protocols);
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
