#include "class/registry.h"

#include <objc/objc-internal.h>

#include "base/lock.h"
#include "base/memory.h"
#include "base/reentry.h"
#include "class/isa.h"
#include "class/realize.h"
#include "image/image.h"

name_table_t class_names;
table_t unlisted_classes;

void registry_add_unlisted_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    if (unlikely(memory_is_tagged(cls) || memory_is_tagged(cls->isa)))
        log_fatal("class %s lies in tagged memory, whose address does not fit an isa: get its "
                  "storage from mmap",
                  class_name(cls));
    table_insert(&unlisted_classes, (uintptr_t)cls)->value = (uintptr_t)cls->isa;
}

void registry_remove_unlisted_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    table_remove(&unlisted_classes, table_find(&unlisted_classes, (uintptr_t)cls));
}

bool registry_knows_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    return image_containing_locked(cls) || table_find(&unlisted_classes, (uintptr_t)cls);
}

// Nil unless `meta` is the metaclass of an unlisted class.
static Class unlisted_class_of(Class meta)
{
    const uint32_t realized_meta = RW_REALIZED | RW_META;
    if (class_data(meta) && (class_flags(meta) & realized_meta) == realized_meta) {
        Class cls = class_rw(meta)->instance_class;
        return registry_first_metaclass_locked(cls) == meta ? cls : Nil;
    }
    return registry_search_unlisted(meta);
}

Class registry_search_unlisted(Class meta)
{
    for (table_entry_t *entry = NULL; (entry = table_next(&unlisted_classes, entry));)
        if ((Class)entry->value == meta)
            return (Class)entry->key;
    return Nil;
}

void registry_check_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    if (!registry_knows_locked(cls) && !unlisted_class_of(cls))
        log_fatal("attempt to use unknown class %p: it is no class, or was disposed of, or its "
                  "image was linked without Graft's -lobjc",
                  (void *)cls);
}

const char *registry_image_name_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    if (table_find(&unlisted_classes, (uintptr_t)registry_instance_class_locked(cls)))
        return NULL;
    // An executable without PIE holds copies of its libraries' classes, but not of their data.
    image_t *image = image_containing_locked(class_ro(cls));
    if (!image)
        image = image_containing_locked(class_ro(cls)->ivars);
    if (!image)
        image = image_containing_locked(cls);
    return image ? image_name_locked(image) : NULL;
}

static const char *origin_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    const char *image = registry_image_name_locked(cls);
    return image ? image : "code that made it at run time";
}

Class registry_name_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    const char *name = class_ro(cls)->name;
    return name ? registry_name_as_locked(cls, name_of_text(name)) : Nil;
}

Class registry_name_as_locked(Class cls, name_t name)
{
    lock_assert_held(&runtime_lock);
    void *value = (char *)cls + (class_is_realized(cls) ? NAMED_REALIZED : 0);
    Class holder = named_class(name_table_insert_locked(&class_names, name, value));
    if (unlikely(holder && holder != cls))
        log_warning(
            options.debug_duplicate_classes,
            "Class %s is implemented in both %s (%p) and %s (%p). The first keeps the name.",
            name.text, origin_locked(holder), (void *)holder, origin_locked(cls), (void *)cls);
    return holder;
}

void registry_unname_locked(Class cls, name_t name)
{
    lock_assert_held(&runtime_lock);
    name_table_remove_locked(&class_names, name, (char *)cls + NAMED_REALIZED);
}

Class registry_instance_class_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    if (!class_is_meta(cls))
        return cls;
    if (class_is_realized(cls))
        return class_rw(cls)->instance_class;
    const char *name = class_ro(cls)->name;
    Class named = name ? named_class(name_table_find(&class_names, name_of_text(name))) : Nil;
    if (likely(named && named->isa == cls))
        return named;
    // It has no name, or another class has taken it.
    for (uint32_t i = 0; i < images.count; i++)
        FOR_EACH_ITEM(listed, (image_t *)images.items[i], classlist)
            if ((*listed)->isa == cls)
                return *listed;
    log_fatal("metaclass %s (%p) belongs to no known class", class_name(cls), (void *)cls);
}

// MARK: From a name to its class

static BOOL find_no_class(const char *name, Class *found)
{
    (void)name;
    *found = Nil;
    return NO;
}

static objc_hook_getClass get_class_hook = find_no_class;

void objc_setHook_getClass(objc_hook_getClass newValue, objc_hook_getClass *outOldValue)
{
    MUTEX_SCOPE(&runtime_lock);
    *outOldValue = get_class_hook;
    store_release(&get_class_hook, newValue);
}

typedef struct {
    const char *name;
    Class found;
} request_t;

static void call_hook(void *context)
{
    request_t *request = context;
    Class found = Nil;
    if (load_acquire(&get_class_hook)(request->name, &found))
        request->found = found;
}

static NOINLINE Class ask_hook(const char *name)
{
    request_t request = {name, Nil};
    if (load_relaxed(&get_class_hook) != find_no_class)
        reentry_call_unless_inside(hash_text(name, strlen(name)), call_hook, &request);
    return request.found;
}

bool registry_is_taken(name_t name)
{
    return name_table_find(&class_names, name) || ask_hook(name.text);
}

static NOINLINE Class find_and_realize(const char *name)
{
    void *value = name_table_find(&class_names, name_of_text(name));
    Class cls = value ? named_class(value) : ask_hook(name);
    if (cls && !((uintptr_t)value & NAMED_REALIZED))
        class_realize(cls);
    return cls;
}

ALWAYS_INLINE bool is_ready(void *value)
{
    return likely(value) && ((uintptr_t)value & NAMED_REALIZED || class_is_realized(value));
}

// A program mostly asks with a literal, and so again with the same address. These say where in
// class_names such a string was found before, which spares the hash. They are only guesses.
enum { GUESS_BITS = 8 };
static uint32_t guesses[1 << GUESS_BITS];

ALWAYS_INLINE uint32_t *guess_for(const char *name)
{
    return &guesses[(uintptr_t)name * HASH_GOLDEN >> (64 - GUESS_BITS)];
}

static NOINLINE Class get_class_by_hash(const char *name, size_t length)
{
    // If every search left a guess, threads whose names keep changing would fight over them.
    enum { SEARCHES_FOR_A_GUESS = 16 };
    static THREAD_LOCAL uint8_t searches;
    void *value;
    uint32_t position;
    if (unlikely(
            !name_table_peek(&class_names, name_of_measured(name, length), &value, &position) ||
            !is_ready(value)))
        return find_and_realize(name);
    if (unlikely(++searches % SEARCHES_FOR_A_GUESS == 0))
        store_relaxed(guess_for(name), position);
    return named_class(value);
}

Class objc_getClass(const char *name)
{
    if (unlikely(!name))
        return Nil;
    size_t length = strlen(name);
    void *value = name_table_try(&class_names, load_relaxed(guess_for(name)), name, length);
    return likely(is_ready(value)) ? named_class(value) : get_class_by_hash(name, length);
}

Class objc_lookUpClass(const char *name) { return objc_getClass(name); }

Class objc_getRequiredClass(const char *name)
{
    Class cls = objc_getClass(name);
    if (!cls)
        log_fatal("link error: class '%s' not found", name ? name : "(null)");
    return cls;
}

Class objc_getMetaClass(const char *name)
{
    Class cls = objc_getClass(name);
    if (!cls && name)
        log_message("class '%s' is not linked into the program", name);
    return cls ? cls->isa : Nil;
}

// MARK: From a class to its name

static const char *find_no_name(Class cls)
{
    (void)cls;
    return NULL;
}

static objc_hook_lazyClassNamer lazy_namer = find_no_name;

void objc_setHook_lazyClassNamer(objc_hook_lazyClassNamer newValue,
                                 objc_hook_lazyClassNamer *oldOutValue)
{
    MUTEX_SCOPE(&runtime_lock);
    *oldOutValue = lazy_namer;
    store_release(&lazy_namer, newValue);
}

static COLD const char *name_lazily(Class cls)
{
    {
        MUTEX_SCOPE(&runtime_lock);
        cls = registry_instance_class_locked(cls);
    }
    const char *name = load_acquire(&class_ro(cls)->name);
    if (!name && !(name = load_acquire(&lazy_namer)(cls)))
        log_fatal("class %p has no name, and no lazyClassNamer hook gave it one", (void *)cls);

    MUTEX_SCOPE(&runtime_lock);
    if (!class_ro(cls)->name) {
        store_release(&class_ro(cls)->name, name);
        registry_name_locked(cls);
    }
    store_release(&class_ro(cls->isa)->name, class_ro(cls)->name);
    return class_ro(cls)->name;
}

const char *class_getName(Class cls)
{
    const char *name = cls ? load_acquire(&class_ro(cls)->name) : "nil";
    return likely(name) ? name : name_lazily(cls);
}

const char *object_getClassName(id obj) { return class_getName(object_class(obj)); }

// MARK: From a class to its image

static BOOL find_image_name(Class cls, const char **name)
{
    MUTEX_SCOPE(&runtime_lock);
    *name = registry_image_name_locked(cls);
    return *name != NULL;
}

static objc_hook_getImageName image_name_hook = find_image_name;

void objc_setHook_getImageName(objc_hook_getImageName newValue, objc_hook_getImageName *outOldValue)
{
    MUTEX_SCOPE(&runtime_lock);
    *outOldValue = image_name_hook;
    store_release(&image_name_hook, newValue);
}

const char *class_getImageName(Class cls)
{
    const char *name = NULL;
    return cls && load_acquire(&image_name_hook)(cls, &name) ? name : NULL;
}
