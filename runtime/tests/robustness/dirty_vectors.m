// A function may return with anything in the vector registers. A first message must put back the
// upper half of a wide argument even when that half is zero, and the processor counts it as unused.
// ONLY: x86_64
// LEVELS: -O2

#import "check.h"
#import <objc/NSObject.h>
#import <objc/message.h>

// In assembly, since a compiler clears the upper halves wherever it sees fit.
__asm__(".pushsection .text\n"
        "leave_dirty:\n"
        "    vxorps %ymm0, %ymm0, %ymm0\n"
        "    vcmpeqps %ymm0, %ymm0, %ymm0\n"
        "    ret\n"
        "upper_half:\n"
        "    vextractf128 $1, %ymm0, %xmm0\n"
        "    vmovq %xmm0, %rax\n"
        "    vzeroupper\n"
        "    ret\n"
        "send_zeros:\n"
        "    vzeroall\n"
        "    jmp *%rdx\n"
        ".popsection");
__attribute__((visibility("hidden"))) void leave_dirty(void), upper_half(void);
__attribute__((visibility("hidden"))) long send_zeros(id receiver, SEL sel, void *messenger);

int main(void)
{
    if (!__builtin_cpu_supports("avx"))
        return 0;
    Class cls = objc_allocateClassPair([NSObject class], "Untidy", 0);
    class_addMethod(object_getClass(cls), @selector(initialize), (IMP)leave_dirty, "v@:");
    class_addMethod(object_getClass(cls), @selector(upperHalf:), (IMP)upper_half, "q@:");
    objc_registerClassPair(cls);
    CHECK_EQUAL(send_zeros(cls, @selector(upperHalf:), (void *)objc_msgSend), 0);
}
