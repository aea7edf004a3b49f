// From a path that the user gave to the images that it holds.
#pragma once

#include "model.h"

// Appends the images of a file, or of a bundle's executable. With an `arch`, only that one's.
// A file that was read before, under whatever name, adds nothing.
void file_read(images_t *images, const char *path, const char *arch);

// The same for contents that are in memory, and that outlast the images.
void file_read_contents(images_t *images, const void *data, size_t size, const char *path,
                        const char *arch);
