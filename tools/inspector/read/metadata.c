// The walk starts from the same lists as the runtime's loader. A class refers to others by name
// only, so nothing here follows a pointer more than a fixed number of steps.
#include "read/metadata.h"
#include "encoding/swift_name.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "abi/metadata.h"
#include "read/members.h"
#include "support/attempt.h"
#include "support/order.h"
#include "support/text.h"

// What stands in for a Swift class that is built at run time has a small number for its isa.
enum { LARGEST_STUB_ISA = 15 };

typedef LIST(uint64_t) addresses_t;

static bytes_t section_bytes(const binary_t *binary, range_t section, const char *name)
{
    if (section.size == 0)
        return (bytes_t){0};
    bytes_t bytes = binary_bytes_at(binary, section.address, name);
    if (section.size > bytes.size)
        refuse("damaged: %s runs past the end of its segment", name);
    bytes.size = section.size;
    return bytes;
}

// Without the zero that the stub adds to each list.
static addresses_t read_pointers(const binary_t *binary, range_t section, const char *name)
{
    bytes_t bytes = section_bytes(binary, section, name);
    addresses_t addresses = {0};
    for (uint64_t at = 0; at < bytes.size; at += sizeof(uint64_t)) {
        uint64_t address = READ(uint64_t, bytes, at);
        if (address)
            APPEND(addresses, address);
    }
    return addresses;
}

// Hands a string from malloc, or NULL, over to the arena.
static const char *adopt(char *text)
{
    if (text)
        arena_defer(free, text);
    return text;
}

static class_ref_t refer_to_import(const import_t *import)
{
    bytes_spend(strlen(import->symbol) + (import->library ? strlen(import->library) : 0));
    const char *class_name = text_after(import->symbol, "OBJC_CLASS_$_");
    const char *metaclass_name = text_after(import->symbol, "OBJC_METACLASS_$_");
    return (class_ref_t){
        .name = class_name       ? class_name
                : metaclass_name ? metaclass_name
                                 : import->symbol,
        .library = import->library,
        .is_external = true,
        .is_metaclass = metaclass_name,
    };
}

static class_ro_t read_class_data(const reader_t *reader, const class_t *cls)
{
    return LOAD(class_ro_t, reader->binary, cls->data & CLASS_DATA_MASK, "a class's data");
}

static class_ref_t refer_to_class(const reader_t *reader, uint64_t address)
{
    if (!address)
        return (class_ref_t){0};
    const import_t *import = binary_import_at(reader->binary, address);
    if (import)
        return refer_to_import(import);
    uint64_t isa = LOAD(uint64_t, reader->binary, address, "a class");
    if (isa > 0 && isa <= LARGEST_STUB_ISA)
        return (class_ref_t){0};
    class_t cls = LOAD(class_t, reader->binary, address, "a class");
    class_ro_t data = read_class_data(reader, &cls);
    if (!data.name && (cls.data & CLASS_DATA_IS_SWIFT)) // a generic class, named when first used
        return (class_ref_t){0};
    return (class_ref_t){.name = members_read_string(reader, ADDRESS(data.name), "a class's name"),
                         .is_metaclass = data.flags & RO_META};
}

static void read_side(const reader_t *reader, members_t *members, side_t side, const void *methods,
                      const void *properties)
{
    members->methods[side] = members_read_methods(reader, ADDRESS(methods));
    members->properties[side] = members_read_properties(reader, ADDRESS(properties));
}

static class_info_t read_class(const reader_t *reader, uint64_t address)
{
    class_t cls = LOAD(class_t, reader->binary, address, "a class");
    class_t metaclass = LOAD(class_t, reader->binary, ADDRESS(cls.isa), "a metaclass");
    class_ro_t data = read_class_data(reader, &cls);
    class_ro_t metadata = read_class_data(reader, &metaclass);
    class_info_t info = {
        .name = members_read_string(reader, ADDRESS(data.name), "a class's name"),
        .address = address,
        .superclass = refer_to_class(reader, ADDRESS(cls.superclass)),
        .is_root = data.flags & RO_ROOT,
        .is_arc = data.flags & RO_IS_ARC,
        .is_swift = cls.data & CLASS_DATA_IS_SWIFT,
        .instance_start = data.instance_start,
        .instance_size = data.instance_size,
        .ivars = members_read_ivars(reader, ADDRESS(data.ivars)),
        .members.protocols = members_read_protocol_names(reader, ADDRESS(data.base_protocols)),
        .metaclass = {.address = ADDRESS(cls.isa),
                      .superclass = refer_to_class(reader, ADDRESS(metaclass.superclass)),
                      .isa = refer_to_class(reader, ADDRESS(metaclass.isa))},
    };
    info.swift_name = adopt(swift_copy_class_name(info.name));
    read_side(reader, &info.members, INSTANCE_SIDE, data.base_methods, data.base_properties);
    read_side(reader, &info.members, CLASS_SIDE, metadata.base_methods, metadata.base_properties);
    return info;
}

static void refuse_superclass_cycles(const binary_t *binary, const image_t *image)
{
    map_t *nodes = map_create();
    FOR_EACH(cls, image->classes)
        map_add(nodes, binary_address_key(cls->address), order_create_node(cls));
    nodes_t all = {0}, order = {0};
    FOR_EACH(cls, image->classes) {
        uint64_t superclass = ADDRESS(LOAD(class_t, binary, cls->address, "a class").superclass);
        node_t *node = map_get(nodes, binary_address_key(cls->address));
        node_t *need = map_get(nodes, binary_address_key(superclass));
        if (need)
            APPEND(node->needs, need);
        APPEND(all, node);
    }
    FOR_EACH(node, all) {
        if (!order_place(&order, *node))
            refuse("damaged: the superclasses of %s form a cycle",
                   ((const class_info_t *)(*node)->value)->name);
    }
}

// As for the runtime, every object file's record must say so.
static bool categories_have_class_properties(const binary_t *binary)
{
    bool any = false;
    bytes_t infos = section_bytes(binary, binary->imageinfo, "the image info");
    for (uint64_t at = 0; at < infos.size; at += sizeof(image_info_t)) {
        uint32_t flags = READ(image_info_t, infos, at).flags;
        if (flags && !(flags & IMAGE_HAS_CATEGORY_CLASS_PROPERTIES))
            return false;
        any |= flags != 0;
    }
    return any;
}

static category_info_t read_category(const reader_t *reader, uint64_t address, size_t size)
{
    category_t category = {0};
    bytes_copy(binary_bytes_at(reader->binary, address, "a category"), 0, &category, size);
    category_info_t info = {
        .name = members_read_string(reader, ADDRESS(category.name), "a category's name"),
        .cls = refer_to_class(reader, ADDRESS(category.cls)),
        .members.protocols = members_read_protocol_names(reader, ADDRESS(category.protocols)),
    };
    read_side(reader, &info.members, INSTANCE_SIDE, category.instance_methods,
              category.instance_properties);
    read_side(reader, &info.members, CLASS_SIDE, category.class_methods, category.class_properties);
    return info;
}

static void read_categories(const reader_t *reader, image_t *image, range_t section)
{
    size_t size = categories_have_class_properties(reader->binary)
                      ? sizeof(category_t)
                      : offsetof(category_t, class_properties);
    addresses_t addresses = read_pointers(reader->binary, section, "the category list");
    FOR_EACH(address, addresses)
        APPEND(image->categories, read_category(reader, *address, size));
}

static protocol_info_t read_protocol(const reader_t *reader, uint64_t address)
{
    bytes_t bytes = binary_bytes_at(reader->binary, address, "a protocol");
    size_t size = READ(uint32_t, bytes, offsetof(protocol_t, size));
    protocol_t protocol = {0};
    bytes_copy(bytes, 0, &protocol, MIN(MAX(size, offsetof(protocol_t, size)), sizeof protocol));

    protocol_info_t info = {
        .name = members_read_string(reader, ADDRESS(protocol.name), "a protocol's name"),
        .members.protocols = members_read_protocol_names(reader, ADDRESS(protocol.protocols)),
    };
    info.swift_name = adopt(swift_copy_protocol_name(info.name));
    read_side(reader, &info.members, INSTANCE_SIDE, protocol.methods[INSTANCE_SIDE],
              protocol.instance_properties);
    read_side(reader, &info.members, CLASS_SIDE, protocol.methods[CLASS_SIDE],
              protocol.class_properties);
    for (side_t side = 0; side < SIDES; side++)
        info.optional_methods[side] =
            members_read_methods(reader, ADDRESS(protocol.methods[SIDES + side]));

    uint64_t types = ADDRESS(protocol.extended_types);
    for (side_t side = 0; types && side < SIDES; side++)
        types = members_extend_types(reader, &info.members.methods[side], types);
    for (side_t side = 0; types && side < SIDES; side++)
        types = members_extend_types(reader, &info.optional_methods[side], types);
    return info;
}

image_t metadata_read(const binary_t *binary, const char *path)
{
    reader_t reader = members_create_reader(binary);
    image_t image = {
        .path = path, .format = binary->format, .arch = binary->arch, .linkage = binary->linkage};

    addresses_t classes = read_pointers(binary, binary->classlist, "the class list");
    FOR_EACH(address, classes)
        APPEND(image.classes, read_class(&reader, *address));
    refuse_superclass_cycles(binary, &image);

    read_categories(&reader, &image, binary->catlist);
    read_categories(&reader, &image, binary->catlist2);

    // As in the runtime, the first protocol of a name stands for all.
    map_t *protocol_names = map_create();
    addresses_t protocols = read_pointers(binary, binary->protolist, "the protocol list");
    FOR_EACH(address, protocols) {
        protocol_info_t protocol = read_protocol(&reader, *address);
        if (map_claim(protocol_names, protocol.name))
            APPEND(image.protocols, protocol);
    }
    return image;
}
