// Methods, ivars and properties lie in lists of one shape: the size of an entry, a count, and the
// entries. Entries may be larger than the structs that we know.
#include "read/members.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "abi/metadata.h"
#include "encoding/attributes.h"
#include "encoding/type.h"
#include "support/attempt.h"
#include "support/text.h"
#include "types/spell.h"

typedef struct {
    uint32_t entry_size, count;
} list_header_t;

// Each field is an offset from itself.
typedef struct {
    int32_t selector_reference, types, imp;
} relative_method_t;

typedef struct {
    bytes_t entries;
    uint64_t entry_size, count;
} list_t;

reader_t members_create_reader(const binary_t *binary)
{
    return (reader_t){binary, map_create(), map_create()};
}

const char *members_read_string(const reader_t *reader, uint64_t address, const char *name)
{
    return bytes_string(binary_bytes_at(reader->binary, address, name), 0);
}

// Swift leaves out the types that Objective-C has no encoding for.
static const char *read_encoding(const reader_t *reader, uint64_t address)
{
    return address ? members_read_string(reader, address, "a type encoding") : "";
}

static list_t open_list(const reader_t *reader, uint64_t address, uint32_t flag_bits,
                        size_t smallest_entry, const char *name)
{
    if (!address)
        return (list_t){0};
    bytes_t bytes = binary_bytes_at(reader->binary, address, name);
    list_header_t header = READ(list_header_t, bytes, 0);
    list_t list = {bytes_from(bytes, sizeof header), header.entry_size & ~flag_bits, header.count};
    if (list.count > 0 && list.entry_size < smallest_entry)
        refuse("damaged: the entries of %s are too small", name);
    if (list.count * list.entry_size > list.entries.size)
        refuse("damaged: %s claims %u entries, more than the file holds", name, header.count);
    return list;
}

static const type_t *decode_type(const reader_t *reader, const char *encoding)
{
    const type_t *type = map_get(reader->types, encoding);
    if (!type)
        map_add(reader->types, encoding, type = type_decode(encoding));
    return type;
}

static const method_type_t *decode_method_type(const reader_t *reader, const char *encoding)
{
    method_type_t *type = map_get(reader->method_types, encoding);
    if (type)
        return type;
    type = NEW(method_type_t);
    type->decoded = type_decode_signature(encoding);
    type->result = spell_type(type->decoded.result, "");
    FOR_EACH(argument, type->decoded.arguments)
        APPEND(type->arguments, spell_type(argument->type, ""));
    type->summary = arena_format("%s (%s)", type->result, arena_join(&type->arguments, ", "));
    map_add(reader->method_types, encoding, type);
    return type;
}

static method_t resolve_relative_method(const reader_t *reader, uint64_t address)
{
    relative_method_t entry = LOAD(relative_method_t, reader->binary, address, "a method");
#define TARGET(field) \
    (entry.field ? address + offsetof(relative_method_t, field) + (uint64_t)entry.field : 0)
    return (method_t){
        .name = LOAD(SEL, reader->binary, TARGET(selector_reference), "a selector reference"),
        .types = (const char *)TARGET(types),
        .imp = (IMP)TARGET(imp),
    };
#undef TARGET
}

methods_t members_read_methods(const reader_t *reader, uint64_t address)
{
    const char *name = "a method list";
    bool is_relative =
        address && (LOAD(uint32_t, reader->binary, address, name) & METHOD_LIST_RELATIVE);
    list_t list = open_list(reader, address, METHOD_LIST_FLAGS,
                            is_relative ? sizeof(relative_method_t) : sizeof(method_t), name);
    methods_t methods = {0};
    RESERVE(methods, list.count);
    for (uint64_t i = 0; i < list.count; i++) {
        uint64_t offset = i * list.entry_size;
        method_t method =
            is_relative ? resolve_relative_method(reader, address + sizeof(list_header_t) + offset)
                        : READ(method_t, list.entries, offset);
        const char *encoding = read_encoding(reader, ADDRESS(method.types));
        bool is_imported = binary_import_at(reader->binary, ADDRESS(method.imp));
        APPEND(methods, {.name = members_read_string(reader, ADDRESS(method.name), "a selector"),
                         .encoding = encoding,
                         .type = decode_method_type(reader, encoding),
                         .address = is_imported ? 0 : ADDRESS(method.imp)});
    }
    return methods;
}

uint64_t members_extend_types(const reader_t *reader, methods_t *methods, uint64_t array)
{
    FOR_EACH(method, *methods) {
        uint64_t encoding = LOAD(uint64_t, reader->binary, array, "a protocol's extended types");
        if (encoding)
            method->type = decode_method_type(reader, read_encoding(reader, encoding));
        array += sizeof encoding;
    }
    return array;
}

static ivar_info_t read_ivar(const reader_t *reader, const ivar_t *ivar)
{
    if (ivar->alignment >= 32 && ivar->alignment != IVAR_WORD_ALIGNED)
        refuse("damaged: an ivar is aligned to 2 to the power of %u", ivar->alignment);
    uint64_t offset = ADDRESS(ivar->offset);
    const char *encoding = read_encoding(reader, ADDRESS(ivar->type));
    return (ivar_info_t){
        .name = members_read_string(reader, ADDRESS(ivar->name), "an ivar's name"),
        .encoding = encoding,
        .type = decode_type(reader, encoding),
        .offset = binary_is_zero_filled(reader->binary, offset)
                      ? 0
                      : LOAD(uint32_t, reader->binary, offset, "an ivar's offset"),
        .size = ivar->size,
        .alignment = ivar->alignment == IVAR_WORD_ALIGNED ? 8 : 1U << ivar->alignment,
    };
}

ivars_t members_read_ivars(const reader_t *reader, uint64_t address)
{
    list_t list = open_list(reader, address, 0, sizeof(ivar_t), "an ivar list");
    ivars_t ivars = {0};
    for (uint64_t i = 0; i < list.count; i++) {
        ivar_t ivar = READ(ivar_t, list.entries, i * list.entry_size);
        if (ivar.offset)
            APPEND(ivars, read_ivar(reader, &ivar));
    }
    return ivars;
}

static const char *default_setter(const char *name)
{
    char *setter = arena_format("set%s:", name);
    char *initial = setter + strlen("set");
    *initial = (char)toupper((uint8_t)*initial);
    return setter;
}

static const char *attribute(const char *attributes, const char *name)
{
    char *value = attributes_copy_value(attributes, name);
    if (value)
        arena_defer(free, value);
    return value;
}

static property_info_t describe_property(const reader_t *reader, const char *name,
                                         const char *attributes)
{
    // The type is taken off first, since a C++ one may hold commas.
    const char *encoding = text_after(attributes, "T");
    const char *rest = encoding ? encoding_skip_type(encoding) : attributes;
    const char *getter = attribute(rest, "G"), *setter = attribute(rest, "S");
    bool is_readonly = attribute(rest, "R");
    return (property_info_t){
        .name = name,
        .attributes = attributes,
        .type = encoding ? decode_type(reader, arena_copy_text(encoding, (size_t)(rest - encoding)))
                         : &unknown_type,
        .getter = getter ? getter : name,
        .setter = is_readonly ? NULL
                  : setter    ? setter
                              : default_setter(name),
        .ivar = attribute(rest, "V"),
        .ownership = attribute(rest, "C")   ? "copy"
                     : attribute(rest, "&") ? "strong"
                     : attribute(rest, "W") ? "weak"
                                            : "assign",
        .is_nonatomic = attribute(rest, "N"),
        .is_dynamic = attribute(rest, "D"),
        .has_custom_getter = getter,
        .has_custom_setter = setter && !is_readonly,
    };
}

properties_t members_read_properties(const reader_t *reader, uint64_t address)
{
    list_t list = open_list(reader, address, 0, sizeof(property_t), "a property list");
    properties_t properties = {0};
    for (uint64_t i = 0; i < list.count; i++) {
        property_t property = READ(property_t, list.entries, i * list.entry_size);
        const char *name = members_read_string(reader, ADDRESS(property.name), "a property's name");
        APPEND(properties, describe_property(reader, name,
                                             read_encoding(reader, ADDRESS(property.attributes))));
    }
    return properties;
}

static const char *read_protocol_name(const reader_t *reader, uint64_t address)
{
    const import_t *import = binary_import_at(reader->binary, address);
    if (import) {
        bytes_spend(strlen(import->symbol));
        const char *name = text_after(import->symbol, "_OBJC_PROTOCOL_$_");
        return name ? name : import->symbol;
    }
    bytes_t protocol = binary_bytes_at(reader->binary, address, "a protocol");
    return members_read_string(reader, READ(uint64_t, protocol, offsetof(protocol_t, name)),
                               "a protocol's name");
}

strings_t members_read_protocol_names(const reader_t *reader, uint64_t address)
{
    strings_t names = {0};
    if (!address)
        return names;
    bytes_t list = binary_bytes_at(reader->binary, address, "a protocol list");
    uint64_t count = READ(uint64_t, list, 0);
    for (uint64_t i = 1; i <= count; i++)
        APPEND(names, read_protocol_name(reader, READ(uint64_t, list, i * sizeof(uint64_t))));
    return names;
}
