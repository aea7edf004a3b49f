// The methods and properties that a protocol declares. Its lists stay as the compiler wrote them,
// with names instead of selectors, and in the order of their extended types.
#include <objc/objc-internal.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/properties.h"
#include "class/protocol.h"

static struct objc_method_description describe(const method_t *method)
{
    return (struct objc_method_description){sel_registerName((const char *)method->name),
                                            (char *)method->types};
}

// Searches inherited protocols too, and leaves the one that declares the method in `*protocol`.
static const method_t *find_method_locked(protocol_t **protocol, SEL sel, size_t kind)
{
    lock_assert_held(&runtime_lock);
    PROTOCOL_WALK(walk, sel ? *protocol : NULL);
    while ((*protocol = protocol_walk_next_locked(&walk))) {
        const method_list_t *list = (*protocol)->methods[kind];
        for (uint32_t i = 0; list && i < list->count; i++)
            if (strcmp((const char *)list->methods[i].name, (const char *)sel) == 0)
                return &list->methods[i];
    }
    return NULL;
}

struct objc_method_description protocol_getMethodDescription(Protocol *proto, SEL aSel,
                                                             BOOL isRequiredMethod,
                                                             BOOL isInstanceMethod)
{
    protocol_t *protocol = (protocol_t *)proto;
    MUTEX_SCOPE(&runtime_lock);
    const method_t *method = find_method_locked(
        &protocol, aSel, protocol_method_kind(isRequiredMethod, isInstanceMethod));
    return method ? describe(method) : (struct objc_method_description){NULL, NULL};
}

const char *_protocol_getMethodTypeEncoding(Protocol *proto, SEL sel, BOOL isRequiredMethod,
                                            BOOL isInstanceMethod)
{
    protocol_t *protocol = (protocol_t *)proto;
    size_t kind = protocol_method_kind(isRequiredMethod, isInstanceMethod);
    MUTEX_SCOPE(&runtime_lock);
    const method_t *method = find_method_locked(&protocol, sel, kind);
    if (!method || !PROTOCOL_HAS_FIELD(protocol, extended_types) || !protocol->extended_types)
        return NULL;
    size_t index = (size_t)(method - protocol->methods[kind]->methods);
    while (kind-- > 0)
        index += protocol->methods[kind] ? protocol->methods[kind]->count : 0;
    return protocol->extended_types[index];
}

struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *proto,
                                                                   BOOL isRequiredMethod,
                                                                   BOOL isInstanceMethod,
                                                                   unsigned *outCount)
{
    size_t kind = protocol_method_kind(isRequiredMethod, isInstanceMethod);
    MUTEX_SCOPE(&runtime_lock);
    const method_list_t *list = proto ? ((protocol_t *)proto)->methods[kind] : NULL;
    uint32_t count = list ? list->count : 0;
    if (outCount)
        *outCount = count;
    if (!count)
        return NULL;
    struct objc_method_description *copy = memory_allocate_zeroed((size_t)count + 1, sizeof *copy);
    for (uint32_t i = 0; i < count; i++)
        copy[i] = describe(&list->methods[i]);
    return copy;
}

// The compiler records optional properties among the required ones.
static property_list_t *properties_of(const protocol_t *protocol, bool is_required,
                                      bool is_instance)
{
    if (!protocol || !is_required)
        return NULL;
    if (is_instance)
        return protocol->instance_properties;
    return PROTOCOL_HAS_FIELD(protocol, class_properties) ? protocol->class_properties : NULL;
}

objc_property_t protocol_getProperty(Protocol *proto, const char *name, BOOL isRequiredProperty,
                                     BOOL isInstanceProperty)
{
    MUTEX_SCOPE(&runtime_lock);
    PROTOCOL_WALK(walk, name ? (protocol_t *)proto : NULL);
    property_t *property = NULL;
    for (protocol_t *protocol; !property && (protocol = protocol_walk_next_locked(&walk));)
        property = property_list_find(
            properties_of(protocol, isRequiredProperty, isInstanceProperty), name);
    return property;
}

objc_property_t *protocol_copyPropertyList2(Protocol *proto, unsigned *outCount,
                                            BOOL isRequiredProperty, BOOL isInstanceProperty)
{
    vector_t properties = {0};
    MUTEX_SCOPE(&runtime_lock);
    property_list_collect(
        properties_of((protocol_t *)proto, isRequiredProperty, isInstanceProperty), &properties);
    return vector_finish(&properties, outCount);
}

objc_property_t *protocol_copyPropertyList(Protocol *proto, unsigned *outCount)
{
    return protocol_copyPropertyList2(proto, outCount, YES, YES);
}
