// Working out which of the given images share a process, and in which order they load. The order
// decides which category wins.
#pragma once

#include "model.h"

typedef struct {
    const image_t *image;
    size_t position; // in the process's order
    bool at_startup; // the program needs it; otherwise it is taken for a plug-in
    bool *needs;     // by position: whether it needs that image, directly or not
} loaded_t;

// First to load, first in the list. No process is empty.
typedef LIST(loaded_t) process_t;
typedef LIST(process_t) processes_t;

// Each program makes a process, with the libraries that it needs. Libraries that no program needs
// follow in each, in the order given. Images for different platforms never meet.
processes_t process_find_all(const images_t *images);

// Whether linking settles that `later` loads after `earlier`. If not, the order was assumed.
bool process_order_is_certain(const loaded_t *earlier, const loaded_t *later);
