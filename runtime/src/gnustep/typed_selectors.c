// Signatures for selectors. GNUstep's own ABI records one at each call site; Apple's does not, so
// we gather those of the methods that the loaded images define or declare.
//
// Nothing is done for a selector until it is asked about. Its answer is then kept, and only images
// that load later are searched again. No class is realized. runtime_lock guards it all.

#include <gnustep/objc/extensions.h>
#include <string.h>

#include "base/lock.h"
#include "base/memory.h"
#include "class/class.h"
#include "encoding/method_types.h"
#include "encoding/type.h"
#include "image/image.h"

typedef struct {
    const char *name;
    vector_t signatures;
    uint32_t images_searched;
} typed_selector_t;

static table_t typed_selectors;

static encoding_span_t next_bare_type(const char **cursor)
{
    *cursor = encoding_skip_qualifiers(*cursor);
    encoding_span_t type = encoding_next_type(cursor);
    if (*type.start == _C_ID)
        type.length = 1;
    return type;
}

static bool signatures_match(const char *left, const char *right)
{
    while (*left && *right) {
        encoding_span_t one = next_bare_type(&left);
        encoding_span_t other = next_bare_type(&right);
        if (one.length != other.length || memcmp(one.start, other.start, one.length) != 0)
            return false;
    }
    return *left == *right;
}

static bool is_new(const typed_selector_t *typed, const char *types)
{
    if (!types || !*types)
        return false;
    for (uint32_t i = 0; i < typed->signatures.count; i++)
        if (signatures_match(typed->signatures.items[i], types))
            return false;
    return true;
}

// A list that is not yet prepared holds plain strings, so names are compared as text.
static void search_list(typed_selector_t *typed, const method_list_t *list)
{
    for (uint32_t i = 0; list && i < list->count; i++) {
        const method_t *method = &list->methods[i];
        if (strcmp((const char *)method->name, typed->name) == 0 && is_new(typed, method->types))
            vector_append(&typed->signatures, method->types);
    }
}

static void search_image(typed_selector_t *typed, const image_t *image)
{
    FOR_EACH_ITEM(cls, image, classlist) {
        search_list(typed, class_ro(*cls)->base_methods);
        search_list(typed, class_ro((*cls)->isa)->base_methods);
    }
    FOR_EACH_ITEM(category, image, catlist) {
        search_list(typed, (*category)->instance_methods);
        search_list(typed, (*category)->class_methods);
    }
    FOR_EACH_ITEM(protocol, image, protolist) {
        for (size_t kind = 0; kind < COUNT_OF((*protocol)->methods); kind++)
            search_list(typed, (*protocol)->methods[kind]);
    }
}

static typed_selector_t *typed_selector_locked(SEL selector)
{
    lock_assert_held(&runtime_lock);
    table_entry_t *entry = table_insert(&typed_selectors, (uintptr_t)selector);
    if (!entry->value)
        entry->value = (uintptr_t)memory_allocate_zeroed(1, sizeof(typed_selector_t));
    typed_selector_t *typed = (typed_selector_t *)entry->value;
    typed->name = sel_getName(selector);
    while (typed->images_searched < images.count)
        search_image(typed, images.items[typed->images_searched++]);
    return typed;
}

static unsigned copy_signatures(SEL selector, const char **types, unsigned capacity)
{
    if (!selector)
        return 0;
    MUTEX_SCOPE(&runtime_lock);
    const vector_t *signatures = &typed_selector_locked(selector)->signatures;
    for (unsigned i = 0; i < capacity && i < signatures->count; i++)
        types[i] = signatures->items[i];
    return signatures->count;
}

SEL sel_registerTypedName_np(const char *name, const char *types)
{
    SEL selector = sel_registerName(name);
    if (!selector || !types)
        return selector;
    MUTEX_SCOPE(&runtime_lock);
    typed_selector_t *typed = typed_selector_locked(selector);
    if (is_new(typed, types))
        vector_append(&typed->signatures, memory_copy_string(types));
    return selector;
}

const char *sel_getType_np(SEL selector)
{
    const char *types = NULL;
    return copy_signatures(selector, &types, 1) == 1 ? types : NULL;
}

unsigned sel_copyTypes_np(const char *name, const char **types, unsigned capacity)
{
    return copy_signatures(sel_registerName(name), types, capacity);
}
