#include "base/vector.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"

void vector_append(vector_t *vector, const void *item)
{
    enum { FIRST_CAPACITY = 3 }; // what malloc's smallest block holds
    if (vector->count == vector->capacity) {
        if (vector->capacity > UINT32_MAX / 2)
            log_fatal("a list cannot grow past %u items", vector->capacity);
        uint32_t capacity = vector->capacity ? vector->capacity * 2 : FIRST_CAPACITY;
        vector->items = memory_resize(vector->items, capacity, sizeof *vector->items);
        vector->capacity = capacity;
    }
    vector->items[vector->count++] = (void *)item;
}

void vector_destroy(vector_t *vector)
{
    if (vector->items)
        free(vector->items);
    *vector = (vector_t){0};
}

void vector_destroy_with_items(vector_t *vector)
{
    for (uint32_t i = 0; i < vector->count; i++)
        free(vector->items[i]);
    vector_destroy(vector);
}

void *vector_finish(vector_t *vector, unsigned *count)
{
    if (count)
        *count = vector->count;
    if (vector->count)
        vector_append(vector, NULL);
    void *items = vector->items;
    *vector = (vector_t){0};
    return items;
}
