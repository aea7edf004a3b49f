// A property declares its accessors, and a second declaration of a selector with other types is an
// error. So within one interface each selector is claimed once, by a property if there is one.
#include "headers/declare.h"

#include <ctype.h>
#include <string.h>

#include "headers/names.h"
#include "support/text.h"
#include "types/spell.h"

typedef struct {
    strings_t *lines;
    scope_t *scope;
    map_t *selectors[SIDES], *property_names[SIDES];
} interface_t;

static bool is_object(const type_t *type)
{
    return type->kind == TYPE_OBJECT || type->kind == TYPE_BLOCK;
}

// ARC demands that a method of the init family return its receiver's kind.
static bool is_false_init(const char *selector, side_t side, const type_t *result)
{
    const char *rest = text_after(selector + strspn(selector, "_"), "init");
    bool is_init = side == INSTANCE_SIDE && rest && !islower((uint8_t)*rest);
    return is_init && (result->kind == TYPE_BUILTIN || (is_object(result) && result->name));
}

static bool is_false_dealloc(const char *selector, side_t side, const type_t *result)
{
    return side == INSTANCE_SIDE && strcmp(selector, "dealloc") == 0 && result->kind != TYPE_VOID;
}

static bool claim_property(interface_t *interface, const property_info_t *property, side_t side)
{
    map_t *selectors = interface->selectors[side];
    const char *getter = property->getter, *setter = property->setter;
    if (!name_is_usable(property->name, NAME_MEMBER) || !name_is_selector(getter, 0) ||
        map_get(selectors, getter))
        return false;
    if (setter && (*setter == ':' || !name_is_selector(setter, 1) || map_get(selectors, setter)))
        return false;
    map_claim(selectors, getter);
    if (setter)
        map_claim(selectors, setter);
    return true;
}

static void declare_property(interface_t *interface, const property_info_t *property, side_t side)
{
    // The file repeats one for each protocol and extension that declares it.
    if (!map_claim(interface->property_names[side], property->name))
        return;
    const type_t *type = scope_translate(interface->scope, property->type, AS_PROPERTY);
    if (!type || is_false_init(property->getter, side, type) ||
        is_false_dealloc(property->getter, side, type) ||
        !claim_property(interface, property, side)) {
        APPEND(*interface->lines, arena_format("// property %s, %s", name_quote(property->name),
                                               name_quote(property->attributes)));
        return;
    }
    strings_t words = {0};
    if (side == CLASS_SIDE)
        APPEND(words, "class");
    if (property->is_nonatomic)
        APPEND(words, "nonatomic");
    if (!property->setter)
        APPEND(words, "readonly");
    // The file says nothing of a read-only property's ownership, unless it is not `assign`.
    if (is_object(type) && (property->setter || strcmp(property->ownership, "assign") != 0))
        APPEND(words, property->ownership);
    if (property->has_custom_getter)
        APPEND(words, arena_format("getter=%s", property->getter));
    if (property->has_custom_setter)
        APPEND(words, arena_format("setter=%s", property->setter));
    const char *attributes = words.count ? arena_format(" (%s)", arena_join(&words, ", ")) : "";
    APPEND(*interface->lines,
           arena_format("@property%s %s;", attributes, spell_type(type, property->name)));
}

// NULL if the selector or a type cannot be written, or they do not agree.
static const char *spell_method(scope_t *scope, const method_info_t *method, side_t side)
{
    const signature_t *signature = &method->type->decoded;
    const type_t *result = scope_translate(scope, signature->result, AS_RESULT);
    if (!result || !name_is_selector(method->name, signature->arguments.count))
        return NULL;
    if (is_false_dealloc(method->name, side, result))
        return NULL;
    strings_t pieces = {0};
    char *rest = arena_copy_text(method->name, strlen(method->name));
    FOR_EACH(argument, signature->arguments) {
        const type_t *type = scope_translate(scope, argument->type, AS_ARGUMENT);
        if (!type)
            return NULL;
        APPEND(pieces, arena_format("%s:(%s)arg%zu", strsep(&rest, ":"), spell_type(type, ""),
                                    pieces.count + 1));
    }
    const char *family = is_false_init(method->name, side, result)
                             ? " __attribute__((objc_method_family(none)))"
                             : "";
    return arena_format("%c (%s)%s%s;", side_sign(side), spell_type(result, ""),
                        pieces.count ? arena_join(&pieces, " ") : method->name, family);
}

static void declare_methods(interface_t *interface, const methods_t methods[SIDES])
{
    for (side_t side = SIDES; side-- > 0;) {
        FOR_EACH(method, methods[side]) {
            if (!map_claim(interface->selectors[side], method->name))
                continue;
            const char *line = spell_method(interface->scope, method, side);
            if (!line)
                line = arena_format("// %c %s, %s", side_sign(side), name_quote(method->name),
                                    name_quote(method->encoding));
            APPEND(*interface->lines, line);
        }
    }
}

// A protocol's property is optional if its getter is.
static void declare_properties(interface_t *interface, const members_t *members,
                               const methods_t optional[SIDES], bool optional_ones)
{
    for (side_t side = SIDES; side-- > 0;) {
        map_t *optional_names = map_create();
        for (size_t i = 0; optional && i < optional[side].count; i++)
            map_claim(optional_names, optional[side].items[i].name);
        FOR_EACH(property, members->properties[side]) {
            if ((map_get(optional_names, property->getter) != NULL) == optional_ones)
                declare_property(interface, property, side);
        }
    }
}

void declare_members(strings_t *lines, scope_t *scope, const members_t *members,
                     const methods_t optional[SIDES])
{
    interface_t interface = {lines, scope, .selectors = {map_create(), map_create()},
                             .property_names = {map_create(), map_create()}};
    declare_properties(&interface, members, optional, false);
    declare_methods(&interface, members->methods);
    if (!optional || optional[INSTANCE_SIDE].count + optional[CLASS_SIDE].count == 0)
        return;
    APPEND(*lines, "@optional");
    declare_properties(&interface, members, optional, true);
    declare_methods(&interface, optional);
}
