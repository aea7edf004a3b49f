// What --class does to the images before a command sees them.
#pragma once

#include "model.h"

// Leaves only the class with that name, or that Swift name, and its categories. False if no image
// has either.
bool narrow_to_class(images_t *images, const char *name);
