// <TargetConditionals.h> describes this machine.

#include "check.h"
#include <TargetConditionals.h>
#include <sys/utsname.h>

int main(void)
{
    struct utsname system;
    CHECK(uname(&system) == 0);
    CHECK_EQUAL(TARGET_OS_LINUX, !strcmp(system.sysname, "Linux"));
    CHECK_EQUAL(TARGET_OS_MAC + TARGET_OS_OSX + TARGET_OS_IPHONE + TARGET_OS_SIMULATOR, 0);
    CHECK_EQUAL(TARGET_CPU_X86_64, !strcmp(system.machine, "x86_64"));
    CHECK_EQUAL(TARGET_CPU_ARM64, !strcmp(system.machine, "aarch64"));
    CHECK_EQUAL(TARGET_RT_64_BIT, sizeof(void *) == 8);
    CHECK_EQUAL(TARGET_RT_LITTLE_ENDIAN, *(char *)&(int){1});
}
