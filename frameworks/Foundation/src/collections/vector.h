// Pointers in order, with room at both ends, so that a stack and a queue are equally cheap. It owns
// its memory and not its items. All zeros is an empty vector.
#ifndef GRAFT_COLLECTIONS_VECTOR_H
#define GRAFT_COLLECTIONS_VECTOR_H

#include <stdlib.h>
#include <string.h>

#import "support/errors.h"

typedef struct {
    void **items; // lies in [start, end - count]
    size_t count;
    void **start, **end;
} vector_t;

// Makes room for so many more items before the first and after the last.
static __attribute__((noinline, unused)) void vector_grow(vector_t *vector, size_t before,
                                                          size_t after)
{
    size_t capacity = vector->end - vector->start, offset = vector->items - vector->start;
    size_t needed = vector->count + before + after;
    // Sliding within the old memory must free a part of it that is worth the move.
    if (needed > capacity - capacity / 3) {
        capacity = needed > 2 * capacity ? needed : 2 * capacity;
        capacity = capacity < 5 ? 5 : capacity;
        vector->start = resize_array_or_raise(vector->start, capacity, sizeof(void *));
        vector->end = vector->start + capacity;
    }
    vector->items = vector->start + (before ? before + (capacity - needed) / 2 : 0);
    if (vector->items != vector->start + offset)
        memmove(vector->items, vector->start + offset, vector->count * sizeof(void *));
}

static inline void vector_reserve(vector_t *vector, size_t more)
{
    if ((size_t)(vector->end - vector->items) - vector->count < more)
        vector_grow(vector, 0, more);
}

static inline void vector_append(vector_t *vector, void *item)
{
    vector_reserve(vector, 1);
    vector->items[vector->count++] = item;
}

// Opens a gap for the caller to fill, by moving the shorter side.
static inline void **vector_open(vector_t *vector, size_t index, size_t length)
{
    if (index < vector->count - index) {
        if ((size_t)(vector->items - vector->start) < length)
            vector_grow(vector, length, 0);
        vector->items -= length;
        memmove(vector->items, vector->items + length, index * sizeof(void *));
    } else {
        vector_reserve(vector, length);
        if (index < vector->count)
            memmove(vector->items + index + length, vector->items + index,
                    (vector->count - index) * sizeof(void *));
    }
    vector->count += length;
    return vector->items + index;
}

static inline void vector_close(vector_t *vector, size_t index, size_t length)
{
    size_t rest = vector->count - index - length;
    if (index < rest) {
        memmove(vector->items + length, vector->items, index * sizeof(void *));
        vector->items += length;
    } else if (rest) {
        memmove(vector->items + index, vector->items + index + length, rest * sizeof(void *));
    }
    vector->count -= length;
}

#endif
