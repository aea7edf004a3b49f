// FLAGS: -std=c++17 -mavx512f

#import "signature.h"

typedef float Vector __attribute__((vector_size(64)));

extern "C" void check_avx512()
{
    check_many<Vector, Vector>("avx512");
    check_many<Several<long, 9>, Vector>("avx512, result in memory", STRET);
}
