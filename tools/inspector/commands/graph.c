// The hierarchy in Graphviz's language. Nodes are numbered, so that a name from the file appears
// only inside a quoted label.
#include <string.h>

#include "commands/commands.h"
#include "support/limits.h"
#include "support/map.h"
#include "support/text.h"

typedef struct {
    FILE *out;
    map_t *nodes[SIDES]; // by the class's name; a metaclass is on the class side
    size_t node_count;
} graph_t;

// Within a label, a backslash begins an escape and an ampersand an entity.
static const char *quote(const char *name)
{
    const char *text = text_printable(name);
    char *quoted = arena_allocate(strnlen(text, LABEL_LIMIT) + sizeof "...", strlen("&amp;"));
    char *end = quoted;
    for (size_t i = 0; text[i]; i++) {
        bool continues_character = (text[i] & 0xc0) == 0x80;
        if (i >= LABEL_LIMIT && !continues_character) {
            stpcpy(end, "...");
            break;
        }
        if (text[i] == '"' || text[i] == '\\')
            *end++ = '\\';
        *end++ = text[i];
        if (text[i] == '&')
            end = stpcpy(end, "amp;");
    }
    return quoted;
}

static const char *add_node(graph_t *graph, const char *label, const char *attributes)
{
    const char *node = arena_format("n%zu", graph->node_count++);
    (void)fprintf(graph->out, "    %s [label=\"%s\"%s];\n", node, label, attributes);
    return node;
}

static const char *add_class(graph_t *graph, class_ref_t cls, const char *label)
{
    const char *shape = cls.is_metaclass ? ", shape=ellipse" : "";
    const char *color = cls.is_external ? ", color=gray50, fontcolor=gray50" : "";
    const char *node =
        add_node(graph, arena_format("%s%s", quote(label), cls.is_metaclass ? "\\nmetaclass" : ""),
                 arena_format("%s%s", shape, color));
    map_add(graph->nodes[cls.is_metaclass], cls.name, node);
    return node;
}

static void add_edge(graph_t *graph, const char *from, class_ref_t to, const char *attributes)
{
    if (!to.name)
        return;
    const char *node = map_get(graph->nodes[to.is_metaclass], to.name);
    if (!node)
        node = add_class(graph, to, to.name);
    (void)fprintf(graph->out, "    %s -> %s%s;\n", from, node, attributes);
}

static void draw_classes(graph_t *graph, const image_t *image)
{
    // Only superclasses decide the ranks, so that a class and its metaclass stand level.
    static const char isa[] = " [style=dashed, constraint=false]";
    // Every class has its nodes before an edge looks for one.
    const char *(*nodes)[SIDES] = arena_allocate(image->classes.count, sizeof *nodes);
    for (size_t i = 0; i < image->classes.count; i++) {
        const class_info_t *cls = &image->classes.items[i];
        for (side_t side = 0; side < SIDES; side++) {
            class_ref_t own = {.name = cls->name, .is_metaclass = side == CLASS_SIDE};
            nodes[i][side] = add_class(graph, own, cls->swift_name ? cls->swift_name : cls->name);
        }
    }
    for (size_t i = 0; i < image->classes.count; i++) {
        const class_info_t *cls = &image->classes.items[i];
        const char *node = nodes[i][INSTANCE_SIDE], *metaclass = nodes[i][CLASS_SIDE];
        add_edge(graph, node, cls->superclass, "");
        (void)fprintf(graph->out, "    %s -> %s%s;\n", node, metaclass, isa);
        add_edge(graph, metaclass, cls->metaclass.superclass,
                 cls->is_root ? " [constraint=false]" : "");
        add_edge(graph, metaclass, cls->metaclass.isa, isa);
    }
}

int command_graph(FILE *out, const images_t *images)
{
    const image_t *image = &images->items[0];
    graph_t graph = {out, {map_create(), map_create()}, 0};
    (void)fprintf(out,
                  "digraph classes {\n"
                  "    label=\"%s (%s)\\nsolid: superclass, dashed: isa, dotted: category\";\n"
                  "    rankdir=BT;\n"
                  "    node [shape=box];\n",
                  quote(image->path), image->arch);
    draw_classes(&graph, image);
    FOR_EACH(category, image->categories) {
        const char *label = arena_format("(%s)", quote(category->name));
        add_edge(&graph, add_node(&graph, label, ", shape=note"), category->cls, " [style=dotted]");
    }
    (void)fputs("}\n", out);
    return STATUS_OK;
}
