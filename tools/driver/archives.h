// What -ObjC, -all_load and -force_load mean.
//
// A linker takes a member from an archive only to define a symbol, and a category has none. So for
// -ObjC each member with a class or a category is copied out and named before its archive. The
// other members stay optional, as on a Mac: one may clash with the program, or need a library that
// the link does not have.
//
// A Mac's linker loads a member once, however often its archive is named. So these act on the first
// mention of an archive, and the later ones find nothing more to take.
#pragma once

#include "request.h"

void archives_load_members(request_t *request);
