#include "loader/load_methods.h"

#include <objc/objc-internal.h>

#include "base/lock.h"
#include "class/class.h"
#include "class/methods.h"
#include "dispatch/send.h"

typedef struct {
    vector_t items;
    uint32_t taken;
} queue_t;

static mutex_t load_lock = {.mutex = PTHREAD_MUTEX_INITIALIZER};

// Guarded by the load lock.
static queue_t classes;
static queue_t categories;
static bool is_running;

bool load_lock_take(void)
{
    if (lock_is_held(&load_lock))
        return false;
    pthread_mutex_lock(&load_lock.mutex);
    store_relaxed(&load_lock.owner, thread_self());
    return true;
}

void load_lock_release(const bool *was_taken)
{
    if (!*was_taken)
        return;
    store_relaxed(&load_lock.owner, 0);
    pthread_mutex_unlock(&load_lock.mutex);
}

// Another thread's batch will never finish here, and its queues may be half changed.
void load_lock_reset_after_fork(void)
{
    if (lock_is_held(&load_lock))
        return;
    load_lock = (mutex_t){.mutex = PTHREAD_MUTEX_INITIALIZER};
    classes = categories = (queue_t){0};
    is_running = false;
}

// NULL when it is empty.
static void *take(queue_t *queue)
{
    if (queue->taken < queue->items.count)
        return queue->items.items[queue->taken++];
    vector_destroy(&queue->items);
    queue->taken = 0;
    return NULL;
}

static void schedule_class_locked(Class cls)
{
    SCOPED_VECTOR(chain);
    for (; cls && !(class_flags(cls) & RW_LOAD_SCHEDULED); cls = cls->superclass) {
        class_change_flags_locked(cls, RW_LOAD_SCHEDULED, 0);
        if (method_list_find(class_ro(cls->isa)->base_methods, KNOWN_SEL(load)))
            vector_append(&chain, cls);
    }
    while (chain.count)
        vector_append(&classes.items, chain.items[--chain.count]);
}

static void schedule(const image_t *image)
{
    MUTEX_SCOPE(&runtime_lock);
    FOR_EACH_ITEM(cls, image, nlclslist)
        schedule_class_locked(*cls);
    FOR_EACH_ITEM(category, image, nlcatlist) {
        schedule_class_locked((*category)->cls);
        vector_append(&categories.items, *category);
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

static void end_batch(void **pool)
{
    is_running = false;
    objc_autoreleasePoolPop(*pool);
}

void load_methods_run(const image_t *image)
{
    schedule(image);
    if (is_running || (!classes.items.count && !categories.items.count))
        return;
    is_running = true;
    __attribute__((cleanup(end_batch), unused)) void *pool = objc_autoreleasePoolPush();
    for (;;) {
        Class cls = take(&classes);
        const category_t *category = cls ? NULL : take(&categories);
        if (cls)
            call_load(cls, class_ro(cls->isa)->base_methods, NULL);
        else if (category)
            call_load(category->cls, category->class_methods, category->name);
        else
            return;
    }
}
