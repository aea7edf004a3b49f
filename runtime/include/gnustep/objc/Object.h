// Base's configure script includes this header. Apple's 64-bit runtime has no class Object, and
// the script needs none.
#include <objc/runtime.h>
