#include "object/pool.h"

#include <objc/objc-internal.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"
#include "dispatch/send.h"
#include "object/count.h"

THREAD_LOCAL pool_stack_t pool_stack;

// A token: the serial number, the index, and a 1.
enum { INDEX_BITS = 36, SERIAL_SHIFT = INDEX_BITS + 1 };
enum { FIRST_CAPACITY = 64, MAX_IDLE_CAPACITY = 1 << 14 };

static pthread_key_t exit_key;

static void resize(size_t capacity)
{
    pool_stack.entries = memory_resize(pool_stack.entries, capacity, sizeof(uintptr_t));
    pool_stack.capacity = capacity;
}

static void free_storage(void)
{
    free(pool_stack.entries);
    pool_stack.entries = NULL;
    pool_stack.capacity = 0;
}

static uintptr_t repeats_entry(size_t count)
{
    return count << POOL_REPEATS_SHIFT | POOL_REPEATS_FLAG;
}

// An outer pool's entries stay, since the tokens above them hold their own places.
static void merge_repeats(void)
{
    uintptr_t *entries = pool_stack.entries;
    size_t end = pool_stack.count;
    size_t next = end;
    while (next && !pool_is_boundary(entries[next - 1]))
        next--;
    size_t kept = next;
    while (next < end) {
        uintptr_t object = entries[next++];
        size_t repeats = 0;
        for (; next < end && (entries[next] == object || pool_repeats(entries[next])); next++)
            repeats += entries[next] == object ? 1 : pool_repeats(entries[next]);
        entries[kept++] = object;
        if (repeats)
            entries[kept++] = repeats_entry(repeats);
    }
    memset(entries + kept, 0, (end - kept) * sizeof *entries);
    pool_stack.count = kept;
}

static COLD void make_room(void)
{
    if (pool_stack.capacity >= MAX_IDLE_CAPACITY && !options.disable_autorelease_coalescing)
        merge_repeats();
    if (pool_stack.count >= pool_stack.capacity / 2)
        resize(pool_stack.capacity ? pool_stack.capacity * 2 : FIRST_CAPACITY);
}

static COLD uintptr_t grow_and_add(uintptr_t entry)
{
    if (!pool_stack.capacity) {
        if (options.debug_missing_pools && !pool_is_boundary(entry)) {
            log_warning(options.debug_missing_pools,
                        "MISSING POOLS: object %p of class %s was autoreleased with no pool in "
                        "place, and is leaked",
                        (void *)entry, class_name(object_class((id)entry)));
            return entry;
        }
        if (pthread_setspecific(exit_key, &pool_stack) != 0)
            log_fatal("out of memory: cannot arrange to drain this thread's pools at its exit");
    }
    if (pool_is_boundary(entry)) // it names the place that it is to have
        resize(pool_stack.capacity ? pool_stack.capacity * 2 : FIRST_CAPACITY);
    else
        make_room();
    return pool_stack.entries[pool_stack.count++] = entry;
}

ALWAYS_INLINE uintptr_t add(uintptr_t entry)
{
    if (unlikely(pool_stack.count == pool_stack.capacity))
        return grow_and_add(entry);
    return pool_stack.entries[pool_stack.count++] = entry;
}

// Releases all but the newest of a run of one object with one instruction. Returns the new count.
static NOINLINE size_t release_repeats(size_t floor)
{
    uintptr_t *entries = pool_stack.entries;
    size_t last = pool_stack.count - 1;
    size_t first = last;
    while (first > floor && last - first < COUNT_MARGIN && entries[first - 1] == entries[last])
        first--;
    if (!count_release_many_quickly((id)entries[last], last - first))
        return pool_stack.count;
    memset(entries + first + 1, 0, (last - first) * sizeof *entries);
    return first + 1;
}

static bool can_coalesce(id object)
{
    uintptr_t isa = isa_load(object);
    return !options.disable_autorelease_coalescing && isa_count(isa) &&
           !(isa & ISA_HAS_SIDE_COUNT) && class_has_shortcut(isa_class(isa), SHORTCUT_COUNTS);
}

// Takes the count of repeats off the top, and releases all of them or one.
static COLD void release_counted_repeats(void)
{
    uintptr_t *top = &pool_stack.entries[pool_stack.count - 1];
    id object = (id)top[-1];
    size_t repeats = pool_repeats(*top);
    bool is_done = count_release_many_quickly(object, repeats);
    if (is_done || repeats == 1)
        pool_stack.entries[--pool_stack.count] = 0;
    else
        *top = repeats_entry(repeats - 1);
    if (!is_done)
        objc_release(object);
}

// A release may add entries, move the array, or throw, so the stack is in order before each.
static void drain_to(size_t floor)
{
    keep_frame_pointer();
    while (pool_stack.count > floor) {
        uintptr_t entry = pool_stack.entries[pool_stack.count - 1];
        if (unlikely(!pool_is_object(entry))) {
            if (pool_is_boundary(entry))
                pool_stack.entries[--pool_stack.count] = 0;
            else
                release_counted_repeats();
            continue;
        }
        if (pool_stack.count - floor > 1 && pool_stack.entries[pool_stack.count - 2] == entry &&
            can_coalesce((id)entry))
            pool_stack.count = release_repeats(floor);
        pool_stack.entries[--pool_stack.count] = 0; // or it would hide a leak from a checker
        objc_release((id)entry);
    }
}

static COLD void shrink(void)
{
    size_t capacity = pool_stack.capacity;
    while (capacity > MAX_IDLE_CAPACITY && pool_stack.count < capacity / 4)
        capacity /= 2;
    resize(capacity);
}

static void drain_at_thread_exit(void *unused)
{
    (void)unused;
    drain_to(0);
    free_storage();
}

void pools_initialize(void)
{
    if (pthread_key_create(&exit_key, drain_at_thread_exit) != 0)
        log_fatal("no thread-specific key is left for autorelease pools");
}

void *objc_autoreleasePoolPush(void)
{
    // Each thread counts from its own number, so that another thread's token shows too.
    uintptr_t serial = ++pool_stack.serial + (thread_self() >> 12);
    return (void *)add(serial << SERIAL_SHIFT | pool_stack.count << 1 | 1);
}

void objc_autoreleasePoolPop(void *context)
{
    keep_frame_pointer();
    uintptr_t token = (uintptr_t)context;
    size_t index = token >> 1 & (((size_t)1 << INDEX_BITS) - 1);
    if (unlikely(index >= pool_stack.count || pool_stack.entries[index] != token ||
                 !pool_is_boundary(token)))
        log_fatal("invalid or prematurely freed autorelease pool %p: it was popped already, or "
                  "belongs to another thread",
                  context);
    drain_to(index);
    if (unlikely(options.debug_pool_allocation || options.debug_missing_pools) && !pool_stack.count)
        free_storage();
    else if (unlikely(pool_stack.capacity > MAX_IDLE_CAPACITY) &&
             pool_stack.count < pool_stack.capacity / 4)
        shrink();
}

void *_objc_autoreleasePoolPush(void) __attribute__((alias("objc_autoreleasePoolPush")));
void _objc_autoreleasePoolPop(void *context) __attribute__((alias("objc_autoreleasePoolPop")));

id _objc_rootAutorelease(id obj)
{
    if (!object_has_isa(obj))
        return obj;
    uintptr_t isa = isa_load(obj);
    // A count of 0 is a raw isa's, or a dying object's.
    if (unlikely(!isa_count(isa)) &&
        (class_is_meta(isa_class(isa)) || _objc_rootIsDeallocating(obj)))
        return obj;
    return (id)add((uintptr_t)obj);
}

id objc_autorelease(id obj)
{
    if (!object_has_isa(obj))
        return obj;
    if (unlikely(!class_has_shortcut(object_class(obj), SHORTCUT_COUNTS)))
        return send_object(obj, KNOWN_SEL(autorelease));
    return _objc_rootAutorelease(obj);
}

id objc_retainAutorelease(id obj) { return objc_autorelease(objc_retain(obj)); }

void _objc_autoreleasePoolPrint(void)
{
    size_t pending = 0;
    for (size_t i = 0; i < pool_stack.count; i++)
        pending += pool_releases_in(pool_stack.entries[i]);
    log_message("AUTORELEASE POOLS for thread %p: %zu releases pending", (void *)thread_self(),
                pending);
    for (size_t i = 0; i < pool_stack.count; i++) {
        id entry = (id)pool_stack.entries[i];
        if (pool_is_boundary((uintptr_t)entry))
            log_message("POOL %p", (void *)entry);
        else if (pool_repeats((uintptr_t)entry))
            log_message("    and %zu more times", pool_repeats((uintptr_t)entry));
        else
            log_message("    %p  %s", (void *)entry, class_name(object_class(entry)));
    }
}
