// Block methods work where no mapping may gain execution, and where each call through a pointer
// first reads the bytes before its target, as -fsanitize=function does from clang 17 on.
// LEVELS: -O1

#import "classes.h"
#import <sys/prctl.h>

enum { SET_MDWE = 65, REFUSE_EXEC_GAIN = 1, MANY = 5000 };

int main(void)
{
    prctl(SET_MDWE, (long)REFUSE_EXEC_GAIN, 0L, 0L, 0L); // before Linux 6.3, it is refused
    for (int i = 0; i < MANY; i++) {
        IMP imp = imp_implementationWithBlock(^(id self) {
            return i;
        });
        CHECK(((const volatile uint32_t *)imp)[-2] != 0xc105cafe); // the sanitizer's signature
        CHECK_EQUAL(((int (*)(id, SEL))imp)(nil, NULL), i);
    }
}
