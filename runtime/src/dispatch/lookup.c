#include "dispatch/lookup.h"

#include <objc/objc-internal.h>
#include <string.h>

#include "base/lock.h"
#include "base/memory.h"
#include "base/reentry.h"
#include "cache/misses.h"
#include "class/isa.h"
#include "class/methods.h"
#include "class/realize.h"
#include "class/shortcuts.h"
#include "class/tree.h"
#include "dispatch/detour.h"
#include "dispatch/initialize.h"
#include "dispatch/send.h"

static bool is_logging_messages;

// The answer where there is no method and no cache holds that fact.
static method_t uncached_miss = {.imp = (IMP)_objc_msgForward};

static bool may_cache(Class cls)
{
    return likely(class_is_initialized(cls) && !is_logging_messages &&
                  !(class_flags(cls) & RW_IS_ZOMBIE));
}

static void cache_locked(Class cls, method_t *method)
{
    lock_assert_held(&runtime_lock);
    const method_list_t *compiled = class_ro(cls)->base_methods;
    if (!cls->mask) // a duplicate is not told when its original finishes initializing
        shortcuts_publish_locked(cls);
    cache_insert_locked(cls, method, compiled ? compiled->count : 0);
}

// In a deep hierarchy, each class would walk all the way up. So a long search also asks the caches
// that it passes, and leaves its answer in some of them.
method_t *lookup_search_locked(Class cls, SEL sel)
{
    lock_assert_held(&runtime_lock);
    enum { STRIDE = 8 };
    method_t *method = NULL;
    size_t depth = 0;
    for (Class above = cls; above && !method; above = above->superclass, depth++) {
        method = depth >= STRIDE ? cache_find(above, sel) : NULL;
        if (!method)
            method = class_find_own_method_locked(above, sel);
    }
    if (!method || cache_is_miss(method))
        return NULL;
    if (unlikely(depth > 2 * STRIDE) && load_relaxed(&method->imp))
        for (size_t i = 1; i < depth; i++) {
            cls = cls->superclass;
            if (i % STRIDE == 0 && may_cache(cls))
                cache_locked(cls, method);
        }
    return method;
}

typedef enum { MISS_IS_FORGOTTEN, MISS_IS_CACHED } on_miss_t;

// If we unlocked before filling the cache, a category could attach and flush in between, and our
// stale method would stay for ever.
static method_t *find_and_cache(Class cls, SEL sel, on_miss_t on_miss)
{
    MUTEX_SCOPE(&runtime_lock);
    class_realize_locked(cls);
    method_t *method = lookup_search_locked(cls, sel);
    if (!may_cache(cls))
        return method;
    if (likely(method && load_relaxed(&method->imp)))
        cache_locked(cls, method);
    else if (!method && on_miss == MISS_IS_CACHED && sel && !cache_find(cls, sel))
        cache_locked(cls,
                     miss_retain_locked(sel, (IMP)_objc_msgForward,
                                        class_flags(cls) & (RW_CONSTRUCTING | RW_CONSTRUCTED)));
    return method;
}

// What a message runs, given what the search found.
static method_t *or_miss(method_t *method)
{
    return likely(method && load_relaxed(&method->imp)) ? method : &uncached_miss;
}

method_t *lookup_quietly(Class cls, SEL sel)
{
    return or_miss(find_and_cache(cls, sel, MISS_IS_CACHED));
}

// MARK: Resolvers

// Sends `resolver` to a class or a metaclass, if it has one. Returns what `cls` then has for `sel`.
static method_t *ask_resolver(Class receiver, SEL resolver, Class cls, SEL sel)
{
    if (!lookup_if_implemented(receiver->isa, resolver))
        return NULL;
    AS_METHOD(BOOL, _graft_msgSend, SEL)((id)receiver, resolver, sel);
    method_t *method = find_and_cache(cls, sel, MISS_IS_FORGOTTEN);
    if (method)
        log_if(print_resolved_methods, "RESOLVE: method %c[%s %s] dynamically resolved to %p",
               class_sign(cls), class_name(cls), sel_getName(sel),
               (void *)load_relaxed(&method->imp));
    return method;
}

typedef struct {
    Class cls;
    SEL sel;
    method_t *method;
} resolution_t;

static void ask_resolvers(void *context)
{
    resolution_t *resolution = context;
    Class cls = resolution->cls;
    SEL sel = resolution->sel;
    if (class_is_meta(cls))
        resolution->method =
            ask_resolver(class_rw(cls)->instance_class, KNOWN_SEL(resolveClassMethod), cls, sel);
    if (!resolution->method)
        resolution->method = ask_resolver(cls, KNOWN_SEL(resolveInstanceMethod), cls, sel);
}

static NOINLINE method_t *resolve(Class cls, SEL sel)
{
    resolution_t resolution = {cls, sel, NULL};
    uint64_t question = hash_word((uintptr_t)cls) ^ (uintptr_t)sel;
    // A resolver may ask about its own selector. That miss must not be cached: other threads
    // would forward a message that is about to have a method.
    if (!reentry_call_unless_inside(question, ask_resolvers, &resolution))
        return find_and_cache(cls, sel, MISS_IS_FORGOTTEN);
    return resolution.method ? resolution.method : find_and_cache(cls, sel, MISS_IS_CACHED);
}

static method_t *find_or_resolve(Class cls, SEL sel)
{
    method_t *method = find_and_cache(cls, sel, MISS_IS_FORGOTTEN);
    return likely(method) ? method : resolve(cls, sel);
}

// MARK: Sends

method_t *lookup_for_send(Class cls, SEL sel)
{
    method_t *method = cache_find(cls, sel);
    if (method)
        return method;
    class_initialize(cls);
    return or_miss(find_or_resolve(cls, sel));
}

static method_t *lookup_message(const message_t *message, Class cls)
{
    if (!cls && !(cls = object_class(message->receiver)))
        log_fatal("cannot send %s to %p: %s", sel_getName(message->selector),
                  (void *)message->receiver,
                  object_has_isa(message->receiver) ? "it has no class"
                                                    : "no class is registered for its tag");
    // From an unrealized metaclass, the way to its class would be a search by name.
    if (unlikely(class_data(cls) && (class_flags(cls) & (RW_REALIZED | RW_META)) == RW_META))
        class_realize((Class)message->receiver);
    method_t *method = lookup_for_send(cls, message->selector);
    if (unlikely(class_flags(cls) & RW_IS_ZOMBIE))
        log_fatal("*** -[%s %s]: message sent to deallocated instance %p",
                  class_name(cls) + strlen(ZOMBIE_PREFIX), sel_getName(message->selector),
                  (void *)message->receiver);
    if (unlikely(load_relaxed(&is_logging_messages)))
        log_message("MESSAGE: %c[%s %s]", class_sign(cls), class_name(cls),
                    sel_getName(message->selector));
    return method;
}

IMP lookup_after_miss(message_t *message, Class cls)
{
    return load_acquire(&lookup_message(message, cls)->imp);
}

void instrumentObjcMessageSends(BOOL flag)
{
    MUTEX_SCOPE(&runtime_lock);
    store_relaxed(&is_logging_messages, flag != NO);
    if (flag)
        tree_flush_caches_locked(Nil);
}

// MARK: Questions

Method class_getInstanceMethod(Class cls, SEL name)
{
    if (!cls || !name)
        return NULL;
    method_t *method = load_relaxed(&cls->mask) ? cache_find(cls, name) : NULL;
    return method && !cache_is_miss(method) ? method : find_or_resolve(cls, name);
}

Method class_getClassMethod(Class cls, SEL name)
{
    return cls ? class_getInstanceMethod(class_meta(cls), name) : NULL;
}

static NOINLINE BOOL responds_slowly(Class cls, SEL sel)
{
    return cls && sel && !cache_is_miss(or_miss(find_or_resolve(cls, sel)));
}

BOOL class_respondsToSelector(Class cls, SEL sel)
{
    const method_t *cached = likely(cls) ? cache_find(cls, sel) : NULL;
    return likely(cached) ? !cache_is_miss(cached) : responds_slowly(cls, sel);
}

IMP class_getMethodImplementation(Class cls, SEL name)
{
    return cls && name ? load_acquire(&lookup_for_send(cls, name)->imp) : NULL;
}

IMP class_lookupMethod(Class cls, SEL sel) __attribute__((alias("class_getMethodImplementation")));
BOOL class_respondsToMethod(Class cls, SEL sel) __attribute__((alias("class_respondsToSelector")));

IMP object_getMethodImplementation(id obj, SEL name)
{
    return class_getMethodImplementation(object_class(obj), name);
}

objc_imp_cache_entry *class_copyImpCache(Class cls, int *outCount)
{
    SCOPED_VECTOR(methods);
    MUTEX_SCOPE(&runtime_lock);
    size_t position = 0;
    for (method_t *method; cls && (method = cache_next_locked(cls, &position));)
        vector_append(&methods, method);
    if (outCount)
        *outCount = (int)methods.count;
    if (!methods.count)
        return NULL;
    objc_imp_cache_entry *entries = memory_allocate_zeroed(methods.count + 1, sizeof *entries);
    for (uint32_t i = 0; i < methods.count; i++) {
        const method_t *method = methods.items[i];
        entries[i] = (objc_imp_cache_entry){method->name, load_acquire(&method->imp)};
    }
    return entries;
}

#ifdef __x86_64__
static IMP stret_imp(const method_t *method)
{
    return cache_is_miss(method) ? (IMP)_objc_msgForward_stret : load_acquire(&method->imp);
}

IMP lookup_after_stret_miss(stret_message_t *saved, Class cls)
{
    return stret_imp(lookup_message(&saved->message, cls));
}

IMP class_getMethodImplementation_stret(Class cls, SEL name)
{
    return cls && name ? stret_imp(lookup_for_send(cls, name)) : NULL;
}

IMP object_getMethodImplementation_stret(id obj, SEL name)
{
    return class_getMethodImplementation_stret(object_class(obj), name);
}
#endif
