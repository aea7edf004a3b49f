// The dump as JSON, in the shape that docs/inspector.md promises: within a format, keys may be
// added but never changed or taken away.
//
// Each class, category and protocol is built, written on a line and freed in turn, so that memory
// does not grow with the document.
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

#include "commands/commands.h"
#include "support/attempt.h"
#include "support/text.h"
#include "types/spell.h"

enum { FORMAT = 1 };

static json_t *string(const char *text)
{
    return text ? json_string_nocheck(text_as_utf8(text)) : json_null();
}

// A string, since many readers of JSON lose the low bits of a 64-bit number.
static json_t *address(uint64_t value)
{
    char text[sizeof "0xffffffffffffffff"];
    (void)snprintf(text, sizeof text, "%#" PRIx64, value);
    return string(value ? text : NULL);
}

// Jansson reports a failed allocation, its own or the value's, at these two calls.
static void set(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new_nocheck(object, key, value) != 0)
        refuse("out of memory");
}

static void append(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        refuse("out of memory");
}

static json_t *strings(const strings_t *texts)
{
    json_t *array = json_array();
    FOR_EACH(text, *texts)
        append(array, string(*text));
    return array;
}

static json_t *named_object(const char *name)
{
    json_t *object = json_object();
    set(object, "name", string(name));
    return object;
}

static json_t *ivars(const ivars_t *list)
{
    json_t *array = json_array();
    FOR_EACH(ivar, *list) {
        json_t *object = named_object(ivar->name);
        set(object, "type", string(spell_type(ivar->type, "")));
        set(object, "encoding", string(ivar->encoding));
        set(object, "offset", json_integer(ivar->offset));
        set(object, "size", json_integer(ivar->size));
        set(object, "alignment", json_integer(ivar->alignment));
        append(array, object);
    }
    return array;
}

static json_t *properties(const properties_t *list)
{
    json_t *array = json_array();
    FOR_EACH(property, *list) {
        json_t *object = named_object(property->name);
        set(object, "type", string(spell_type(property->type, "")));
        set(object, "attributes", string(property->attributes));
        set(object, "getter", string(property->getter));
        set(object, "setter", string(property->setter));
        set(object, "ivar", string(property->ivar));
        set(object, "ownership", string(property->ownership));
        set(object, "nonatomic", json_boolean(property->is_nonatomic));
        set(object, "dynamic", json_boolean(property->is_dynamic));
        append(array, object);
    }
    return array;
}

static json_t *methods(const methods_t *list)
{
    json_t *array = json_array();
    FOR_EACH(method, *list) {
        json_t *object = named_object(method->name);
        set(object, "returns", string(method->type->result));
        set(object, "arguments", strings(&method->type->arguments));
        set(object, "encoding", string(method->encoding));
        set(object, "address", address(method->address));
        append(array, object);
    }
    return array;
}

static void set_members(json_t *object, const members_t *members)
{
    set(object, "protocols", strings(&members->protocols));
    set(object, "properties", properties(&members->properties[INSTANCE_SIDE]));
    set(object, "class_properties", properties(&members->properties[CLASS_SIDE]));
    set(object, "methods", methods(&members->methods[INSTANCE_SIDE]));
    set(object, "class_methods", methods(&members->methods[CLASS_SIDE]));
}

static json_t *describe_metaclass(const class_info_t *cls)
{
    json_t *object = json_object();
    set(object, "address", address(cls->metaclass.address));
    set(object, "superclass", string(cls->metaclass.superclass.name));
    set(object, "isa", string(cls->metaclass.isa.name));
    return object;
}

static json_t *describe_class(const class_info_t *cls)
{
    json_t *object = named_object(cls->name);
    set(object, "swift_name", string(cls->swift_name));
    set(object, "address", address(cls->address));
    set(object, "superclass", string(cls->superclass.name));
    set(object, "superclass_external", json_boolean(cls->superclass.is_external));
    set(object, "superclass_library", string(cls->superclass.library));
    set(object, "metaclass", describe_metaclass(cls));
    set(object, "root", json_boolean(cls->is_root));
    set(object, "arc", json_boolean(cls->is_arc));
    set(object, "swift", json_boolean(cls->is_swift));
    set(object, "instance_start", json_integer(cls->instance_start));
    set(object, "instance_size", json_integer(cls->instance_size));
    set(object, "ivars", ivars(&cls->ivars));
    set_members(object, &cls->members);
    return object;
}

static json_t *describe_category(const category_info_t *category)
{
    json_t *object = named_object(category->name);
    set(object, "class", string(category->cls.name));
    set(object, "class_external", json_boolean(category->cls.is_external));
    set(object, "class_library", string(category->cls.library));
    set_members(object, &category->members);
    return object;
}

static json_t *describe_protocol(const protocol_info_t *protocol)
{
    json_t *object = named_object(protocol->name);
    set(object, "swift_name", string(protocol->swift_name));
    set_members(object, &protocol->members);
    set(object, "optional_methods", methods(&protocol->optional_methods[INSTANCE_SIDE]));
    set(object, "optional_class_methods", methods(&protocol->optional_methods[CLASS_SIDE]));
    return object;
}

// Writes the punctuation, and then the value, which it frees. In ASCII no name can disturb a
// terminal.
static void write_value(FILE *out, const char *punctuation, json_t *value)
{
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    json_decref(value);
    if (!text)
        refuse("out of memory");
    (void)fputs(punctuation, out);
    (void)fputs(text, out);
    free(text);
}

#define WRITE_LIST(out, image, list, describe) \
    do { \
        (void)fputs(", \"" #list "\": [", out); \
        FOR_EACH(item, (image)->list) \
            write_value(out, item == (image)->list.items ? "" : ",\n", describe(item)); \
        (void)fputc(']', out); \
    } while (0)

static void write_image(FILE *out, const image_t *image)
{
    write_value(out, "{\"arch\": ", string(image->arch));
    WRITE_LIST(out, image, classes, describe_class);
    WRITE_LIST(out, image, categories, describe_category);
    WRITE_LIST(out, image, protocols, describe_protocol);
    write_value(out, ", \"path\": ", string(image->path));
    write_value(out, ", \"container\": ", string(image->format));
    write_value(out, ", \"kind\": ", string(image->linkage.is_program ? "program" : "library"));
    write_value(out, ", \"needs\": ", strings(&image->linkage.needed));
    (void)fputc('}', out);
}

int command_json(FILE *out, const images_t *images)
{
    (void)fprintf(out, "{\"format\": %d, \"images\": [", FORMAT);
    FOR_EACH(image, *images) {
        (void)fputs(image == images->items ? "" : ",\n", out);
        write_image(out, image);
    }
    (void)fputs("]}\n", out);
    return STATUS_OK;
}
