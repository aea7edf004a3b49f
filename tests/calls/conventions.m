// Call plans agree with the compiler. Each call is intercepted, taken apart, and made again. This
// needs no Foundation, so it runs for every processor.
// FLAGS: -I%root/frameworks/Foundation/src/invocation
// SOURCE: plans.c
// SOURCE: frames.S

#import <complex.h>
#import <objc/NSObject.h>
#import <objc/message.h>
#import <objc/runtime.h>

#import "call_plan.h"
#import "check.h"
#import "type_shape.h"

// clang-format off
typedef struct { char a, b, c; } Chars;
typedef struct { float a, b, c; } Floats;
typedef struct { double a, b; } Point;
typedef struct { Point a, b; } Rect;
typedef struct { double a[5]; } Doubles;
typedef struct { float a[2][2]; } Matrix;
typedef struct { long a, b; } Range;
typedef struct { int a; float b; double c; } IntegerFirst;
typedef struct { double a; int b, c; } FloatFirst;
typedef struct { float a, b; double c; } TwoFloatSizes;
typedef struct { long a[5]; } Large;
typedef struct { unsigned a : 3, b : 29; float c; } Bits;
typedef struct { __int128 a; } Wide;
typedef union { float a; int b; } Either;
typedef union { float a[2]; double b; } EitherFloat;
typedef struct { long double a; } Extended;
// clang-format on
typedef unsigned char UChar;
typedef long double LongDouble;
typedef float complex ComplexFloat;
typedef double complex ComplexDouble;
typedef long double complex ComplexLong;

#define SAME_BYTES(a, b) (memcmp(&(a), &(b), sizeof(a)) == 0) // NOLINT(bugprone-*,cert-*)
#define SAME_VALUE(a, b) ((a) == (b))
#define SAME_MEMBER(one, other) ((one).a == (other).a)

#define TYPES(X) \
    X(char, SAME_VALUE, -3) \
    X(UChar, SAME_VALUE, 200) \
    X(short, SAME_VALUE, -300) \
    X(bool, SAME_VALUE, true) \
    X(int, SAME_VALUE, -70000) \
    X(long, SAME_VALUE, -(1L << 40)) \
    X(float, SAME_VALUE, 1.5F) \
    X(double, SAME_VALUE, 2.25) \
    X(LongDouble, SAME_VALUE, 1.0L / 3) \
    X(ComplexFloat, SAME_VALUE, 1 + 2 * I) \
    X(ComplexDouble, SAME_VALUE, 3 + 4 * I) \
    X(ComplexLong, SAME_VALUE, 5 + 6 * I) \
    X(Chars, SAME_BYTES, {1, 2, 3}) \
    X(Floats, SAME_BYTES, {1, 2, 3}) \
    X(Point, SAME_BYTES, {1, 2}) \
    X(Rect, SAME_BYTES, {{1, 2}, {3, 4}}) \
    X(Doubles, SAME_BYTES, {{1, 2, 3, 4, 5}}) \
    X(Matrix, SAME_BYTES, {{{1, 2}, {3, 4}}}) \
    X(Range, SAME_BYTES, {1, 2}) \
    X(IntegerFirst, SAME_BYTES, {1, 2, 3}) \
    X(FloatFirst, SAME_BYTES, {1, 2, 3}) \
    X(TwoFloatSizes, SAME_BYTES, {1, 2, 3}) \
    X(Large, SAME_BYTES, {{1, 2, 3, 4, 5}}) \
    X(Bits, SAME_BYTES, {1, 2, 3}) \
    X(Either, SAME_BYTES, {1}) \
    X(EitherFloat, SAME_BYTES, {{1, 2}}) \
    X(Extended, SAME_MEMBER, {1.0L / 3}) \
    WIDE_TYPE(X)

// On x86-64, clang has changed its mind about where this goes on the stack.
#ifdef __x86_64__
#  define WIDE_TYPE(X)
#else
#  define WIDE_TYPE(X) X(Wide, SAME_MEMBER, {(__int128)3 << 70})
#endif

// The value comes first, then as the registers run out, and then on the stack.
#define CROWD(T) \
    (T) first i : (char)i d : (double)d second : (T)second j : (long)j r : (Rect)r third \
        : (T)third k : (short)k e : (float)e fourth : (T)fourth fifth : (T)fifth l : (int)l

#define DEFINE_METHOD(T, same, ...) \
    -(T)pass_##T : CROWD(T) \
    { \
        T sample = __VA_ARGS__; \
        CHECK(same(first, sample) && same(second, sample) && same(third, sample)); \
        CHECK(same(fourth, sample) && same(fifth, sample)); \
        CHECK(i == 1 && d == 2 && j == 3 && r.b.b == 4 && k == -5 && e == 6 && l == 7); \
        return sample; \
    }
#define DECLARE_METHOD(T, ...) -(T)pass_##T : CROWD(T);

@interface Worker : NSObject
TYPES(DECLARE_METHOD)
@end

@implementation Worker
TYPES(DEFINE_METHOD)
@end

static Worker *worker;
static bool redirects;

static call_function_t relay(call_frame_t *frame, bool is_stret)
{
    Method method = class_getInstanceMethod([Worker class], (SEL)frame -> integers[is_stret + 1]);
    if (redirects) {
        frame->integers[is_stret] = (uintptr_t)worker;
        return (call_function_t)method_getImplementation(method);
    }
    call_plan_t *plan = call_plan_create(method_getTypeEncoding(method));
    CHECK(plan && call_plan_is_stret(plan) == is_stret);
    _Alignas(16) char buffer[plan->buffer_size];
    call_plan_take_arguments(plan, frame, buffer);
    *(id *)(buffer + plan->values[1].offset) = worker;
    call_plan_invoke(plan, buffer, (call_function_t)method_getImplementation(method));
    call_plan_give_result(plan, frame, buffer);
    free(plan);
    return NULL;
}

call_function_t forward_message(call_frame_t *frame) { return relay(frame, false); }
call_function_t forward_stret_message(call_frame_t *frame) { return relay(frame, true); }

#define CALL(T, same, ...) \
    { \
        T v = __VA_ARGS__; \
        Rect r = {.b.b = 4}; \
        T result = [empty pass_##T:v \
                                 i:1 \
                                 d:2 \
                            second:v \
                                 j:3 \
                                 r:r \
                             third:v \
                                 k:-5 \
                                 e:6 \
                            fourth:v \
                             fifth:v \
                                 l:7]; \
        CHECK(same(result, v)); \
        type_shape_t shape; \
        CHECK(*type_shape_read(@encode(T), &shape) == '\0'); \
        CHECK(shape.size == sizeof(T) && shape.alignment == _Alignof(T)); \
    }

static void call_every_type(Worker *empty) { TYPES(CALL) }

static void read_encodings(void)
{
    call_plan_t *plan =
        call_plan_create("Vv40@?0@\"<P>\"8@?<v@?@\"A\">16r^{S=\"a\"@\"b\"i}24[4i]32");
    const char *types[] = {"Vv", "@?", "@\"<P>\"", "@?", "r^{S=\"a\"@\"b\"i}", "[4i]"};
    CHECK_EQUAL(plan->argument_count, 5);
    for (size_t i = 0; i <= plan->argument_count; i++)
        CHECK_STRING(plan->values[i].type, types[i]);
    CHECK_EQUAL(plan->values[5].size, sizeof(int *));
    free(plan);

    const char *damaged[] = {
        "", "{", "{a=i", "[3i", "@\"a", "@?<v", "x", "b", "v[99999999999999i]"};
    for (size_t i = 0; i < sizeof damaged / sizeof *damaged; i++)
        CHECK(!call_plan_create(damaged[i]));
    char deep[1000] = "";
    CHECK(!call_plan_create(memset(deep, '^', sizeof deep - 1)));
    CHECK(!call_plan_create("v{big=[2000000c]}"));
}

int main(void)
{
#ifdef __x86_64__
    objc_setForwardHandler((void *)call_intercept_message, (void *)call_intercept_stret_message);
#else
    objc_setForwardHandler((void *)call_intercept_message, NULL);
#endif
    worker = [Worker new];
    id empty = [NSObject new];
    call_every_type(empty);
    redirects = true;
    call_every_type(empty);
    read_encodings();
    [empty release];
}
