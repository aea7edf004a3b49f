#include "narrow.h"

#include <string.h>

// The runtime's name for what may be a Swift name.
static const char *runtime_name(const images_t *images, const char *name)
{
    FOR_EACH(image, *images) {
        FOR_EACH(cls, image->classes) {
            if (cls->swift_name && strcmp(cls->swift_name, name) == 0)
                return cls->name;
        }
    }
    return name;
}

bool narrow_to_class(images_t *images, const char *name)
{
    name = runtime_name(images, name);
    bool found = false;
    FOR_EACH(image, *images) {
        image_t whole = *image;
        image->classes.count = image->categories.count = image->protocols.count = 0;
        FOR_EACH(cls, whole.classes) {
            if (strcmp(cls->name, name) == 0)
                APPEND(image->classes, *cls);
        }
        FOR_EACH(category, whole.categories) {
            if (category->cls.name && strcmp(category->cls.name, name) == 0)
                APPEND(image->categories, *category);
        }
        found |= image->classes.count + image->categories.count > 0;
    }
    return found;
}
