// +load: called once on each class and category that has one, straight from its own method list.
//
// The methods of an image that a +load opens join the batch that is running.
#ifndef GRAFT_LOADER_LOAD_METHODS_H
#define GRAFT_LOADER_LOAD_METHODS_H

#include "image/image.h"

// The caller holds the load lock.
void load_methods_run(const image_t *image);

#endif
