#include "dispatch/detour.h"

#ifdef __x86_64__
#  include <cpuid.h>

enum { NO_XGETBV = -1, STATE_ENABLED = 0, STATE_IN_USE = 1 };

// The operand of xgetbv that tells how wide the vector registers are.
INTERNAL int detour_state_register = NO_XGETBV;

// The stub reads this too.
EXPORTED bool _graft_hasAVX;

void detour_initialize(void)
{
    enum { FEATURES_LEAF = 1, XSAVE_LEAF = 0xd, HAS_STATE_IN_USE = 1 << 2, STATE_YMM = 1 << 2 };
    unsigned eax, ebx, ecx, edx;
    __cpuid(FEATURES_LEAF, eax, ebx, ecx, edx);
    if (!(ecx & bit_OSXSAVE))
        return;
    __asm__("xgetbv" : "=a"(eax), "=d"(edx) : "c"(STATE_ENABLED));
    _graft_hasAVX = eax & STATE_YMM;
    __cpuid_count(XSAVE_LEAF, 1, eax, ebx, ecx, edx);
    detour_state_register = eax & HAS_STATE_IN_USE ? STATE_IN_USE : STATE_ENABLED;
}
#else
#  include <sys/auxv.h>

INTERNAL bool detour_has_sve;

void detour_initialize(void) { detour_has_sve = getauxval(AT_HWCAP) & HWCAP_SVE; }
#endif
