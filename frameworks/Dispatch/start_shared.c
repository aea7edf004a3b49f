// How the shared library starts. Its classes need NSObject, which it does not link, since a program
// may bring its own. A C program may have none, and open Objective-C code only after it has made
// queues; then Graft's is loaded here.

#include <dlfcn.h>
#include <objc/runtime.h>

#include "src/start.h"

__attribute__((constructor)) static void start_with_root_class(void)
{
    if (!objc_lookUpClass("NSObject"))
        dlopen("libgraft-nsobject.so.1", RTLD_NOW);
    dispatch_start();
}

const char dispatch_start_anchor = 0;
