// FLAGS: -std=c++17 -mavx

#import "check.h"
#import "signature.h"
#import <objc/message.h>

typedef float Vector __attribute__((vector_size(32)));

extern "C" void check_avx()
{
    check_many<Vector, Vector>("avx");
    check_many<Several<long, 9>, Vector>("avx, result in memory", STRET);

    Vector ones = (Vector){} + 1;
    Vector result = ((Vector(*)(id, SEL, Vector))objc_msgSend)(nil, NULL, ones);
    for (int lane = 0; lane < 8; lane++)
        CHECK(result[lane] == 0);
}
