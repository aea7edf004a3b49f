// Method caches: for each class, a table from selector to method that senders read without a lock.
//
// A bucket is one word, the address of a method. So it cannot tear, it proves itself by the
// method's own name, and a new IMP reaches every cache with one store. A bucket is never NULL: a
// free one points at a method named CACHE_EMPTY_NAME. Probes walk up and do not wrap; a few spare
// buckets follow the last home, and the very last always stays free, so every probe ends.
//
// A table changes in place, and is replaced only by a larger one. The buckets are stored before
// the mask and read after it, so nobody pairs a new mask with an old table. An outgrown table is
// kept, since a sender may still be in it; the kept ones together are smaller than the live one.
//
// All changes are made under runtime_lock.
#ifndef GRAFT_CACHE_CACHE_H
#define GRAFT_CACHE_CACHE_H

#include "abi/metadata.h"
#include "base/compiler.h"

enum { CACHE_SPARE_BUCKETS = 4 };

// Follows the buckets, so that the class points at the start of the block.
typedef struct {
    method_t **outgrown;
    size_t occupied; // forgotten buckets included
} cache_trailer_t;

ALWAYS_INLINE method_t **cache_home(method_t **buckets, uint32_t mask, SEL sel)
{
    size_t offset = ((uintptr_t)(void *)sel * CACHE_HASH_MULTIPLIER >> CACHE_HASH_SHIFT) & mask;
    return (method_t **)((char *)buckets + offset);
}

ALWAYS_INLINE size_t cache_home_count(Class cls)
{
    return cls->mask ? cls->mask / sizeof(method_t *) + 1 : 0;
}

// NULL when `sel` is not cached.
ALWAYS_INLINE method_t *cache_find(Class cls, SEL sel)
{
    uint32_t mask = load_acquire(&cls->mask);
    for (method_t **bucket = cache_home(load_acquire(&cls->buckets), mask, sel);; bucket++) {
        method_t *method = load_acquire(bucket);
        if (likely(method->name == sel))
            return method;
        if (method->name == (SEL)CACHE_EMPTY_NAME)
            return NULL;
    }
}

// Whether a cached method only records that the class has none of that name.
ALWAYS_INLINE bool cache_is_miss(const method_t *method) { return !method->types; }

// The next cached method at or after `*position`, which starts at 0. NULL at the end.
method_t *cache_next_locked(Class cls, size_t *position);

// The bytes of the live table and of those that it outgrew.
size_t cache_size_locked(Class cls);

// Gives a class the empty cache, whatever its fields held.
void cache_reset(Class cls);

// `expected_count` sizes the class's first table.
void cache_insert_locked(Class cls, method_t *method, size_t expected_count);

void cache_forget_locked(Class cls, SEL sel);
void cache_flush_locked(Class cls);

// Only for a class that nobody can message any more.
void cache_destroy_locked(Class cls);

#endif
