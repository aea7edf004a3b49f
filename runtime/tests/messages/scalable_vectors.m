// A fixed-length SVE argument survives a cache miss, and so do the vectors that its caller keeps.
// ONLY: aarch64
// SOURCE: sve.m -march=armv8.2-a+sve -msve-vector-bits=256
// LEVELS: -O1

#import <sys/auxv.h>
#import <sys/prctl.h>

void check_sve(void);

int main(void)
{
    if (getauxval(AT_HWCAP) & HWCAP_SVE && (prctl(PR_SVE_SET_VL, 32) & PR_SVE_VL_LEN_MASK) == 32)
        check_sve();
}
