// Stands in front of Graft's <objc/runtime.h>, and adds GNUstep's calls while Base is compiled.
#include_next <objc/runtime.h>

#ifdef __GNUSTEP_RUNTIME__
#  include "extensions.h"
#endif
