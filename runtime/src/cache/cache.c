#include "cache/cache.h"

#include <objc/objc-abi.h>
#include <stdlib.h>

#include "base/lock.h"
#include "base/memory.h"
#include "cache/misses.h"

enum { MIN_HOMES = 8, MAX_FIRST_HOMES = 32 };

static method_t empty_method = {.name = (SEL)CACHE_EMPTY_NAME};
// Takes the place of a removed method, so that probes still pass.
static method_t forgotten_method = {.name = (SEL)(CACHE_EMPTY_NAME + 1)};

struct objc_cache {
    method_t *only_bucket;
};

struct objc_cache _objc_empty_cache = {&empty_method};

static size_t bucket_count(size_t homes) { return homes + CACHE_SPARE_BUCKETS; }

static size_t table_size(size_t homes)
{
    return bucket_count(homes) * sizeof(method_t *) + sizeof(cache_trailer_t);
}

static uint32_t mask_for(size_t homes) { return (uint32_t)((homes - 1) * sizeof(method_t *)); }

static cache_trailer_t *trailer_of(method_t **buckets, size_t homes)
{
    return (cache_trailer_t *)(buckets + bucket_count(homes));
}

// Small tables are many, and their probes short; large ones are kept sparser.
static size_t room_in(size_t homes) { return homes <= MAX_FIRST_HOMES ? homes / 4 * 3 : homes / 2; }

static bool is_vacant(const method_t *method)
{
    return method == &empty_method || method == &forgotten_method;
}

// The last bucket is free, the others are counted, and a probe finds each method where it lies.
static bool is_valid(Class cls)
{
    size_t homes = cache_home_count(cls);
    if (!homes)
        return cls->buckets[0] == &empty_method;
    size_t occupied = 0;
    for (size_t i = 0; i < bucket_count(homes); i++) {
        method_t *method = cls->buckets[i];
        if (!is_vacant(method) && cache_find(cls, method->name) != method)
            return false;
        occupied += method != &empty_method;
    }
    return cls->buckets[bucket_count(homes) - 1] == &empty_method &&
           occupied == trailer_of(cls->buckets, homes)->occupied;
}

#define assert_valid_if_small(cls) \
    debug_assert(cache_home_count(cls) > DEBUG_WALK_LIMIT || is_valid(cls))

// False if the probe runs into the last bucket.
static bool place(method_t **buckets, size_t homes, method_t *method)
{
    method_t **bucket = cache_home(buckets, mask_for(homes), method->name);
    while (!is_vacant(*bucket))
        bucket++;
    if (bucket == buckets + bucket_count(homes) - 1)
        return false;
    trailer_of(buckets, homes)->occupied += *bucket == &empty_method;
    store_release(bucket, method); // pairs with cache_find and the messengers
    return true;
}

static void grow(Class cls, size_t homes)
{
    debug_assert(is_valid(cls));
    method_t **buckets = memory_allocate(table_size(homes));
    for (size_t i = 0; i < bucket_count(homes); i++)
        buckets[i] = &empty_method;
    *trailer_of(buckets, homes) = (cache_trailer_t){.outgrown = cls->mask ? cls->buckets : NULL};
    // One that finds no place is simply looked up again.
    size_t position = 0;
    for (method_t *method; (method = cache_next_locked(cls, &position));)
        place(buckets, homes, method);
    store_release(&cls->buckets, buckets);
    store_release(&cls->mask, mask_for(homes));
}

void cache_insert_locked(Class cls, method_t *method, size_t expected_count)
{
    lock_assert_held(&runtime_lock);
    assert_valid_if_small(cls);
    if (!cls->mask) {
        size_t homes = MIN_HOMES;
        while (homes < MAX_FIRST_HOMES && room_in(homes) < expected_count)
            homes *= 2;
        grow(cls, homes);
    } else if (cache_find(cls, method->name)) {
        return;
    }
    for (;;) {
        size_t homes = cache_home_count(cls);
        size_t occupied = trailer_of(cls->buckets, homes)->occupied;
        if (occupied < room_in(homes) && place(cls->buckets, homes, method))
            return;
        if (occupied < homes / 8) {
            // The table's end is crowded, though little else is: growing might never help.
            store_release(cache_home(cls->buckets, cls->mask, method->name), method);
            return;
        }
        grow(cls, homes * 2);
    }
}

method_t *cache_next_locked(Class cls, size_t *position)
{
    lock_assert_held(&runtime_lock);
    while (cls->mask && *position < bucket_count(cache_home_count(cls))) {
        method_t *method = cls->buckets[(*position)++];
        if (!is_vacant(method))
            return method;
    }
    return NULL;
}

void cache_forget_locked(Class cls, SEL sel)
{
    lock_assert_held(&runtime_lock);
    method_t **bucket = cache_home(cls->buckets, cls->mask, sel);
    for (; (*bucket)->name != (SEL)CACHE_EMPTY_NAME; bucket++)
        if ((*bucket)->name == sel)
            store_release(bucket, &forgotten_method);
    assert_valid_if_small(cls);
}

void cache_flush_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    size_t homes = cache_home_count(cls);
    if (!homes || !trailer_of(cls->buckets, homes)->occupied)
        return;
    for (size_t i = 0; i < bucket_count(homes); i++)
        store_release(&cls->buckets[i], &empty_method);
    trailer_of(cls->buckets, homes)->occupied = 0;
}

// Each table is twice the size of the one that it outgrew.
size_t cache_size_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    size_t size = 0;
    size_t homes = cache_home_count(cls);
    for (method_t **buckets = homes ? cls->buckets : NULL; buckets; homes /= 2) {
        size += table_size(homes);
        buckets = trailer_of(buckets, homes)->outgrown;
    }
    return size;
}

void cache_destroy_locked(Class cls)
{
    lock_assert_held(&runtime_lock);
    if (!cls->mask)
        return;
    size_t position = 0;
    for (method_t *method; (method = cache_next_locked(cls, &position));)
        if (cache_is_miss(method))
            miss_release_locked(method);
    size_t homes = cache_home_count(cls);
    for (method_t **buckets = homes ? cls->buckets : NULL; buckets; homes /= 2) {
        method_t **outgrown = trailer_of(buckets, homes)->outgrown;
        free(buckets);
        buckets = outgrown;
    }
    cache_reset(cls);
}

void cache_reset(Class cls)
{
    cls->mask = 0;
    cls->buckets = &_objc_empty_cache.only_bucket;
}
