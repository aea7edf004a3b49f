// Names a frame from the method lists, which even a stripped program keeps.
#ifndef GRAFT_STACK_METHOD_NAMES_H
#define GRAFT_STACK_METHOD_NAMES_H

#include "stack/frame.h"

// Gives the frame the name of a method that has its function as the IMP, if any has.
void method_names_find_locked(frame_t *frame);

#endif
