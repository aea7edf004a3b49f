// Finding the images that the dynamic loader has mapped.
//
// Constructors run one image at a time, but a Mac reads every image of a launch, or of a dlopen,
// before any +load. So the first constructor finds the others by their ELF notes.
#ifndef GRAFT_LOADER_DISCOVER_H
#define GRAFT_LOADER_DISCOVER_H

#include "image/image.h"

// Appends a new image_t for `record`, and for each other record that came with it and that
// `is_known` denies. They are in a Mac's order: dependencies first, then as on the link line.
void discover_images(const image_record_t *record, bool (*is_known)(const image_record_t *),
                     vector_t *found);

#endif
