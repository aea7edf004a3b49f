// An image loads after the libraries that it needs, and those load in the order of its link line.
#include "check/process.h"

#include <string.h>

#include "support/map.h"
#include "support/order.h"

static bool answers_to(const image_t *image, const char *needed)
{
    const char *own_name = image->linkage.library_name;
    return !image->linkage.is_program && ((own_name && strcmp(own_name, needed) == 0) ||
                                          strcmp(basename(image->path), basename(needed)) == 0);
}

// A node for each image, in the same order.
static node_t *link_images(const images_t *images)
{
    node_t *nodes = arena_allocate(images->count, sizeof *nodes);
    for (size_t i = 0; i < images->count; i++) {
        nodes[i].value = &images->items[i];
        FOR_EACH(needed, images->items[i].linkage.needed) {
            size_t library = 0;
            while (library < images->count && !answers_to(&images->items[library], *needed))
                library++;
            if (library < images->count)
                APPEND(nodes[i].needs, &nodes[library]);
        }
    }
    return nodes;
}

// Takes in what each direct need needs, which is known since that came earlier.
static bool *find_needs(const process_t *earlier, const node_t *node)
{
    bool *needs = arena_allocate(earlier->count, sizeof *needs);
    FOR_EACH(need, node->needs) {
        FOR_EACH(other, *earlier) {
            if (other->image != (*need)->value)
                continue;
            needs[other->position] = true;
            for (size_t i = 0; i < other->position; i++)
                needs[i] |= other->needs[i];
        }
    }
    return needs;
}

// `program` is NULL for libraries alone.
static process_t load(const images_t *images, const image_t *program, const bool *is_plugin)
{
    node_t *nodes = link_images(images);
    nodes_t order = {0};
    if (program)
        order_place(&order, &nodes[program - images->items]);
    size_t startup_count = order.count;
    for (size_t i = 0; i < images->count; i++) {
        if (is_plugin[i])
            order_place(&order, &nodes[i]);
    }
    process_t process = {0};
    FOR_EACH(node, order)
        APPEND(process, {.image = (*node)->value,
                         .position = process.count,
                         .at_startup = process.count < startup_count,
                         .needs = find_needs(&process, *node)});
    return process;
}

static bool *find_plugins(const images_t *images)
{
    node_t *nodes = link_images(images);
    nodes_t order = {0};
    for (size_t i = 0; i < images->count; i++) {
        if (images->items[i].linkage.is_program)
            order_place(&order, &nodes[i]);
    }
    bool *is_plugin = arena_allocate(images->count, sizeof *is_plugin);
    for (size_t i = 0; i < images->count; i++)
        is_plugin[i] = nodes[i].state != NODE_PLACED;
    return is_plugin;
}

static void load_platform(processes_t *processes, const images_t *images)
{
    const bool *is_plugin = find_plugins(images);
    size_t count_before = processes->count;
    FOR_EACH(image, *images) {
        if (image->linkage.is_program)
            APPEND(*processes, load(images, image, is_plugin));
    }
    if (processes->count == count_before)
        APPEND(*processes, load(images, NULL, is_plugin));
}

processes_t process_find_all(const images_t *images)
{
    LIST(images_t *) platforms = {0};
    map_t *by_name = map_create();
    FOR_EACH(image, *images) {
        const char *name = arena_format("%s %s", image->format, image->arch);
        if (map_add(by_name, name, NEW(images_t)))
            APPEND(platforms, map_get(by_name, name));
        APPEND(*(images_t *)map_get(by_name, name), *image);
    }
    processes_t processes = {0};
    FOR_EACH(platform, platforms)
        load_platform(&processes, *platform);
    return processes;
}

bool process_order_is_certain(const loaded_t *earlier, const loaded_t *later)
{
    return earlier == later || later->at_startup || later->needs[earlier->position];
}
