// Finding the images that the dynamic loader has mapped.
//
// Constructors run one image at a time, but a Mac reads every image of a launch, or of a dlopen,
// before any +load. So the first constructor finds the others by their ELF notes.
#ifndef GRAFT_LOADER_DISCOVER_H
#define GRAFT_LOADER_DISCOVER_H

#include "image/image.h"

// Appends a new image_t for `record`, and for each other record that came with it. They are in a
// Mac's order: dependencies first, then as on the link line. Some may have been found before.
//
// It looks at the objects that are new since the last call. If `record` is in none of them, it
// finds nothing; or with `must_find`, it looks at all.
void discover_images(const image_record_t *record, bool must_find, vector_t *found);

#endif
