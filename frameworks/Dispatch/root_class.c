// The classes of src/classes.m need NSObject. The library does not link it, since a program may
// bring its own. A C program may have none, and open Objective-C code only after it has made
// queues; then Graft's is loaded here.

#include <dlfcn.h>
#include <objc/runtime.h>

__attribute__((constructor(101))) static void load_root_class(void)
{
    if (!objc_lookUpClass("NSObject"))
        dlopen("libgraft-nsobject.so.1", RTLD_NOW);
}
