#include "loader/load_methods.h"

#include <objc/objc-internal.h>

#include "base/lock.h"
#include "class/class.h"
#include "class/methods.h"
#include "dispatch/send.h"
#include "loader/load_lock.h"

typedef struct {
    vector_t items;
    uint32_t taken;
} queue_t;

typedef struct load_batch {
    queue_t classes;
    queue_t categories;
} batch_t;

// NULL when it is empty.
static void *take(queue_t *queue)
{
    if (queue->taken < queue->items.count)
        return queue->items.items[queue->taken++];
    vector_destroy(&queue->items);
    queue->taken = 0;
    return NULL;
}

static void schedule_class_locked(batch_t *batch, Class cls)
{
    lock_assert_held(&runtime_lock);
    SCOPED_VECTOR(chain);
    for (; cls && !(class_flags(cls) & RW_LOAD_SCHEDULED); cls = cls->superclass) {
        class_change_flags_locked(cls, RW_LOAD_SCHEDULED, 0);
        if (method_list_find(class_ro(cls->isa)->base_methods, KNOWN_SEL(load)))
            vector_append(&chain, cls);
    }
    while (chain.count)
        vector_append(&batch->classes.items, chain.items[--chain.count]);
}

static void schedule(batch_t *batch, const image_t *image)
{
    MUTEX_SCOPE(&runtime_lock);
    FOR_EACH_ITEM(cls, image, nlclslist)
        schedule_class_locked(batch, *cls);
    FOR_EACH_ITEM(category, image, nlcatlist) {
        schedule_class_locked(batch, (*category)->cls);
        vector_append(&batch->categories.items, *category);
    }
}

static void call_load(Class cls, method_list_t *methods, const char *category)
{
    const method_t *method = method_list_find(methods, KNOWN_SEL(load));
    if (!method)
        return;
    log_if(print_load_methods, "LOAD: +[%s%s%s%s load]", class_name(cls), category ? "(" : "",
           category ? category : "", category ? ")" : "");
    AS_METHOD(void, load_acquire(&method->imp))((id)cls, KNOWN_SEL(load));
}

// On a Mac, std::cout works in +load. libstdc++ before 13 leaves that to a constructor in each file
// that uses it, which runs later. One std::ios_base::Init, however brief, sets the streams up for
// good.
static void prepare_cxx_streams(const image_record_t *record)
{
    cxx_extras_t cxx = image_record_cxx_extras(record);
    if (!cxx.construct_ios_init || !cxx.destruct_ios_init)
        return;
    char init;
    cxx.construct_ios_init(&init);
    cxx.destruct_ios_init(&init);
}

static void end_batch(void **pool)
{
    store_release(&load_lock_batch, NULL);
    objc_autoreleasePoolPop(*pool);
}

static void destroy_batch(batch_t *batch)
{
    vector_destroy(&batch->classes.items);
    vector_destroy(&batch->categories.items);
}

void load_methods_run(const image_t *image)
{
    __attribute__((cleanup(destroy_batch))) batch_t own = {0};
    batch_t *batch = load_lock_batch ? load_lock_batch : &own;
    schedule(batch, image);
    if (!batch->classes.items.count && !batch->categories.items.count && batch == &own)
        return;
    prepare_cxx_streams(image->record);
    if (batch != &own)
        return;
    store_release(&load_lock_batch, batch);
    __attribute__((cleanup(end_batch), unused)) void *pool = objc_autoreleasePoolPush();
    for (;;) {
        Class cls = take(&batch->classes);
        const category_t *category = cls ? NULL : take(&batch->categories);
        if (cls)
            call_load(cls, class_ro(cls->isa)->base_methods, NULL);
        else if (category)
            call_load(category->cls, category->class_methods, category->name);
        else
            return; // NOLINT(clang-analyzer-core.StackAddressEscape): the cleanup takes it back
    }
}
