// A C declaration is built from the inside out: each pointer, array or block wraps the declarator,
// and the innermost type goes in front. The tree's depth bounds the recursion.
#include "types/spell.h"

#include <inttypes.h>

// `base`, then the declarator, with a space between them where C is written with one.
static const char *declare(const type_t *type, const char *base, const char *declarator)
{
    const char *space = *declarator && *declarator != '[' ? " " : "";
    return arena_format("%s%s%s%s", type->qualifiers, base, space, declarator);
}

static const char *spell_fields(const fields_t *fields, const char *separator)
{
    strings_t spelled = {0};
    FOR_EACH(field, *fields)
        APPEND(spelled, spell_type(field->type, field->name ? field->name : ""));
    return arena_join(&spelled, separator);
}

static const char *spell_object(const type_t *object, const char *declarator)
{
    const char *base = object->name ? object->name : "id";
    if (object->protocols.count)
        base = arena_format("%s<%s>", base, arena_join(&object->protocols, ", "));
    return declare(object, base, object->name ? arena_format("*%s", declarator) : declarator);
}

static const char *spell_block(const type_t *block, const char *declarator)
{
    if (!block->target)
        return declare(block, "id /* block */", declarator);
    const char *arguments = block->fields.count ? spell_fields(&block->fields, ", ") : "void";
    return spell_type(block->target, arena_format("(^%s)(%s)", declarator, arguments));
}

static const char *spell_record(const type_t *record)
{
    const char *keyword = record->kind == TYPE_STRUCT ? "struct" : "union";
    if (record->name)
        return arena_format("%s %s", keyword, record->name);
    if (!record->fields.count)
        return arena_format("%s ?", keyword);
    return arena_format("%s { %s; }", keyword, spell_fields(&record->fields, "; "));
}

static const char *spell_declarator(const type_t *type, const char *name)
{
    switch (type->kind) {
    case TYPE_VOID:
        return declare(type, "void", name);
    case TYPE_NUMBER:
    case TYPE_BUILTIN:
        return declare(type, type->name, name);
    case TYPE_OBJECT:
        return spell_object(type, name);
    case TYPE_BLOCK:
        return spell_block(type, name);
    case TYPE_FUNCTION_POINTER:
        return declare(type, "void /* function */", arena_format("*%s", name));
    case TYPE_POINTER:
        return spell_declarator(
            type->target, arena_format(type->target->kind == TYPE_ARRAY ? "(*%s)" : "*%s", name));
    case TYPE_ARRAY:
        return spell_declarator(type->target, arena_format("%s[%" PRIu64 "]", name, type->count));
    case TYPE_ATOMIC:
        return declare(type, arena_format("_Atomic(%s)", spell_type(type->target, "")), name);
    case TYPE_BIT_FIELD:
        return arena_format(
            "%s : %" PRIu64,
            declare(type, type->count > 32 ? "unsigned long" : "unsigned int", name), type->count);
    case TYPE_STRUCT:
    case TYPE_UNION:
        return declare(type, spell_record(type), name);
    default:
        return declare(type, "?", name);
    }
}

const char *spell_type(const type_t *type, const char *name)
{
    const char *spelled = spell_declarator(type, name);
    return type->passing ? arena_format("%s%s", type->passing, spelled) : spelled;
}

const char *spell_protocols(const strings_t *protocols)
{
    return protocols->count ? arena_format(" <%s>", arena_join(protocols, ", ")) : "";
}
