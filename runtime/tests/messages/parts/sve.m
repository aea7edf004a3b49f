#if __ARM_FEATURE_SVE_BITS == 256
#  import "check.h"
#  import <arm_sve.h>
#  import <objc/NSObject.h>

typedef svint32_t lanes_t __attribute__((arm_sve_vector_bits(256)));
typedef svbool_t mask_t __attribute__((arm_sve_vector_bits(256)));

@interface Adder : NSObject
@end

@implementation Adder
+ (void)initialize
{
    __asm__ volatile("mov z8.d, #0\npfalse p0.b\npfalse p4.b" : : : "z8", "p0", "p4");
}
+ (long)sum:(lanes_t)lanes where:(mask_t)mask
{
    return svaddv(mask, lanes);
}
@end

void check_sve(void)
{
    for (int cached = 0; cached < 2; cached++) {
        svint32_t lanes = svindex_s32(1, 1);
        mask_t mask = svwhilelt_b32(0, 7);
        __asm__ volatile("" : "+w"(lanes)); // so it must be kept, and cannot be made again
        CHECK_EQUAL([Adder sum:lanes where:mask], 28);
        CHECK_EQUAL(svaddv(svptrue_b32(), lanes), 36);
    }
}
#endif
