// FLAGS: -std=c++17 -mavx

#import "signature.h"

typedef float Vector __attribute__((vector_size(32)));

extern "C" void check_avx()
{
    check_many<Vector, Vector>("avx");
    check_many<Several<long, 9>, Vector>("avx, result in memory", STRET);
}
