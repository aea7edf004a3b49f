// A depth-first walk whose stack is kept in the nodes.
#include "support/order.h"

node_t *order_create_node(const void *value)
{
    node_t *node = NEW(node_t);
    node->value = value;
    return node;
}

bool order_place(nodes_t *order, node_t *node)
{
    bool is_acyclic = true;
    while (node && node->state != NODE_PLACED) {
        node->state = NODE_ENTERED;
        if (node->needs_visited == node->needs.count) {
            node->state = NODE_PLACED;
            APPEND(*order, node);
            node = node->entered_from;
            continue;
        }
        node_t *need = node->needs.items[node->needs_visited++];
        if (need->state == NODE_ENTERED)
            is_acyclic = false;
        if (need->state == NODE_UNSEEN) {
            need->entered_from = node;
            node = need;
        }
    }
    return is_acyclic;
}
