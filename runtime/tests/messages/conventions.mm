// Every kind of argument and result survives every path: a miss with +initialize, a hit, a
// resolver, a forwarding target and the handler, each also by way of super.
// FLAGS: -std=c++17
// SOURCE: paths.m

#import "parts/signature.h"

#include <stdarg.h>

typedef float Vector __attribute__((vector_size(16)));
using Large = Several<long, 9>;

struct Mixed {
    long integer;
    double real;
};

template <class Result> static void check_result(const char *name, messenger_kind_t kind)
{
    check_signature<Result, char, float, short, double, int, Vector, long, Mixed, long double,
                    Large, Several<float, 3>, void *, Several<double, 4>, Several<long, 2>, double>(
        name, kind);
}

enum { VARIADIC_PAIRS = 10 };

static long variadic_method(id self, SEL _cmd, ...)
{
    arrived(self, _cmd);
    va_list arguments;
    va_start(arguments, _cmd);
    for (int i = 0; i < VARIADIC_PAIRS; i++) {
        check_value(va_arg(arguments, int) == i, 3 + 2 * i);
        check_value(va_arg(arguments, double) == i + 0.5, 4 + 2 * i);
    }
    va_end(arguments);
    return 7;
}

static void variadic_call(IMP function, void *first, void *second)
{
    auto typed = (long (*)(void *, void *, ...))function;
    long result = typed(first, second, 0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7,
                        7.5, 8, 8.5, 9, 9.5);
    check_value(result == 7, 0);
}

#ifdef __x86_64__
// A variadic call says in %al how many vector registers it uses. This passes that on as an
// argument.
extern "C" long count_vectors(id self, SEL _cmd, long count)
{
    arrived(self, _cmd);
    return count;
}

__attribute__((naked)) static void counting_method()
{
    __asm__("movzbl %al, %edx; jmp count_vectors");
}

static void counting_call(IMP function, void *first, void *second)
{
    check_value(((long (*)(void *, void *, ...))function)(first, second, 1.0, 2.0, 3.0) == 3, 0);
}
#endif

int main()
{
    check_many<long, long>("integers");
    check_many<double, double>("doubles");
    check_many<Vector, Vector>("vectors");
    check_many<Large, long>("integers, result in memory", STRET);
    check_many<Large, Vector>("vectors, result in memory", STRET);

    check_result<char>("char", PLAIN);
    check_result<float>("float", PLAIN);
    check_result<__int128>("two integers", PLAIN);
    check_result<Mixed>("an integer and a double", PLAIN);
    check_result<Several<double, 2>>("two doubles", PLAIN);
    check_result<Several<double, 4>>("four doubles", STRET);
    check_result<Large>("nine integers", STRET);
    check_result<long double>("long double", FPRET);
    check_result<_Complex long double>("complex long double", FP2RET);

    check_every_path({"variadic", PLAIN, (IMP)variadic_method, variadic_call});
#ifdef __x86_64__
    check_every_path({"vector count", PLAIN, (IMP)counting_method, counting_call});
#endif
}
