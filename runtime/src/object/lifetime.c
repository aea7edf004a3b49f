#include "object/lifetime.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

#include "class/ivars.h"
#include "class/pair.h"
#include "class/realize.h"
#include "class/shortcuts.h"
#include "dispatch/initialize.h"
#include "dispatch/send.h"
#include "object/associated.h"
#include "object/zombie.h"
#include "sidetable/counts.h"
#include "sidetable/referrers.h"

// MARK: Destruction

static bool has_destructor(Class cls)
{
    const uint32_t flags = RW_REALIZED | RW_HAS_CXX_DESTRUCTOR;
    return cls && (class_flags(cls) & flags) == flags;
}

// Those of `cls` and its superclasses.
static void run_destructors(id object, Class cls)
{
    for (; has_destructor(cls); cls = class_superclass(cls)) {
        const method_t *method = load_acquire(&class_rw(cls)->cxx_destruct);
        if (method)
            AS_METHOD(void, load_acquire(&method->imp))(object, KNOWN_SEL(cxxDestruct));
    }
}

// A raw isa has no flags, so anything may be stored beside its object.
ALWAYS_INLINE bool may_have(id object, uintptr_t flag)
{
    return (isa_load(object) ^ ISA_PACKED) & (ISA_PACKED | flag);
}

ALWAYS_INLINE void clear_references(id object)
{
    if (may_have(object, ISA_WEAKLY_REFERENCED))
        referrers_clear(object);
    if (unlikely(may_have(object, ISA_HAS_SIDE_COUNT))) {
        SPINLOCK_SCOPE(count_lock(object));
        side_count_set_locked(object, 0);
    }
}

ALWAYS_INLINE void drop_side_data(id object)
{
    if (may_have(object, ISA_HAS_ASSOCIATIONS))
        associated_release_all(object);
    clear_references(object);
}

void objc_clear_deallocating(id obj)
{
    if (object_has_isa(obj))
        clear_references(obj);
}

void *objc_destructInstance(id obj)
{
    if (object_has_isa(obj)) {
        run_destructors(obj, object_class(obj));
        drop_side_data(obj);
    }
    return obj;
}

void object_free(id object)
{
    keep_frame_pointer();
    run_destructors(object, isa_class(isa_load(object)));
    drop_side_data(object);
    free(object);
}

id object_dispose(id obj)
{
    if (!object_has_isa(obj))
        return nil;
    if (unlikely(options.keeps_zombies))
        _graft_makeZombie(obj);
    else
        object_free(obj);
    return nil;
}

void _objc_rootDealloc(id obj) { object_dispose(obj); }

void objc_disposeClassPair(Class cls)
{
    if (!cls || !pair_begin_disposal(cls))
        return;
    id sides[] = {(id)cls, (id)cls->isa};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        associated_release_all(sides[i]);
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        referrers_clear(sides[i]);
    pair_dispose(cls);
}

// MARK: Construction

typedef struct {
    id object; // nil once it is whole
    Class finished;
    bool is_ours_to_free;
} construction_t;

// Undoes a construction that failed or threw.
static void end_construction(const construction_t *construction)
{
    if (!construction->object)
        return;
    run_destructors(construction->object, construction->finished);
    drop_side_data(construction->object);
    if (construction->is_ours_to_free)
        free(construction->object);
}

static NOINLINE id run_constructors(id object, Class cls, bool is_ours_to_free)
{
    __attribute__((cleanup(end_construction))) construction_t construction = {object, Nil,
                                                                              is_ours_to_free};
    SCOPED_VECTOR(classes);
    for (; cls && class_flags(cls) & RW_HAS_CXX_CONSTRUCTOR; cls = class_superclass(cls))
        if (load_relaxed(&class_rw(cls)->cxx_construct))
            vector_append(&classes, cls);
    while (classes.count) {
        cls = classes.items[--classes.count];
        construction.finished = class_superclass(cls);
        const method_t *method = load_acquire(&class_rw(cls)->cxx_construct);
        if (!AS_METHOD(id, load_acquire(&method->imp))(object, KNOWN_SEL(cxxConstruct)))
            return nil;
    }
    construction.object = nil;
    return object;
}

static id construct(id object, Class cls, bool is_ours_to_free)
{
    return object && class_flags(cls) & RW_HAS_CXX_CONSTRUCTOR
               ? run_constructors(object, cls, is_ours_to_free)
               : object;
}

id objc_constructInstance(Class cls, void *bytes)
{
    if (!cls || !bytes)
        return nil;
    class_realize(cls);
    *isa_of(bytes) = isa_for_new_object(cls);
    return construct(bytes, cls, false);
}

// MARK: Allocation

// `size` is at least MIN_ALLOCATION_SIZE. calloc would skip glibc's per-thread cache.
ALWAYS_INLINE id allocate_zeroed(size_t size, uintptr_t isa)
{
    enum { CHUNK = MIN_ALLOCATION_SIZE };
    char *bytes = malloc(size);
    if (unlikely(!bytes))
        return nil;
    keep_apart(bytes);
    if (likely(size <= 2 * CHUNK + sizeof isa)) {
        memset(bytes + (size > CHUNK + sizeof isa ? sizeof isa : 0), 0, CHUNK);
        memset(bytes + size - CHUNK, 0, CHUNK);
    } else {
        memset(bytes, 0, size);
    }
    *isa_of((id)bytes) = isa;
    return (id)bytes;
}

static NOINLINE id allocate_over_aligned(Class cls, size_t size)
{
    void *bytes;
    if (posix_memalign(&bytes, ivars_instance_alignment(cls), size) != 0)
        return nil;
    *isa_of(memset(bytes, 0, size)) = isa_for_new_object(cls);
    return bytes;
}

id object_allocate(Class cls, size_t extra_bytes)
{
    size_t size;
    if (__builtin_add_overflow(class_instance_size(cls), extra_bytes, &size) || size > PTRDIFF_MAX)
        return nil;
    if (unlikely(class_flags(cls) & RW_OVER_ALIGNED))
        return allocate_over_aligned(cls, size);
    return allocate_zeroed(size < MIN_ALLOCATION_SIZE ? MIN_ALLOCATION_SIZE : size,
                           isa_for_new_object(cls));
}

id class_createInstance(Class cls, size_t extraBytes)
{
    if (!cls)
        return nil;
    class_realize(cls);
    return construct(object_allocate(cls, extraBytes), cls, true);
}

id class_createInstanceFromZone(Class cls, size_t extraBytes, void *zone)
{
    (void)zone; // all zones are malloc's
    return class_createInstance(cls, extraBytes);
}

unsigned class_createInstances(Class cls, size_t extraBytes, id *results, unsigned num_requested)
{
    unsigned count = 0;
    for (id object; count < num_requested && (object = class_createInstance(cls, extraBytes));)
        results[count++] = object;
    return count;
}

static id die_of_bad_alloc(Class cls)
{
    log_fatal("attempt to allocate an object of class %s failed: out of memory, or its "
              ".cxx_construct returned nil",
              class_name(cls));
}

static id (*bad_alloc_handler)(Class) = die_of_bad_alloc;

void _objc_setBadAllocHandler(id (*newHandler)(Class))
{
    store_release(&bad_alloc_handler, newHandler ? newHandler : die_of_bad_alloc);
}

ALWAYS_INLINE id alloc_directly(Class cls)
{
    size_t size = load_acquire(&cls->allocation_size);
    id object =
        likely(size) ? allocate_zeroed(size, isa_packed(cls)) : class_createInstance(cls, 0);
    return likely(object) ? object : load_acquire(&bad_alloc_handler)(cls);
}

id _objc_rootAllocWithZone(Class cls, void *zone)
{
    (void)zone;
    return cls ? alloc_directly(cls) : nil;
}

// A proxy may stand in for a class, but only a metaclass has this shortcut.
ALWAYS_INLINE bool has_standard_alloc(Class cls)
{
    return object_has_isa((id)cls) && class_has_shortcut(object_class((id)cls), SHORTCUT_ALLOC);
}

id objc_allocWithZone(Class cls)
{
    return has_standard_alloc(cls) ? alloc_directly(cls)
                                   : send_with_zone((id)cls, KNOWN_SEL(allocWithZone));
}

id _objc_rootAlloc(Class cls) { return objc_allocWithZone(cls); }

// Initializing first spares most metaclasses a cache that would hold nothing but alloc.
static NOINLINE id alloc_slowly(Class cls)
{
    if (object_isClass((id)cls))
        class_initialize(cls);
    return has_standard_alloc(cls) ? alloc_directly(cls) : send_object((id)cls, KNOWN_SEL(alloc));
}

id objc_alloc(Class cls)
{
    return likely(has_standard_alloc(cls)) ? alloc_directly(cls) : alloc_slowly(cls);
}

id objc_alloc_init(Class cls)
{
    id object = likely(has_standard_alloc(cls)) ? alloc_directly(cls) : alloc_slowly(cls);
    return send_object(object, KNOWN_SEL(init));
}
