// An older header for loading code by hand. dlopen now does that: an image registers itself.

#include <objc/objc-runtime.h>
