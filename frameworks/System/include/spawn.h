// The real header has a field called __used, which <sys/cdefs.h> makes a macro.
#include <sys/cdefs.h>
#pragma push_macro("__used")
#undef __used
#include_next <spawn.h>
#pragma pop_macro("__used")
