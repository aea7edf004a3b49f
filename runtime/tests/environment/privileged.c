// A setuid or setgid program ignores the variables. This one only claims to be such a program.
// ONLY: unsanitized
// RUN: OBJC_HELP=YES OBJC_PRINT_IMAGES=YES OBJC_DEBUG_DONT_CRASH=YES

#include "check.h"
#include <dlfcn.h>
#include <objc/runtime.h>
#include <sys/auxv.h>

unsigned long getauxval(unsigned long type)
{
    return type == AT_SECURE ? 1 : ((__typeof__(&getauxval))dlsym(RTLD_NEXT, "getauxval"))(type);
}

int main(void) { CHECK_FATAL("Absent", objc_getRequiredClass("Absent")); }
