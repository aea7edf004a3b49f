#include "dispatch/initialize.h"

#include <objc/objc-internal.h>
#include <stdlib.h>

#include "base/futex.h"
#include "base/lock.h"
#include "base/memory.h"
#include "base/wait.h"
#include "class/methods.h"
#include "class/realize.h"
#include "class/shortcuts.h"
#include "class/tree.h"
#include "dispatch/lookup.h"
#include "dispatch/send.h"

typedef struct waiter {
    thread_id_t thread;
    Class cls;
    bool is_reported;
    struct waiter *next;
} waiter_t;

typedef struct {
    _objc_func_willInitializeClass function;
    void *context;
} hook_t;

// All of these are guarded by initialize_lock.
static table_t initializers; // from each class that is INITIALIZING to its thread
static table_t held_back;    // from such a class to a vector_t of subclasses that finish with it
static waiter_t *waiters;
static uint32_t finish_count; // waiters sleep on it
static vector_t hooks;
static bool is_child_of_threaded_fork;

static class_state_t state_of(Class cls) { return load_acquire(&class_rw(cls->isa)->state); }

// 0 unless the class is initializing.
static thread_id_t initializer_of(Class cls) { return (thread_id_t)table_get(&initializers, cls); }

// A duplicate has the state of its original.
static Class state_owner(Class cls) { return class_rw(class_meta(cls))->instance_class; }

// MARK: Waiting

// The wait that holds up the class's +initialize, or NULL.
static waiter_t *wait_inside(Class cls)
{
    thread_id_t thread = initializer_of(cls);
    waiter_t *waiter = waiters;
    while (waiter && waiter->thread != thread)
        waiter = waiter->next;
    return waiter;
}

// The thread at the end of the chain of waits that holds up the class. Each waiter has made sure
// that this is not itself, so the chain has an end.
static thread_id_t thread_holding_up(Class cls)
{
    for (const waiter_t *waiter; (waiter = wait_inside(cls));)
        cls = waiter->cls;
    return initializer_of(cls);
}

static void report_cycle(Class wanted)
{
    waiter_t *first = wait_inside(wanted);
    if (first->is_reported || !options.debug_initialize_cycles)
        return;
    first->is_reported = true;
    Class last = wanted;
    for (const waiter_t *waiter; (waiter = wait_inside(last)); last = waiter->cls)
        log_message("the thread in +[%s initialize] waits for class %s", class_name(last),
                    class_name(waiter->cls));
    log_warning(options.debug_initialize_cycles,
                "a cycle of +initialize methods, which is a deadlock on a Mac: the thread in "
                "+[%s initialize] uses class %s before it is ready",
                class_name(last), class_name(wanted));
}

static void report_loader_deadlock(Class wanted)
{
    log_warning(options.debug_initialize_cycles,
                "+[%s initialize] waits for the dynamic loader, which is a deadlock: the thread "
                "that is loading an image uses the class before it is ready",
                class_name(wanted));
}

// False if the class cannot finish until the caller has left the dynamic loader.
static bool sleep_locked(Class cls, wait_t *wait)
{
    lock_assert_held(&initialize_lock);
    uint32_t seen = finish_count;
    mutex_unlock(&initialize_lock);
    bool has_changed = wait_for_change(wait, &finish_count, seen);
    mutex_lock(&initialize_lock);
    return has_changed || state_of(cls) != INITIALIZING ||
           !wait_is_behind_us(thread_holding_up(cls));
}

// In a cycle the other threads stand still until the caller's +initialize ends, or its dlopen. So
// the caller can go on, and sees what it would if one thread had made all those calls.
static void wait_locked(Class cls)
{
    lock_assert_held(&initialize_lock);
    if (thread_holding_up(cls) == thread_id()) {
        report_cycle(cls);
        return;
    }
    log_if(print_initialize_methods, "INITIALIZE: waiting for another thread's +[%s initialize]",
           class_name(cls));
    waiter_t waiter = {.thread = thread_id(), .cls = cls, .next = waiters};
    waiters = &waiter;
    wait_t wait = {.what = "+initialize", .slice_microseconds = WAIT_WATCHING_LOADER};
    static THREAD_LOCAL Class overtaken; // each later message to it comes here too
    bool is_stuck = cls == overtaken && wait_is_behind_us(thread_holding_up(cls));
    while (!is_stuck && state_of(cls) == INITIALIZING)
        is_stuck = !sleep_locked(cls, &wait);
    if (is_stuck && cls != overtaken)
        report_loader_deadlock(overtaken = cls);
    waiter_t **link = &waiters;
    while (*link != &waiter)
        link = &(*link)->next;
    *link = waiter.next;
} // NOLINT(clang-analyzer-core.StackAddressEscape): the loop unlinks it

// MARK: Finishing

// Finishes the class, and the subclasses that it held back.
static void finish_locked(Class cls)
{
    lock_assert_held(&initialize_lock);
    SCOPED_VECTOR(remaining);
    MUTEX_SCOPE(&runtime_lock);
    for (; cls; cls = remaining.count ? remaining.items[--remaining.count] : Nil) {
        log_if(print_initialize_methods, "INITIALIZE: %s is fully initialized", class_name(cls));
        table_remove(&initializers, table_find(&initializers, (uintptr_t)cls));
        store_release(&class_rw(cls->isa)->state, INITIALIZED);
        shortcuts_publish_locked(cls);
        shortcuts_publish_locked(cls->isa);

        table_entry_t *entry = table_find(&held_back, (uintptr_t)cls);
        if (!entry)
            continue;
        vector_t *subclasses = (vector_t *)entry->value;
        table_remove(&held_back, entry);
        for (uint32_t i = 0; i < subclasses->count; i++)
            vector_append(&remaining, subclasses->items[i]);
        vector_destroy(subclasses);
        free(subclasses);
    }
    store_relaxed(&finish_count, finish_count + 1);
    if (waiters)
        futex_wake(&finish_count, FUTEX_EVERYONE);
}

// Runs when +initialize returns or throws, or its thread exits.
static void finish(Class *cls)
{
    MUTEX_SCOPE(&initialize_lock);
    Class superclass = class_superclass(*cls);
    if (likely(!superclass || initializer_of(state_owner(superclass)) != thread_id())) {
        finish_locked(*cls);
        return;
    }
    table_entry_t *entry = table_insert(&held_back, (uintptr_t)state_owner(superclass));
    if (!entry->value)
        entry->value = (uintptr_t)memory_allocate_zeroed(1, sizeof(vector_t));
    vector_append((vector_t *)entry->value, *cls);
}

// MARK: After fork

void initialize_reset_after_fork(bool parent_had_threads)
{
    is_child_of_threaded_fork |= parent_had_threads && !options.disable_initialize_fork_safety;
    waiters = NULL;
}

// A class's own +initialize may need a lock that one of the parent's other threads held.
static void check_fork_safety_locked(Class cls)
{
    lock_assert_held(&initialize_lock);
    MUTEX_SCOPE(&runtime_lock);
    if (cls->superclass && lookup_search_locked(cls->isa, KNOWN_SEL(initialize)) !=
                               class_find_method_locked(cls->isa->isa, KNOWN_SEL(initialize)))
        log_fatal("+[%s initialize] cannot run safely in the child of a fork() from a process with "
                  "threads: use the class before forking",
                  class_name(cls));
}

// MARK: Starting

static const hook_t *hook_at(uint32_t index)
{
    MUTEX_SCOPE(&initialize_lock);
    return hooks.items[index];
}

// True if this thread is now to initialize the class, after calling the first `*hook_count` hooks.
static bool claim(Class cls, uint32_t *hook_count)
{
    MUTEX_SCOPE(&initialize_lock);
    thread_id_t initializer = initializer_of(cls);
    if (state_of(cls) == INITIALIZED || initializer == thread_id())
        return false;
    bool is_abandoned = initializer && thread_is_lost(initializer);
    if (unlikely(is_child_of_threaded_fork) && (!initializer || is_abandoned))
        check_fork_safety_locked(cls);
    if (is_abandoned)
        finish_locked(cls);
    else if (initializer)
        wait_locked(cls);
    if (initializer)
        return false;
    table_insert(&initializers, (uintptr_t)cls)->value = thread_id();
    store_relaxed(&class_rw(cls->isa)->state, INITIALIZING);
    *hook_count = hooks.count;
    return true;
}

static IMP find_initialize(Class cls)
{
    MUTEX_SCOPE(&runtime_lock);
    const method_t *method = lookup_search_locked(cls->isa, KNOWN_SEL(initialize));
    return method ? load_acquire(&method->imp) : NULL;
}

static void initialize_one(Class cls)
{
    uint32_t hook_count;
    if (!claim(cls, &hook_count))
        return;
    __attribute__((cleanup(finish), unused)) Class unfinished = cls;
    for (uint32_t i = 0; i < hook_count; i++) {
        const hook_t *hook = hook_at(i);
        hook->function(hook->context, cls);
    }
    log_if(print_initialize_methods, "INITIALIZE: calling +[%s initialize]", class_name(cls));
    IMP initialize = find_initialize(cls);
    if (initialize)
        AS_METHOD(void, initialize)((id)cls, KNOWN_SEL(initialize));
}

void class_initialize_slowly(Class cls)
{
    class_realize(cls);
    SCOPED_VECTOR(subclasses);
    cls = state_owner(cls);
    for (Class above; (above = class_superclass(cls)) && !class_is_initialized(above);) {
        vector_append(&subclasses, cls);
        cls = state_owner(above);
    }
    initialize_one(cls);
    while (subclasses.count)
        initialize_one(subclasses.items[--subclasses.count]);
}

static void add_hook(hook_t hook, vector_t *started)
{
    MUTEX_SCOPE(&initialize_lock);
    vector_append(&hooks, memory_duplicate(&hook, sizeof hook));
    {
        MUTEX_SCOPE(&runtime_lock);
        FOR_EACH_IN_TREE(cls, (Class)Nil)
            if (cls == state_owner(cls) && state_of(cls) != UNINITIALIZED)
                vector_append(started, cls);
    }
}

void _objc_addWillInitializeClassFunc(_objc_func_willInitializeClass func, void *context)
{
    SCOPED_VECTOR(started);
    add_hook((hook_t){func, context}, &started);
    for (uint32_t i = 0; i < started.count; i++)
        func(context, started.items[i]);
}
