// Protocols made at run time. Like compiled ones, they last for ever.
#include <objc/runtime.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/protocol.h"
#include "encoding/attributes.h"

// Holds those too that lose their name, or are never registered, so no leak checker reports them.
static vector_t allocated_protocols;

Protocol *objc_allocateProtocol(const char *name)
{
    if (!name || objc_getProtocol(name))
        return NULL;
    protocol_t *protocol = memory_allocate(sizeof *protocol);
    *protocol = (protocol_t){
        .isa = &protocol_class,
        .name = memory_copy_string(name),
        .size = sizeof *protocol,
        .flags = PROTOCOL_CONSTRUCTING,
    };
    MUTEX_SCOPE(&runtime_lock);
    vector_append(&allocated_protocols, protocol);
    return (Protocol *)protocol;
}

static bool is_editable_locked(const protocol_t *protocol, const char *function)
{
    lock_assert_held(&runtime_lock);
    if (protocol && !(protocol->flags & PROTOCOL_CONSTRUCTING))
        log_message("%s: protocol %s is already registered", function, protocol->name);
    return protocol && protocol->flags & PROTOCOL_CONSTRUCTING;
}

void objc_registerProtocol(Protocol *proto)
{
    protocol_t *protocol = (protocol_t *)proto;
    MUTEX_SCOPE(&runtime_lock);
    if (!is_editable_locked(protocol, __func__))
        return;
    protocol->flags &= ~PROTOCOL_CONSTRUCTING;
    protocol_register_locked(protocol);
}

// `list` is NULL, or has `count` items after a header of one word. Adds room for one more.
static void *grow_list(void *list, size_t count, size_t item_size)
{
    return memory_resize(list, 1, sizeof(uintptr_t) + (count + 1) * item_size);
}

void protocol_addProtocol(Protocol *proto, Protocol *addition)
{
    protocol_t *protocol = (protocol_t *)proto;
    protocol_t *parent = (protocol_t *)addition;
    MUTEX_SCOPE(&runtime_lock);
    if (!parent || !is_editable_locked(protocol, __func__))
        return;
    if (parent->flags & PROTOCOL_CONSTRUCTING) {
        log_message("%s: protocol %s is not registered yet", __func__, parent->name);
        return;
    }
    size_t count = protocol->protocols ? protocol->protocols->count : 0;
    protocol->protocols = grow_list(protocol->protocols, count, sizeof(protocol_t *));
    protocol->protocols->count = count + 1;
    protocol->protocols->protocols[count] = parent;
}

void protocol_addMethodDescription(Protocol *proto, SEL name, const char *types,
                                   BOOL isRequiredMethod, BOOL isInstanceMethod)
{
    protocol_t *protocol = (protocol_t *)proto;
    MUTEX_SCOPE(&runtime_lock);
    if (!name || !is_editable_locked(protocol, __func__))
        return;
    method_list_t **list =
        &protocol->methods[protocol_method_kind(isRequiredMethod, isInstanceMethod)];
    uint32_t count = *list ? (*list)->count : 0;
    *list = grow_list(*list, count, sizeof(method_t));
    (*list)->entry_size = sizeof(method_t);
    (*list)->count = count + 1;
    (*list)->methods[count] = (method_t){name, memory_copy_string(types ? types : ""), NULL};
}

void protocol_addProperty(Protocol *proto, const char *name,
                          const objc_property_attribute_t *attributes, unsigned attributeCount,
                          BOOL isRequiredProperty, BOOL isInstanceProperty)
{
    protocol_t *protocol = (protocol_t *)proto;
    MUTEX_SCOPE(&runtime_lock);
    if (!name || !is_editable_locked(protocol, __func__) || !isRequiredProperty)
        return;
    property_list_t **list =
        isInstanceProperty ? &protocol->instance_properties : &protocol->class_properties;
    uint32_t count = *list ? (*list)->count : 0;
    *list = grow_list(*list, count, sizeof(property_t));
    (*list)->entry_size = sizeof(property_t);
    (*list)->count = count + 1;
    (*list)->properties[count] =
        (property_t){memory_copy_string(name), attributes_copy_string(attributes, attributeCount)};
}
