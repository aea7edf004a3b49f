// A growing array of pointers. A zeroed vector_t is empty.
#ifndef GRAFT_BASE_VECTOR_H
#define GRAFT_BASE_VECTOR_H

#include "base/compiler.h"

typedef struct {
    void **items;
    uint32_t count;
    uint32_t capacity;
} vector_t;

void vector_append(vector_t *vector, const void *item);
void vector_destroy(vector_t *vector);

// Frees the items too.
void vector_destroy_with_items(vector_t *vector);

// Gives the items away as the copy functions of the API do: NULL when there are none, otherwise
// terminated by NULL. `count` may be NULL.
void *vector_finish(vector_t *vector, unsigned *count);

// A vector that is destroyed at the end of the block, even if an exception ends it.
#define SCOPED_VECTOR(name) __attribute__((cleanup(vector_destroy))) vector_t name = {0}

#endif
