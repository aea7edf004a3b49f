// Takes the input for a property's attribute string. Looking a name up must agree with the list,
// and the list must survive being written as a string and read again.

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "encoding/attributes.h"
#include "require.h"

static void check_lookup(const char *attributes, const objc_property_attribute_t *list,
                         const char *name)
{
    while (list && list->name && strcmp(list->name, name) != 0)
        list++;
    char *value = attributes_copy_value(attributes, name);
    REQUIRE(list && list->name ? value && strcmp(value, list->value) == 0 : !value);
    free(value);
}

static void check_round_trip(const objc_property_attribute_t *list, unsigned count)
{
    char *written = attributes_copy_string(list, count);
    unsigned count_again;
    objc_property_attribute_t *again = attributes_copy_list(written, &count_again);
    REQUIRE(count_again == count);
    for (unsigned i = 0; i < count; i++) {
        REQUIRE(strcmp(again[i].name, list[i].name) == 0);
        REQUIRE(strcmp(again[i].value, list[i].value) == 0);
    }
    free(again);
    free(written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *attributes = strndup((const char *)data, size);
    unsigned count;
    objc_property_attribute_t *list = attributes_copy_list(attributes, &count);
    REQUIRE(count == 0 ? !list : list && !list[count].name);
    check_lookup(attributes, list, "T");
    if (count > 0)
        check_lookup(attributes, list, list[count - 1].name);
    check_round_trip(list, count);
    free(list);
    free(attributes);
    return 0;
}
