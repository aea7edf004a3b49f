// Putting things after whatever they need: classes after their superclasses, protocols after those
// that they adopt, images after their libraries. A chain may be of any length.
#pragma once

#include <stdbool.h>

#include "support/arena.h"

typedef struct node_t node_t;
typedef LIST(node_t *) nodes_t;

struct node_t {
    const void *value;
    nodes_t needs;

    enum { NODE_UNSEEN, NODE_ENTERED, NODE_PLACED } state;
    size_t needs_visited;
    node_t *entered_from;
};

node_t *order_create_node(const void *value);

// Appends `node` to `order` after all that it needs, leaving out what was placed before. A need
// that would close a cycle is passed over, and the result is then false.
bool order_place(nodes_t *order, node_t *node);
