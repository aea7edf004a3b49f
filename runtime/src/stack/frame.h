// What is known of one place in the code.
#ifndef GRAFT_STACK_FRAME_H
#define GRAFT_STACK_FRAME_H

#include "base/compiler.h"

enum { FRAME_NAME_SIZE = 1024 };

typedef struct {
    uintptr_t instruction; // within the call, or the one that a signal interrupted
    uintptr_t function;    // where that begins; 0 if it has no unwind information
    const char *image;     // its path; NULL in a static program, and outside every image
    uintptr_t header;      // the image's ELF header
    bool image_has_objc;

    char name[FRAME_NAME_SIZE]; // empty until some source has one
    const char *file;           // NULL without debug information
    int line;
} frame_t;

#endif
