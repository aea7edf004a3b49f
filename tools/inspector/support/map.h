// A map from strings to pointers, which lives in the arena. It keeps the keys and does not copy
// them.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct map_t map_t;

map_t *map_create(void);

size_t map_count(const map_t *map);

// NULL when `key` is absent.
void *map_get(const map_t *map, const char *key);

// Adds `key` unless it is there already, and tells whether it did. `value` is not NULL.
bool map_add(map_t *map, const char *key, const void *value);

// The same, for a map that serves as a set.
static inline bool map_claim(map_t *map, const char *key) { return map_add(map, key, key); }
