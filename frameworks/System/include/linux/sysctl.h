// The real header has a field called __unused, which <sys/cdefs.h> makes a macro.
#include <sys/cdefs.h>
#pragma push_macro("__unused")
#undef __unused
#include_next <linux/sysctl.h>
#pragma pop_macro("__unused")
