// Reading images: their selectors, classes, protocols and categories become known. No class is
// realized, unless it has a +load to run.
#ifndef GRAFT_LOADER_READ_H
#define GRAFT_LOADER_READ_H

#include "image/image.h"

// Whether the record is of our version, and shows no Objective-C.
bool image_record_is_empty(const image_record_t *record);

// Fatal if the record is of a later version, or the linker dropped its sections. False if the
// image has no Objective-C in it.
bool image_is_worth_reading(image_t *image);

// Takes over a vector of image_t that came together, dependencies first.
void read_images(const vector_t *batch);

#endif
