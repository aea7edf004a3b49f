// Everything in an image, for a person to read: a paragraph for each class, category and protocol,
// and in it a line for each member.
#include <inttypes.h>

#include "commands/commands.h"
#include "support/text.h"
#include "types/spell.h"

static const char *describe_class(class_ref_t cls)
{
    if (!cls.name)
        return "none";
    const char *name = cls.is_metaclass ? arena_format("metaclass %s", cls.name) : cls.name;
    if (!cls.is_external)
        return name;
    return arena_format("%s, in %s", name, cls.library ? cls.library : "another image");
}

static void dump_ivars(FILE *out, const ivars_t *ivars)
{
    FOR_EACH(ivar, *ivars)
        text_line(out, "  ivar %s  offset %" PRIu32 ", size %" PRIu32,
                  spell_type(ivar->type, ivar->name), ivar->offset, ivar->size);
}

static void dump_property(FILE *out, const property_info_t *property, side_t side)
{
    strings_t accessors = {0};
    APPEND(accessors, arena_format("%c%s", side_sign(side), property->getter));
    if (property->setter)
        APPEND(accessors, arena_format("%c%s", side_sign(side), property->setter));
    if (property->ivar)
        APPEND(accessors, arena_format("ivar %s", property->ivar));
    text_line(out, "  property (%s%s, %s, %s%s) %s  %s", side == CLASS_SIDE ? "class, " : "",
              property->is_nonatomic ? "nonatomic" : "atomic",
              property->setter ? "readwrite" : "readonly", property->ownership,
              property->is_dynamic ? ", dynamic" : "", spell_type(property->type, property->name),
              arena_join(&accessors, ", "));
}

static void dump_methods(FILE *out, const methods_t *methods, side_t side, const char *label)
{
    FOR_EACH(method, *methods) {
        char address[sizeof "  0xffffffffffffffff"] = "";
        if (method->address)
            (void)snprintf(address, sizeof address, "  %#" PRIx64, method->address);
        text_pieces(out, label, side == CLASS_SIDE ? " +" : " -", method->name, "  ",
                    method->type->summary, "  ", method->encoding, address, NULL);
    }
}

static void dump_members(FILE *out, const members_t *members)
{
    for (side_t side = 0; side < SIDES; side++) {
        FOR_EACH(property, members->properties[side])
            dump_property(out, property, side);
    }
    for (side_t side = 0; side < SIDES; side++)
        dump_methods(out, &members->methods[side], side, "  method");
}

static void dump_class(FILE *out, const class_info_t *cls)
{
    text_line(out, "class %s%s", cls->name, spell_protocols(&cls->members.protocols));
    if (cls->swift_name)
        text_line(out, "  in Swift %s", cls->swift_name);
    text_line(out, "  at %#" PRIx64 ", size %" PRIu32 ", own ivars from %" PRIu32 "%s%s",
              cls->address, cls->instance_size, cls->instance_start, cls->is_arc ? ", ARC" : "",
              cls->is_swift ? ", Swift" : "");
    bool is_late = !cls->superclass.name && !cls->is_root;
    text_line(out, "  superclass %s",
              is_late ? "set at run time" : describe_class(cls->superclass));
    text_line(out, "  metaclass at %#" PRIx64, cls->metaclass.address);
    text_line(out, "    superclass %s", describe_class(cls->metaclass.superclass));
    text_line(out, "    isa %s", describe_class(cls->metaclass.isa));
    dump_ivars(out, &cls->ivars);
    dump_members(out, &cls->members);
}

static void dump_category(FILE *out, const category_info_t *category)
{
    const char *cls = category->cls.name;
    text_line(out, "category %s (%s)%s", cls ? cls : "?", category->name,
              spell_protocols(&category->members.protocols));
    text_line(out, "  extends %s",
              cls ? describe_class(category->cls) : "a class that is absent or made at run time");
    dump_members(out, &category->members);
}

static void dump_protocol(FILE *out, const protocol_info_t *protocol)
{
    text_line(out, "protocol %s%s", protocol->name, spell_protocols(&protocol->members.protocols));
    if (protocol->swift_name)
        text_line(out, "  in Swift %s", protocol->swift_name);
    dump_members(out, &protocol->members);
    for (side_t side = 0; side < SIDES; side++)
        dump_methods(out, &protocol->optional_methods[side], side, "  optional method");
}

static const char *count_of(size_t count, const char *one, const char *many)
{
    return arena_format("%zu %s", count, count == 1 ? one : many);
}

static void dump_image(FILE *out, const image_t *image)
{
    text_line(out, "%s: %s %s %s, %s, %s, %s", image->path, image->format, image->arch,
              image->linkage.is_program ? "program" : "library",
              count_of(image->classes.count, "class", "classes"),
              count_of(image->categories.count, "category", "categories"),
              count_of(image->protocols.count, "protocol", "protocols"));
    FOR_EACH(cls, image->classes) {
        text_blank_line(out);
        dump_class(out, cls);
    }
    FOR_EACH(category, image->categories) {
        text_blank_line(out);
        dump_category(out, category);
    }
    FOR_EACH(protocol, image->protocols) {
        text_blank_line(out);
        dump_protocol(out, protocol);
    }
}

int command_dump(FILE *out, const images_t *images)
{
    FOR_EACH(image, *images) {
        if (image != images->items)
            text_blank_line(out);
        dump_image(out, image);
    }
    return STATUS_OK;
}
