// An older header, from when a class was an open structure. Its functions have moved.

#include <objc/objc-runtime.h>
