// What a link gets from Graft: the stub, the runtime, the frameworks, and their run paths.
#pragma once

#include "request.h"

// Adds the flags that go before the user's arguments, and those that go after them.
void link_add_flags(const request_t *request, graft_words_t *first, graft_words_t *last);

// The shared library of a framework, or for "objc" of the runtime with its root class. A handle to
// one finds the symbols of all that it needs. Refuses any other name.
const char *link_library_path(const char *name);
