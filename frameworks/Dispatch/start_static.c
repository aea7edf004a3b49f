// How the static library starts. The program is then one image, whose +load methods run before any
// ordinary constructor, and may use libdispatch. The runtime's load callback precedes them.

#include <objc/runtime.h>

#include "src/start.h"

extern void (*_objc_load_callback)(Class cls, struct objc_category *category);

static void start_before_load_methods(Class cls, struct objc_category *category)
{
    dispatch_start();
}

// The stub's constructor has priority 99.
__attribute__((constructor(98))) static void await_classes(void)
{
    _objc_load_callback = start_before_load_methods;
}

// For a program without classes.
__attribute__((constructor(101))) static void start(void) { dispatch_start(); }

const char dispatch_start_anchor = 0;
