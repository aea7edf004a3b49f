// One header that compiles by itself: protocols, classes and categories, each after what it builds
// on. A class that the image does not define gets an empty interface, to stand in for it.
//
// The interfaces are put together first, since they decide what must be declared ahead of them.
#include <inttypes.h>
#include <string.h>

#include "commands/commands.h"
#include "headers/declare.h"
#include "headers/names.h"
#include "support/order.h"
#include "support/text.h"
#include "types/spell.h"

#define ROOT_ATTRIBUTE "__attribute__((objc_root_class))"

typedef struct interface_t {
    const char *name; // the header's
    const struct interface_t *superclass;
    map_t *ivars;
} interface_t;

typedef struct {
    scope_t *scope;
    strings_t lines;
    const interface_t *nsobject; // from <objc/NSObject.h>; NULL if the image has its own
    map_t *interfaces;           // those declared so far, by the file's name
    map_t *protocols;            // the same
    map_t *ivar_names;           // of all classes
} header_t;

#define ADD_LINE(header, ...) APPEND((header)->lines, arena_format(__VA_ARGS__))

// Keeps the link to a class or a protocol that had to be renamed.
static void begin_declaration(header_t *header, const char *name, const char *usable,
                              const char *comment)
{
    APPEND(header->lines, "");
    if (comment)
        ADD_LINE(header, "// %s", comment);
    if (usable != name && strcmp(usable, name) != 0)
        ADD_LINE(header, "__attribute__((objc_runtime_name(%s)))", name_quote(name));
}

static const char *swift_comment(const char *swift_name)
{
    return swift_name ? arena_format("In Swift, %s.", name_quote(swift_name)) : NULL;
}

static const char *spell_adopted(header_t *header, const strings_t *protocols)
{
    strings_t names = {0};
    FOR_EACH(protocol, *protocols)
        APPEND(names, scope_protocol(header->scope, *protocol));
    return spell_protocols(&names);
}

static void declare_protocol(header_t *header, const protocol_info_t *protocol,
                             const map_t *defined_here)
{
    if (header->nsobject && strcmp(protocol->name, "NSObject") == 0)
        return;
    // One of this image's that is not declared yet would close a cycle.
    strings_t adopted = {0};
    FOR_EACH(other, protocol->members.protocols) {
        if (map_get(header->protocols, *other) || !map_get(defined_here, *other))
            APPEND(adopted, *other);
    }
    const char *name = scope_protocol(header->scope, protocol->name);
    begin_declaration(header, protocol->name, name, swift_comment(protocol->swift_name));
    ADD_LINE(header, "@protocol %s%s", name, spell_adopted(header, &adopted));
    declare_members(&header->lines, header->scope, &protocol->members, protocol->optional_methods);
    APPEND(header->lines, "@end");
    map_claim(header->protocols, protocol->name);
}

static void declare_protocols(header_t *header, const image_t *image)
{
    map_t *nodes = map_create();
    FOR_EACH(protocol, image->protocols)
        map_add(nodes, protocol->name, order_create_node(protocol));
    FOR_EACH(protocol, image->protocols) {
        node_t *node = map_get(nodes, protocol->name);
        FOR_EACH(adopted, protocol->members.protocols) {
            if (map_get(nodes, *adopted))
                APPEND(node->needs, map_get(nodes, *adopted));
        }
    }
    nodes_t order = {0};
    FOR_EACH(protocol, image->protocols)
        order_place(&order, map_get(nodes, protocol->name));
    FOR_EACH(node, order)
        declare_protocol(header, (*node)->value, nodes);
}

static interface_t *begin_interface(header_t *header, const char *name, const char *comment,
                                    const interface_t *superclass, const char *rest)
{
    interface_t *interface = NEW(interface_t);
    bool is_first = map_add(header->interfaces, name, interface);
    *interface = (interface_t){
        .name = (is_first ? scope_class : scope_another_class)(header->scope, name),
        .superclass = superclass,
        .ivars = map_create(),
    };
    begin_declaration(header, name, interface->name, comment);
    if (!superclass)
        APPEND(header->lines, ROOT_ATTRIBUTE);
    ADD_LINE(header, "@interface %s%s%s%s", interface->name, superclass ? " : " : "",
             superclass ? superclass->name : "", rest);
    return interface;
}

static const interface_t *require_interface(header_t *header, class_ref_t cls)
{
    const char *name = cls.name ? cls.name : "UnknownClass";
    const interface_t *interface = map_get(header->interfaces, name);
    if (interface)
        return interface;
    const char *comment =
        cls.library ? arena_format("A stand-in for the class in %s.", name_quote(cls.library))
                    : "A stand-in for a class that is defined elsewhere.";
    interface = begin_interface(header, name, comment, header->nsobject, "");
    APPEND(header->lines, "@end");
    return interface;
}

static bool sees_ivar(const interface_t *interface, const char *name)
{
    while (interface && !map_get(interface->ivars, name))
        interface = interface->superclass;
    return interface;
}

// A subclass may reuse the name of an ivar that it could not see, but here it sees them all.
static const char *name_ivar(header_t *header, const interface_t *interface, const char *name)
{
    bool is_another_familys = map_get(header->ivar_names, name) && !sees_ivar(interface, name);
    const char *usable =
        is_another_familys ? name : name_claim(header->ivar_names, name, NAME_MEMBER);
    map_claim(interface->ivars, usable);
    map_claim(interface->ivars, name); // ends a subclass's search sooner
    return usable;
}

// One whose type cannot be written keeps its size.
static void declare_ivar(header_t *header, const interface_t *interface, const ivar_info_t *ivar)
{
    const char *name = name_ivar(header, interface, ivar->name);
    const type_t *type = scope_translate(header->scope, ivar->type, AS_IVAR);
    if (type)
        ADD_LINE(header, "    %s;", spell_type(type, name));
    else
        ADD_LINE(header, "    unsigned char %s[%" PRIu32 "]; // encoded as %s", name, ivar->size,
                 name_quote(ivar->encoding));
}

static void declare_class(header_t *header, const class_info_t *cls)
{
    const interface_t *superclass =
        cls->is_root ? NULL : require_interface(header, cls->superclass);
    const char *rest = arena_format("%s%s", spell_adopted(header, &cls->members.protocols),
                                    cls->ivars.count ? " {" : "");
    const interface_t *interface =
        begin_interface(header, cls->name, swift_comment(cls->swift_name), superclass, rest);
    FOR_EACH(ivar, cls->ivars)
        declare_ivar(header, interface, ivar);
    if (cls->ivars.count)
        APPEND(header->lines, "}");
    declare_members(&header->lines, header->scope, &cls->members, NULL);
    APPEND(header->lines, "@end");
}

static void declare_classes(header_t *header, const image_t *image)
{
    nodes_t nodes = {0}, order = {0};
    map_t *by_name = map_create();
    FOR_EACH(cls, image->classes) {
        APPEND(nodes, order_create_node(cls));
        map_add(by_name, cls->name, nodes.items[nodes.count - 1]);
    }
    FOR_EACH(node, nodes) {
        const char *superclass = ((const class_info_t *)(*node)->value)->superclass.name;
        if (superclass && map_get(by_name, superclass))
            APPEND((*node)->needs, map_get(by_name, superclass));
    }
    FOR_EACH(node, nodes)
        order_place(&order, *node);
    FOR_EACH(node, order)
        declare_class(header, (*node)->value);
}

static void declare_category(header_t *header, const category_info_t *category)
{
    const interface_t *interface = require_interface(header, category->cls);
    APPEND(header->lines, "");
    ADD_LINE(header, "@interface %s (%s)%s", interface->name,
             name_claim(map_create(), category->name, NAME_MEMBER),
             spell_adopted(header, &category->members.protocols));
    declare_members(&header->lines, header->scope, &category->members, NULL);
    APPEND(header->lines, "@end");
}

static void import_nsobject(header_t *header, const image_t *image)
{
    FOR_EACH(cls, image->classes) {
        if (strcmp(cls->name, "NSObject") == 0)
            return;
    }
    interface_t *nsobject = NEW(interface_t);
    *nsobject = (interface_t){.name = "NSObject", .ivars = map_create()};
    map_claim(nsobject->ivars, "isa");
    map_claim(header->ivar_names, "isa");
    map_add(header->interfaces, "NSObject", nsobject);
    map_claim(header->protocols, "NSObject");
    header->nsobject = nsobject;
}

int command_headers(FILE *out, const images_t *images)
{
    const image_t *image = &images->items[0];
    header_t header = {.scope = scope_create(image),
                       .interfaces = map_create(),
                       .protocols = map_create(),
                       .ivar_names = map_create()};
    import_nsobject(&header, image);
    declare_protocols(&header, image);
    declare_classes(&header, image);
    FOR_EACH(category, image->categories)
        declare_category(&header, category);

    text_line(out, "// The declarations in %s (%s), from its metadata.", name_quote(image->path),
              image->arch);
    (void)fprintf(out,
                  "\n#import <%s>\n\n"
                  "// Metadata keeps less than the source had, so these may not agree in detail.\n"
                  "#pragma clang diagnostic push\n"
                  "#pragma clang diagnostic ignored \"-Weverything\"\n",
                  header.nsobject ? "objc/NSObject.h" : "objc/objc.h");
    scope_write(header.scope, out);
    FOR_EACH(line, header.lines)
        text_pieces(out, *line, NULL);
    (void)fputs("\n#pragma clang diagnostic pop\n", out);
    return STATUS_OK;
}
