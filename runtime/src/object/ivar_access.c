// Reading, writing and copying an object's ivars as its class says that they are held.
#include <objc/objc-internal.h>
#include <string.h>

#include "class/ivars.h"
#include "class/realize.h"
#include "object/lifetime.h"

static id *place_in(id object, size_t offset) { return (id *)((char *)object + offset); }

id object_getIvar(id obj, Ivar ivar)
{
    if (!object_has_isa(obj) || !ivar)
        return nil;
    if (!ivar_offset(ivar))
        return (id)object_class(obj);
    id *place = place_in(obj, ivar_offset(ivar));
    return _class_getIvarMemoryManagement(object_class(obj), ivar) == objc_ivar_memoryWeak
               ? objc_loadWeak(place)
               : *place;
}

static void set_ivar(id object, Ivar ivar, id value, objc_ivar_memory_management_t if_unknown)
{
    if (!object_has_isa(object) || !ivar)
        return;
    id *place = place_in(object, ivar_offset(ivar));
    objc_ivar_memory_management_t kind = _class_getIvarMemoryManagement(object_class(object), ivar);
    kind = kind == objc_ivar_memoryUnknown ? if_unknown : kind;
    if (!ivar_offset(ivar))
        object_setClass(object, (Class)value);
    else if (kind == objc_ivar_memoryStrong)
        objc_storeStrong(place, value);
    else if (kind == objc_ivar_memoryWeak)
        objc_storeWeak(place, value);
    else
        *place = value;
}

void object_setIvar(id obj, Ivar ivar, id value)
{
    set_ivar(obj, ivar, value, objc_ivar_memoryUnretained);
}

void object_setIvarWithStrongDefault(id obj, Ivar ivar, id value)
{
    set_ivar(obj, ivar, value, objc_ivar_memoryStrong);
}

static Ivar ivar_named(id object, const char *name)
{
    return object_has_isa(object) ? class_getInstanceVariable(object_class(object), name) : NULL;
}

Ivar object_setInstanceVariable(id obj, const char *name, void *value)
{
    Ivar ivar = ivar_named(obj, name);
    object_setIvar(obj, ivar, value);
    return ivar;
}

Ivar object_setInstanceVariableWithStrongDefault(id obj, const char *name, void *value)
{
    Ivar ivar = ivar_named(obj, name);
    object_setIvarWithStrongDefault(obj, ivar, value);
    return ivar;
}

Ivar object_getInstanceVariable(id obj, const char *name, void **outValue)
{
    Ivar ivar = ivar_named(obj, name);
    if (outValue)
        *outValue = object_getIvar(obj, ivar);
    return ivar;
}

id object_copy(id obj, size_t size)
{
    if (!object_has_isa(obj))
        return obj;
    Class cls = object_class(obj);
    class_realize(cls);
    id copy = object_allocate(cls, size);
    if (!copy)
        return nil;
    size += class_instance_size(cls);
    if (size > sizeof(Class))
        memcpy(isa_of(copy) + 1, isa_of(obj) + 1, size - sizeof(Class));

    for (; cls; cls = class_superclass(cls)) {
        const class_ro_t *ro = class_ro(cls);
        ivar_layout_walk_t strong = ivar_layout_walk(ro, ro->ivar_layout);
        ivar_layout_walk_t weak = ivar_layout_walk(ro, ro->weak_ivar_layout);
        for (size_t offset; ivar_layout_next(&strong, &offset);)
            objc_retain(*place_in(copy, offset));
        for (size_t offset; ivar_layout_next(&weak, &offset);)
            objc_copyWeak(place_in(copy, offset), place_in(obj, offset));
    }
    return copy;
}

id object_copyFromZone(id obj, size_t size, void *zone)
{
    (void)zone; // all zones are malloc's
    return object_copy(obj, size);
}
