#include "class/protocol.h"

#include <objc/runtime.h>

#include "base/lock.h"
#include "class/name_table.h"
#include "encoding/swift_name.h"

static name_table_t protocol_names;
static vector_t real_protocols;

void protocol_register_locked(protocol_t *protocol)
{
    lock_assert_held(&runtime_lock);
    protocol->isa = &protocol_class;
    if (PROTOCOL_HAS_FIELD(protocol, demangled_name) && !protocol->demangled_name)
        protocol->demangled_name = swift_copy_protocol_name(protocol->name);
    if (name_table_insert_locked(&protocol_names, name_of_text(protocol->name), protocol))
        return;
    vector_append(&real_protocols, protocol);
    const char *shown = protocol_getName((Protocol *)protocol);
    if (shown != protocol->name)
        name_table_insert_locked(&protocol_names, name_of_text(shown), protocol);
}

protocol_t *protocol_unique(protocol_t *protocol)
{
    protocol_t *real = name_table_find(&protocol_names, name_of_text(protocol->name));
    return real ? real : protocol;
}

void protocol_list_collect(const protocol_list_t *list, vector_t *protocols)
{
    for (uintptr_t i = 0; list && i < list->count; i++)
        vector_append(protocols, protocol_unique(list->protocols[i]));
}

protocol_t *protocol_walk_next_locked(protocol_walk_t *walk)
{
    lock_assert_held(&runtime_lock);
    protocol_t *protocol = walk->first;
    walk->first = NULL;
    if (!protocol && !walk->pending.count)
        return NULL;
    protocol = protocol_unique(protocol ? protocol : walk->pending.items[--walk->pending.count]);
    const protocol_list_t *parents = protocol->protocols;
    if (parents && !table_insert(&walk->expanded, (uintptr_t)protocol)->value++)
        for (uintptr_t i = parents->count; i-- > 0;)
            vector_append(&walk->pending, parents->protocols[i]);
    return protocol;
}

void protocol_walk_end(protocol_walk_t *walk)
{
    vector_destroy(&walk->pending);
    table_destroy(&walk->expanded);
}

const char *protocol_getName(Protocol *proto)
{
    const protocol_t *protocol = (protocol_t *)proto;
    if (!protocol)
        return "nil";
    return PROTOCOL_HAS_FIELD(protocol, demangled_name) && protocol->demangled_name
               ? protocol->demangled_name
               : protocol->name;
}

BOOL protocol_isEqual(Protocol *proto, Protocol *other)
{
    return proto == other ||
           (proto && other &&
            strcmp(((protocol_t *)proto)->name, ((protocol_t *)other)->name) == 0);
}

Protocol *objc_getProtocol(const char *name)
{
    return name ? name_table_find(&protocol_names, name_of_text(name)) : NULL;
}

Protocol **objc_copyProtocolList(unsigned *outCount)
{
    vector_t protocols = {0};
    MUTEX_SCOPE(&runtime_lock);
    for (uint32_t i = 0; i < real_protocols.count; i++)
        vector_append(&protocols, real_protocols.items[i]);
    return vector_finish(&protocols, outCount);
}

Protocol **protocol_copyProtocolList(Protocol *proto, unsigned *outCount)
{
    vector_t protocols = {0};
    MUTEX_SCOPE(&runtime_lock);
    if (proto)
        protocol_list_collect(((protocol_t *)proto)->protocols, &protocols);
    return vector_finish(&protocols, outCount);
}
