// Items are divided at every comma, even one inside a C++ type, as on a Mac. An item's name is its
// first character, or a longer string in double quotes, and the rest is its value.
#include "encoding/attributes.h"

#include <stdbool.h>
#include <string.h>

#include "base/memory.h"

typedef struct {
    const char *name, *value;
    size_t name_length, value_length;
} item_t;

// Takes the next item that is not empty, and moves the cursor past it. False at the end.
static bool next_item(const char **cursor, item_t *item)
{
    const char *start = *cursor + strspn(*cursor, ",");
    const char *end = start + strcspn(start, ",");
    if (start == end)
        return false;
    if (*start == '"') {
        item->name = start + 1;
        item->name_length = strcspn(item->name, "\",");
        item->value = item->name + item->name_length;
        item->value += item->value < end; // the closing quote, which may be missing
    } else {
        item->name = start;
        item->name_length = 1;
        item->value = start + 1;
    }
    item->value_length = (size_t)(end - item->value);
    *cursor = end;
    return true;
}

// Writes a terminated copy of `text` at `*space`, and moves `*space` past it.
static const char *place_text(char **space, const char *text, size_t length)
{
    char *copy = *space;
    memcpy(copy, text, length);
    copy[length] = '\0';
    *space += length + 1;
    return copy;
}

objc_property_attribute_t *attributes_copy_list(const char *attributes, unsigned *count)
{
    size_t items = 0, text_size = 0;
    item_t item;
    for (const char *cursor = attributes; cursor && next_item(&cursor, &item); items++)
        text_size += item.name_length + 1 + item.value_length + 1;
    if (count)
        *count = (unsigned)items;
    if (items == 0)
        return NULL;

    objc_property_attribute_t *list = memory_allocate((items + 1) * sizeof *list + text_size);
    objc_property_attribute_t *entry = list;
    char *space = (char *)&list[items + 1];
    for (; next_item(&attributes, &item); entry++) {
        entry->name = place_text(&space, item.name, item.name_length);
        entry->value = place_text(&space, item.value, item.value_length);
    }
    *entry = (objc_property_attribute_t){NULL, NULL};
    return list;
}

char *attributes_copy_value(const char *attributes, const char *name)
{
    if (!attributes || !name)
        return NULL;
    size_t name_length = strlen(name);
    for (item_t item; next_item(&attributes, &item);) {
        if (item.name_length == name_length && memcmp(item.name, name, name_length) == 0)
            return memory_copy_text(item.value, item.value_length);
    }
    return NULL;
}

static bool is_written(const objc_property_attribute_t *attribute)
{
    return attribute->name && attribute->value;
}

char *attributes_copy_string(const objc_property_attribute_t *list, unsigned count)
{
    if (!list)
        count = 0;
    size_t size = 1;
    for (unsigned i = 0; i < count; i++) {
        if (is_written(&list[i]))
            size += strlen(",\"\"") + strlen(list[i].name) + strlen(list[i].value);
    }

    char *string = memory_allocate(size);
    char *end = string;
    *end = '\0';
    for (unsigned i = 0; i < count; i++) {
        if (!is_written(&list[i]))
            continue;
        const char *quote = strlen(list[i].name) == 1 ? "" : "\"";
        end = stpcpy(end, end == string ? "" : ",");
        end = stpcpy(stpcpy(stpcpy(end, quote), list[i].name), quote);
        end = stpcpy(end, list[i].value);
    }
    return string;
}
