// An older header. The 64-bit runtime has no class Object, but code imports this for the rest.

#include <objc/objc-runtime.h>
#include <stdarg.h>
