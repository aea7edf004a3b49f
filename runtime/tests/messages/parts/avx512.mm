// FLAGS: -std=c++17 -mavx512f

#import "check.h"
#import "signature.h"
#import <objc/message.h>

typedef float Vector __attribute__((vector_size(64)));

extern "C" void check_avx512()
{
    check_many<Vector, Vector>("avx512");
    check_many<Several<long, 9>, Vector>("avx512, result in memory", STRET);

    Vector ones = (Vector){} + 1;
    Vector result = ((Vector(*)(id, SEL, Vector))objc_msgSend)(nil, NULL, ones);
    for (int lane = 0; lane < 16; lane++)
        CHECK(result[lane] == 0);
}
