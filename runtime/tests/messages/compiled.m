// Messages as clang compiles them: to an object, to super, and to nil, which gives zero.

#import "classes.h"

typedef struct {
    long first, second;
} integers_t;

typedef struct {
    double items[2];
} pair_t;

typedef struct {
    double items[4];
} quartet_t;

typedef struct {
    long items[9];
} large_t;

typedef float vector_t __attribute__((vector_size(16)));

@interface Base : NSObject
@end

@implementation Base
+ (const char *)name
{
    return class_getName(self);
}
- (long)integer:(long)value
{
    return value;
}
- (integers_t)integers:(integers_t)value
{
    return value;
}
- (pair_t)pair:(pair_t)value
{
    return value;
}
- (quartet_t)quartet:(quartet_t)value
{
    return value;
}
- (vector_t)vector:(vector_t)value
{
    return value;
}
- (large_t)large:(long)value
{
    return (large_t){{value, [8] = value}};
}
- (long double)extended:(long double)value
{
    return value;
}
- (_Complex long double)complex:(_Complex long double)value
{
    return value;
}
@end

@interface Derived : Base
@end

@implementation Derived
+ (const char *)name
{
    return [super name];
}
- (large_t)large:(long)value
{
    return [super large:value + 1];
}
- (long double)extended:(long double)value
{
    return [super extended:value] + 1;
}
@end

@implementation Derived (More)
- (long)integer:(long)value
{
    return [super integer:value] + 1;
}
@end

EMPTY_CLASS(Leaf, Derived)

static void check_results(Derived *object, int scale)
{
    CHECK_EQUAL([object integer:1], 2 * scale);
    integers_t integers = [object integers:(integers_t){3, 4}];
    CHECK(integers.first == 3 * scale && integers.second == 4 * scale);
    pair_t pair = [object pair:(pair_t){{5, 6}}];
    CHECK(pair.items[0] == 5 * scale && pair.items[1] == 6 * scale);
    quartet_t quartet = [object quartet:(quartet_t){{1, 2, 3, 4}}];
    vector_t vector = [object vector:(vector_t){1, 2, 3, 4}];
    for (int i = 0; i < 4; i++)
        CHECK(quartet.items[i] == (i + 1) * scale && vector[i] == (i + 1) * scale);
    CHECK_EQUAL([object large:7].items[8], 8 * scale);

    // On x86-64 these come back on a stack of eight, which one too many or too few would ruin.
    for (int round = 0; round < 10; round++) {
        CHECK([object extended:1.5L] == 2.5L * scale);
        _Complex long double number = [object complex:(_Complex long double){2, 3}];
        CHECK(__real__ number == 2 * scale && __imag__ number == 3 * scale);
    }
}

// The compiler clears a result in memory before a send to nil. The messenger does not.
static void nil_leaves_memory_alone(IMP messenger)
{
    large_t result = {{1, [8] = 9}};
#ifdef __x86_64__
    CHECK(((void *(*)(large_t *, id, SEL))messenger)(&result, nil, @selector(large:)) == &result);
#else
    register large_t *address __asm__("x8") = &result;
    register id receiver __asm__("x0") = nil;
    __asm__ volatile("blr %2"
                     : "+r"(receiver), "+r"(address)
                     : "r"(messenger)
                     : "x1", "x9", "x10", "x16", "x17", "x30", "v0", "v1", "v2", "v3", "cc",
                       "memory");
#endif
    CHECK(result.items[0] == 1 && result.items[8] == 9);
}

// The arguments lie in the registers that the result comes back in.
static void nil_clears_registers(IMP messenger)
{
    integers_t integers = ((integers_t(*)(id, SEL, long))messenger)(nil, @selector(integers:), 1);
    CHECK(integers.first == 0 && integers.second == 0);
    pair_t pair = ((pair_t(*)(id, SEL, pair_t))messenger)(nil, @selector(pair:), (pair_t){{1, 2}});
    CHECK(pair.items[0] == 0 && pair.items[1] == 0);
}

int main(void)
{
    CHECK_STRING([Leaf name], "Leaf");
    check_results([Leaf new], 1);
    check_results(nil, 0);

    nil_clears_registers((IMP)objc_msgSend);
    nil_clears_registers((IMP)dlsym(RTLD_DEFAULT, "objc_msgSend"));
#ifdef __x86_64__
    nil_leaves_memory_alone((IMP)objc_msgSend_stret);
    nil_leaves_memory_alone((IMP)dlsym(RTLD_DEFAULT, "objc_msgSend_stret"));
#else
    nil_leaves_memory_alone((IMP)objc_msgSend);
#endif
}
