// Graft's <dispatch/dispatch.h> steps aside for one that comes later in the search path.
// FLAGS: -I%root/runtime/include -I%root/runtime/tests/gnustep/parts/real

#include "check.h"
#include <dispatch/dispatch.h>
#include <dlfcn.h>

int main(void)
{
    CHECK_EQUAL(sizeof(dispatch_once_t), 3);
    CHECK(!dlsym(RTLD_DEFAULT, "dispatch_once") && !dlsym(RTLD_DEFAULT, "dispatch_once_f"));
}
