// libc's balanced tree: unlike a hash table, it has no choice of names that makes it slow.
#include "support/map.h"

#include <search.h>
#include <string.h>

#include "support/arena.h"
#include "support/attempt.h"

struct map_t {
    void *root;
    size_t count;
};

typedef struct {
    const char *key;
    const void *value;
} entry_t;

static int compare(const void *left, const void *right)
{
    return strcmp(((const entry_t *)left)->key, ((const entry_t *)right)->key);
}

static void leave_to_arena(void *entry) { (void)entry; }

static void destroy(void *map) { tdestroy(((map_t *)map)->root, leave_to_arena); }

map_t *map_create(void)
{
    map_t *map = NEW(map_t);
    arena_defer(destroy, map);
    return map;
}

size_t map_count(const map_t *map) { return map->count; }

void *map_get(const map_t *map, const char *key)
{
    entry_t **found = tfind(&(entry_t){.key = key}, &map->root, compare);
    return found ? (void *)(*found)->value : NULL;
}

bool map_add(map_t *map, const char *key, const void *value)
{
    entry_t *entry = NEW(entry_t);
    *entry = (entry_t){key, value};
    entry_t **found = tsearch(entry, &map->root, compare);
    if (!found)
        refuse("out of memory");
    map->count += *found == entry;
    return *found == entry;
}
