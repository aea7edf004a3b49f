// A struct's fields are spread over the encodings that mention it: some leave out their names, and
// some the fields themselves. So the best description of each is gathered first. One that is still
// incomplete stays opaque, and so does any that holds it.
#include "headers/scope.h"

#include <string.h>
#include <sys/param.h>

#include "headers/names.h"
#include "support/order.h"
#include "support/text.h"
#include "types/spell.h"

// Sizes are bounded from above, only to keep an array within what the compiler takes.
#define LARGEST_SCALAR 32
#define LARGEST_SIZE (1ULL << 48)

typedef struct {
    const type_t *best;
    const char *tag;
    node_t *node;
    uint64_t size; // 0 until it is defined
} record_t;

typedef struct {
    map_t *renamed; // from the file's name to the header's
    map_t *taken;
    strings_t declared;
} namespace_t;

struct scope_t {
    namespace_t classes, protocols;
    map_t *records_by_key, *tags;
    LIST(record_t *) records;
    strings_t definitions; // lines
};

static bool is_record(const type_t *type)
{
    return type->kind == TYPE_STRUCT || type->kind == TYPE_UNION;
}

static const char *keyword(const record_t *record)
{
    return record->best->kind == TYPE_STRUCT ? "struct" : "union";
}

// An ivar's type as a method's encoding would give it: with no names of fields or classes.
static const type_t *without_names(const type_t *type)
{
    type_t *bare = NEW(type_t);
    *bare = (type_t){.kind = type->kind, .qualifiers = "", .count = type->count};
    bare->name = type->kind == TYPE_OBJECT ? NULL : type->name;
    bare->target = type->target ? without_names(type->target) : NULL;
    FOR_EACH(field, type->fields)
        APPEND(bare->fields, {.type = without_names(field->type)});
    return bare;
}

// One without a tag is known by its fields. Where those have no names either, it is taken for the
// first of that shape, so that a property and its ivar agree.
static record_t *record_for(scope_t *scope, const type_t *type)
{
    type_t plain = *type;
    plain.qualifiers = "";
    plain.passing = NULL;
    const char *key = spell_type(&plain, "");
    record_t *record = map_get(scope->records_by_key, key);
    if (record)
        return record;
    const char *tag = type->name ? type->name : arena_format("anonymous%zu", scope->records.count);
    record = NEW(record_t);
    *record = (record_t){.best = type,
                         .tag = name_claim(scope->tags, tag, NAME_GLOBAL),
                         .node = order_create_node(record)};
    map_add(scope->records_by_key, key, record);
    if (!type->name)
        map_add(scope->records_by_key, spell_type(without_names(type), ""), record);
    APPEND(scope->records, record);
    return record;
}

static int detail(const type_t *record)
{
    return record->fields.count == 0 ? 0 : record->fields.items[0].name ? 2 : 1;
}

static void gather_type(scope_t *scope, const type_t *type)
{
    if (is_record(type)) {
        record_t *record = record_for(scope, type);
        if (detail(type) > detail(record->best))
            record->best = type;
    }
    if (type->target)
        gather_type(scope, type->target);
    FOR_EACH(field, type->fields)
        gather_type(scope, field->type);
}

static void gather_methods(scope_t *scope, const methods_t *methods)
{
    FOR_EACH(method, *methods) {
        gather_type(scope, method->type->decoded.result);
        FOR_EACH(argument, method->type->decoded.arguments)
            gather_type(scope, argument->type);
    }
}

static void gather_members(scope_t *scope, const members_t *members)
{
    for (side_t side = 0; side < SIDES; side++) {
        FOR_EACH(property, members->properties[side])
            gather_type(scope, property->type);
        gather_methods(scope, &members->methods[side]);
    }
}

static void gather_image(scope_t *scope, const image_t *image)
{
    FOR_EACH(cls, image->classes) {
        FOR_EACH(ivar, cls->ivars)
            gather_type(scope, ivar->type);
    }
    FOR_EACH(cls, image->classes)
        gather_members(scope, &cls->members);
    FOR_EACH(category, image->categories)
        gather_members(scope, &category->members);
    FOR_EACH(protocol, image->protocols) {
        gather_members(scope, &protocol->members);
        for (side_t side = 0; side < SIDES; side++)
            gather_methods(scope, &protocol->optional_methods[side]);
    }
}

// 0 for a type that is incomplete, or too large.
static uint64_t size_of(scope_t *scope, const type_t *type)
{
    if (is_record(type))
        return record_for(scope, type)->size;
    if (type->kind == TYPE_ATOMIC)
        return size_of(scope, type->target);
    if (type->kind != TYPE_ARRAY)
        return type->kind == TYPE_VOID || type->kind == TYPE_UNKNOWN ? 0 : LARGEST_SCALAR;
    uint64_t element = size_of(scope, type->target), count = MAX(type->count, 1);
    return element <= LARGEST_SIZE / count ? element * count : 0;
}

static void define(scope_t *scope, record_t *record)
{
    strings_t lines = {0};
    APPEND(lines, arena_format("%s %s {", keyword(record), record->tag));
    map_t *names = map_create();
    uint64_t size = 0;
    FOR_EACH(field, record->best->fields) {
        const char *name = field->name && *field->name
                               ? field->name
                               : arena_format("field%td", field - record->best->fields.items);
        if (field->type->kind == TYPE_BIT_FIELD && field->type->count == 0) {
            APPEND(lines, "    unsigned int : 0;");
            continue;
        }
        const type_t *type = scope_translate(scope, field->type, AS_FIELD);
        size += size_of(scope, field->type);
        if (!type || size > LARGEST_SIZE)
            return;
        APPEND(lines,
               arena_format("    %s;", spell_type(type, name_claim(names, name, NAME_MEMBER))));
    }
    record->size = size;
    if (size == 0)
        return;
    APPEND(scope->definitions, "");
    FOR_EACH(line, lines)
        APPEND(scope->definitions, *line);
    APPEND(scope->definitions, "};");
}

static void define_records(scope_t *scope)
{
    FOR_EACH(record, scope->records) {
        FOR_EACH(field, (*record)->best->fields) {
            const type_t *held = field->type;
            while (held->kind == TYPE_ARRAY || held->kind == TYPE_ATOMIC)
                held = held->target;
            if (is_record(held))
                APPEND((*record)->node->needs, record_for(scope, held)->node);
        }
    }
    nodes_t order = {0};
    FOR_EACH(record, scope->records)
        order_place(&order, (*record)->node);
    FOR_EACH(node, order)
        define(scope, (record_t *)(*node)->value);
}

scope_t *scope_create(const image_t *image)
{
    scope_t *scope = NEW(scope_t);
    *scope = (scope_t){.classes = {.renamed = map_create(), .taken = map_create()},
                       .protocols = {.renamed = map_create(), .taken = map_create()},
                       .records_by_key = map_create(),
                       .tags = map_create()};
    gather_image(scope, image);
    define_records(scope);
    return scope;
}

static const char *declare_anew(namespace_t *space, const char *name)
{
    const char *usable = name_claim(space->taken, name, NAME_GLOBAL);
    map_add(space->renamed, name, usable);
    APPEND(space->declared, usable);
    return usable;
}

static const char *declare(namespace_t *space, const char *name)
{
    const char *usable = map_get(space->renamed, name);
    return usable ? usable : declare_anew(space, name);
}

const char *scope_class(scope_t *scope, const char *name) { return declare(&scope->classes, name); }

const char *scope_protocol(scope_t *scope, const char *name)
{
    return declare(&scope->protocols, name);
}

const char *scope_another_class(scope_t *scope, const char *name)
{
    return declare_anew(&scope->classes, name);
}

// Only an ivar, a property and a method's own parts get their ownership from ARC unasked.
static const type_t *translate_object(scope_t *scope, type_t *object, place_t place)
{
    strings_t protocols = {0};
    FOR_EACH(protocol, object->protocols)
        APPEND(protocols, scope_protocol(scope, *protocol));
    object->protocols = protocols;
    object->name = object->name ? scope_class(scope, object->name) : NULL;
    if (place >= AS_FIELD)
        object->qualifiers = arena_format("%s__unsafe_unretained ", object->qualifiers);
    return object;
}

// A signature that cannot be had is left out.
static const type_t *translate_block(scope_t *scope, type_t *block, place_t place)
{
    fields_t arguments = {0};
    const type_t *result =
        block->target && place < AS_FIELD ? scope_translate(scope, block->target, AS_RESULT) : NULL;
    FOR_EACH(argument, block->fields) {
        APPEND(arguments, {.type = scope_translate(scope, argument->type, AS_ARGUMENT)});
        result = arguments.items[arguments.count - 1].type ? result : NULL;
    }
    block->target = result;
    block->fields = arguments;
    return result ? block : translate_object(scope, block, place);
}

// An argument such as `NSError **` stays as it is: ARC makes it __autoreleasing.
static const type_t *translate_pointer(scope_t *scope, type_t *pointer, place_t place)
{
    static const type_t void_type = {.kind = TYPE_VOID, .qualifiers = ""};
    bool writes_back = place == AS_ARGUMENT && pointer->target->kind == TYPE_OBJECT;
    const type_t *target =
        scope_translate(scope, pointer->target, writes_back ? AS_ARGUMENT : AS_TARGET);
    pointer->target = target ? target : &void_type;
    return pointer;
}

const type_t *scope_translate(scope_t *scope, const type_t *type, place_t place)
{
    bool is_stored = place == AS_IVAR || place == AS_FIELD;
    if ((is_stored || type->kind == TYPE_ARRAY) && size_of(scope, type) == 0)
        return NULL;
    type_t *copy = NEW(type_t);
    *copy = *type;
    copy->passing = place == AS_RESULT || place == AS_ARGUMENT ? type->passing : NULL;
    switch (type->kind) {
    case TYPE_UNKNOWN:
        return NULL;
    case TYPE_VOID:
        return place == AS_RESULT || place == AS_TARGET ? copy : NULL;
    case TYPE_OBJECT:
        return translate_object(scope, copy, place);
    case TYPE_BUILTIN:
        if (place == AS_FIELD && strcmp(type->name, "Class") == 0)
            copy->qualifiers = arena_format("%s__unsafe_unretained ", type->qualifiers);
        return copy;
    case TYPE_BLOCK:
        return translate_block(scope, copy, place);
    case TYPE_POINTER:
        return translate_pointer(scope, copy, place);
    case TYPE_ARRAY:
        if (place == AS_RESULT || place == AS_PROPERTY)
            return NULL;
        copy->target = scope_translate(scope, type->target, AS_FIELD);
        return copy->target && copy->target->kind != TYPE_BIT_FIELD ? copy : NULL;
    case TYPE_ATOMIC: // of a plain number; any other type has rules of its own, and goes without
        if (type->target->kind == TYPE_NUMBER && !*type->target->qualifiers)
            return copy;
        return scope_translate(scope, type->target, place);
    case TYPE_BIT_FIELD:
        return is_stored && type->count > 0 && type->count <= 64 ? copy : NULL;
    case TYPE_STRUCT:
    case TYPE_UNION:
        copy->name = record_for(scope, type)->tag;
        return copy;
    default:
        return copy;
    }
}

static void write_declarations(FILE *out, const char *keyword, const strings_t *names)
{
    if (names->count > 0)
        text_blank_line(out);
    FOR_EACH(name, *names)
        text_line(out, "%s %s;", keyword, *name);
}

void scope_write(const scope_t *scope, FILE *out)
{
    write_declarations(out, "@class", &scope->classes.declared);
    write_declarations(out, "@protocol", &scope->protocols.declared);
    if (scope->records.count > 0)
        text_blank_line(out);
    FOR_EACH(record, scope->records)
        text_line(out, "%s %s;", keyword(*record), (*record)->tag);
    FOR_EACH(line, scope->definitions)
        text_line(out, "%s", *line);
}
