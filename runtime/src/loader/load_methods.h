// +load: called once on each class and category that has one, straight from its own method list.
//
// One thread at a time loads images, under the load lock. A dlopen from inside +load takes that
// lock again, and its image's methods join the batch that is running.
#ifndef GRAFT_LOADER_LOAD_METHODS_H
#define GRAFT_LOADER_LOAD_METHODS_H

#include "image/image.h"

// Returns a value for load_lock_release, to serve as a cleanup.
bool load_lock_take(void);
void load_lock_release(const bool *was_taken);

// In the child of a fork.
void load_lock_reset_after_fork(void);

// The caller holds the load lock.
void load_methods_run(const image_t *image);

#endif
