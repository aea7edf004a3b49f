// AVX and AVX-512 arguments keep their upper parts on every path, where the processor has them.
// A message to nil clears all of a result.
// ONLY: x86_64
// SOURCE: paths.m
// SOURCE: avx.mm
// SOURCE: avx512.mm

void check_avx(void), check_avx512(void);

int main(void)
{
    if (__builtin_cpu_supports("avx"))
        check_avx();
    if (__builtin_cpu_supports("avx512f"))
        check_avx512();
}
