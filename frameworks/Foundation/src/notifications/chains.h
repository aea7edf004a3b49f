// A hash table of links that lie inside their owners. Any number may share a hash, and one is taken
// out in constant time.
#ifndef GRAFT_NOTIFICATIONS_CHAINS_H
#define GRAFT_NOTIFICATIONS_CHAINS_H

#include <stdlib.h>

typedef struct link {
    struct link *next;
    struct link **holder; // What points at it. NULL while it is in no table.
    size_t hash;
    void *owner;
} link_t;

// All zeros is an empty table.
typedef struct {
    link_t **heads;
    size_t size; // A power of two.
    size_t count;
} chains_t;

// The chain holds other hashes too.
static inline link_t *chains_first(const chains_t *chains, size_t hash)
{
    return chains->count ? chains->heads[hash & (chains->size - 1)] : NULL;
}

static inline void chains_push(chains_t *chains, link_t *link)
{
    link->holder = &chains->heads[link->hash & (chains->size - 1)];
    link->next = *link->holder;
    if (link->next)
        link->next->holder = &link->next;
    *link->holder = link;
}

static inline void chains_add(chains_t *chains, link_t *link)
{
    if (chains->count == chains->size) {
        chains_t old = *chains;
        chains->size = old.size ? 2 * old.size : 4;
        chains->heads = (link_t **)calloc(chains->size, sizeof(link_t *));
        if (!chains->heads)
            abort();
        for (size_t i = 0; i < old.size; i++) {
            for (link_t *moved = old.heads[i], *next; moved; moved = next) {
                next = moved->next;
                chains_push(chains, moved);
            }
        }
        free((void *)old.heads);
    }
    chains_push(chains, link);
    chains->count++;
}

static inline void chains_remove(chains_t *chains, link_t *link)
{
    *link->holder = link->next;
    if (link->next)
        link->next->holder = link->holder;
    link->holder = NULL;
    chains->count--;
}

#endif
