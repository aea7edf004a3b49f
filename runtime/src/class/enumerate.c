// Lists of classes: all of them, the realized ones, and those of one image.
#include <dlfcn.h>
#include <objc/objc-internal.h>

#include "base/lock.h"
#include "class/builtin.h"
#include "class/conformance.h"
#include "class/realize.h"
#include "class/registry.h"
#include "class/tree.h"
#include "image/image.h"

static bool is_listed(Class cls) { return !(class_flags(cls) & (RW_META | RW_DISPOSED)); }

static void realize_all_locked(void)
{
    lock_assert_held(&runtime_lock);
    class_realize_builtins_locked();
    for (uint32_t i = 0; i < images.count; i++)
        FOR_EACH_ITEM(cls, (image_t *)images.items[i], classlist)
            class_realize_locked(*cls);
}

// Returns how many there are, which may exceed the capacity.
static size_t store_realized_locked(Class *buffer, size_t capacity)
{
    lock_assert_held(&runtime_lock);
    size_t count = 0;
    FOR_EACH_IN_TREE(cls, (Class)Nil)
        if (is_listed(cls) && count++ < capacity && buffer)
            buffer[count - 1] = cls;
    return count;
}

static Class *copy_realized_locked(unsigned *count)
{
    lock_assert_held(&runtime_lock);
    vector_t classes = {0};
    FOR_EACH_IN_TREE(cls, (Class)Nil)
        if (is_listed(cls))
            vector_append(&classes, cls);
    return vector_finish(&classes, count);
}

int objc_getClassList(Class *buffer, int bufferCount)
{
    MUTEX_SCOPE(&runtime_lock);
    realize_all_locked();
    return (int)store_realized_locked(buffer, bufferCount > 0 ? (size_t)bufferCount : 0);
}

Class *objc_copyClassList(unsigned *outCount)
{
    MUTEX_SCOPE(&runtime_lock);
    realize_all_locked();
    return copy_realized_locked(outCount);
}

Class *objc_copyRealizedClassList(unsigned *outCount)
{
    MUTEX_SCOPE(&runtime_lock);
    return copy_realized_locked(outCount);
}

size_t _objc_getRealizedClassList_trylock(Class *buffer, size_t bufferLen)
{
    if (!mutex_try_lock(&runtime_lock))
        return SIZE_MAX;
    size_t count = store_realized_locked(buffer, bufferLen);
    mutex_unlock(&runtime_lock);
    return count;
}

// MARK: By image

static void collect_locked(const image_t *image, vector_t *classes)
{
    lock_assert_held(&runtime_lock);
    if (image)
        FOR_EACH_ITEM(cls, image, classlist)
            vector_append(classes, *cls);
}

Class *objc_copyClassesForImage(const char *image, unsigned *outCount)
{
    vector_t classes = {0};
    MUTEX_SCOPE(&runtime_lock);
    collect_locked(image_named_locked(image), &classes);
    return vector_finish(&classes, outCount);
}

const char **objc_copyClassNamesForImage(const char *image, unsigned *outCount)
{
    void **items = (void **)objc_copyClassesForImage(image, outCount);
    for (void **item = items; item && *item; item++)
        *item = (void *)class_getName(*item);
    return (const char **)items;
}

static image_t *image_containing(const void *address)
{
    MUTEX_SCOPE(&runtime_lock);
    return image_containing_locked(address);
}

// `handle` is an ELF header, or came from dlopen.
static image_t *image_for_handle(const void *handle)
{
    if (memcmp(handle, ELFMAG, SELFMAG) == 0)
        return image_containing(handle);
    struct link_map *map;
    return dlinfo((void *)handle, RTLD_DI_LINKMAP, (void *)&map) == 0 ? image_containing(map->l_ld)
                                                                      : NULL;
}

static void collect_dynamic_locked(vector_t *classes)
{
    lock_assert_held(&runtime_lock);
    FOR_EACH_IN_TREE(cls, (Class)Nil)
        if (is_listed(cls) && !(class_flags(cls) & RW_CONSTRUCTING) && !class_is_builtin(cls) &&
            table_find(&unlisted_classes, (uintptr_t)cls))
            vector_append(classes, cls);
}

// An earlier call of the block may have disposed of the class.
static bool passes_filters(Class cls, protocol_t *protocol, Class ancestor)
{
    MUTEX_SCOPE(&runtime_lock);
    if (!registry_knows_locked(cls))
        return false;
    for (class_climb_t climb = {0}; cls && (protocol || ancestor); cls = class_climb(&climb, cls)) {
        if (protocol && class_conforms_locked(cls, protocol))
            protocol = NULL;
        if (cls->superclass == ancestor)
            ancestor = Nil;
    }
    return !protocol && !ancestor;
}

void objc_enumerateClasses(const void *image, const char *namePrefix, Protocol *conformingTo,
                           Class subclassing, void (^OBJC_NOESCAPE block)(Class, BOOL *))
{
    SCOPED_VECTOR(classes);
    if (image == OBJC_DYNAMIC_CLASSES) {
        MUTEX_SCOPE(&runtime_lock);
        collect_dynamic_locked(&classes);
    } else {
        const image_t *found =
            image ? image_for_handle(image) : image_containing(__builtin_return_address(0));
        MUTEX_SCOPE(&runtime_lock);
        collect_locked(found, &classes);
    }
    BOOL stop = NO;
    for (uint32_t i = 0; i < classes.count && !stop; i++) {
        Class cls = classes.items[i];
        if (passes_filters(cls, (protocol_t *)conformingTo, subclassing) &&
            (!namePrefix || strncmp(class_getName(cls), namePrefix, strlen(namePrefix)) == 0))
            block(cls, &stop);
    }
}
