// Finds the files behind -l and -framework, as a Mac's linker would.
#pragma once

#include "request.h"

typedef struct {
    const char *path; // NULL for an argument that is not a file of the link
    bool is_whole;    // It stands after --whole-archive.
} input_t;

// Turns each framework that is named into an input, if a folder of -F has it, or else into one of
// the request's frameworks.
void inputs_resolve_frameworks(request_t *request);

// Adds Name.framework/Name from the folders of -F to the link. False if there is none.
bool inputs_add_framework_folder(request_t *request, const char *name);

// One input for each of the request's arguments. It costs a run of clang to learn the system's
// folders, so unless `searches_system`, a library that lies there has no path.
input_t *inputs_find(const request_t *request, bool searches_system);

// Turns -lNAME into the path of libNAME.dylib, where that is what it finds.
void inputs_resolve_dylibs(request_t *request);
