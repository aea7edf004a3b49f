// To import a module is to link it. clang writes what the module's map asks for into the object
// file, as it does on a Mac, but no ELF linker reads that. So the driver does.
#pragma once

#include "request.h"

// `compile` is the start of a command that would compile the request's sources.
void autolink_add_imports(request_t *request, const graft_words_t *compile);
