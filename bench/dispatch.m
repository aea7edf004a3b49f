// Message sends, and exceptions.
#include "harness.h"

// The methods do one addition, so that the total proves that each was called.
@interface Adder : BenchRoot
+ (long)addOne:(long)value;
- (long)addOne:(long)value;
@end

@implementation Adder
+ (long)addOne:(long)value
{
    return value + 1;
}
- (long)addOne:(long)value
{
    return value + 1;
}
@end

@interface Adder (Category)
- (long)addOneInCategory:(long)value;
@end

@implementation Adder (Category)
- (long)addOneInCategory:(long)value
{
    return value + 1;
}
@end

@interface SubAdder : Adder
- (long)sendToSuper:(long)count;
@end

@implementation SubAdder
- (long)addOne:(long)value
{
    return -1;
}

- (long)sendToSuper:(long)count
{
    long total = 0;
    REPEAT_UNROLLED(count, total = [super addOne:total]);
    return total;
}
@end

static Adder *adder;
static SubAdder *sub_adder;

static void make_adders(void)
{
    adder = [[Adder alloc] init];
    sub_adder = [[SubAdder alloc] init];
}

static void send_monomorphic(long count)
{
    Adder *receiver = adder;
    long total = 0;
    REPEAT_UNROLLED(count, total = [receiver addOne:total]);
    CHECK(total == count);
}

static void send_class(long count)
{
    long total = 0;
    REPEAT_UNROLLED(count, total = [Adder addOne:total]);
    CHECK(total == count);
}

static void send_super(long count) { CHECK([sub_adder sendToSuper:count] == count); }

static void send_category(long count)
{
    Adder *receiver = adder;
    long total = 0;
    REPEAT_UNROLLED(count, total = [receiver addOneInCategory:total]);
    CHECK(total == count);
}

@protocol Linked
- (id)next;
@end

// The method returns an object: no other result is zero in every runtime.
static void send_nil(long count)
{
    id receiver = nil;
    REPEAT_UNROLLED(count, OPAQUE(receiver); receiver = [receiver next]);
    CHECK(receiver == nil);
}

// 64 classes, each with its own 64 methods. Both are numbered 00 to 77 in octal.
// The preprocessor does not nest a macro in itself, hence the two enumerators.
// clang-format off
#define METHOD_ROW(X, c, r) \
    X(c, r##0) X(c, r##1) X(c, r##2) X(c, r##3) X(c, r##4) X(c, r##5) X(c, r##6) X(c, r##7)
#define EACH_METHOD(X, c) \
    METHOD_ROW(X, c, 0) METHOD_ROW(X, c, 1) METHOD_ROW(X, c, 2) METHOD_ROW(X, c, 3) \
    METHOD_ROW(X, c, 4) METHOD_ROW(X, c, 5) METHOD_ROW(X, c, 6) METHOD_ROW(X, c, 7)
#define CLASS_ROW(X, r) X(r##0) X(r##1) X(r##2) X(r##3) X(r##4) X(r##5) X(r##6) X(r##7)
#define EACH_CLASS(X) \
    CLASS_ROW(X, 0) CLASS_ROW(X, 1) CLASS_ROW(X, 2) CLASS_ROW(X, 3) \
    CLASS_ROW(X, 4) CLASS_ROW(X, 5) CLASS_ROW(X, 6) CLASS_ROW(X, 7)

enum { GRID_SIDE = 64, GRID_CELLS = GRID_SIDE * GRID_SIDE };

#define DEFINE_METHOD(c, m) - (long)cell##m { return 0##c##m; }
#define DEFINE_CLASS(c) \
    @interface GridRow##c : BenchRoot \
    @end \
    @implementation GridRow##c \
    EACH_METHOD(DEFINE_METHOD, c) \
    @end
EACH_CLASS(DEFINE_CLASS)
// clang-format on

typedef long (*CellMethod)(id, SEL);

static id grid_objects[GRID_SIDE];
static CellMethod grid_methods[GRID_SIDE][GRID_SIDE];

static void make_grid(void)
{
#define MAKE_OBJECT(c) grid_objects[0##c] = [[GridRow##c alloc] init];
    EACH_CLASS(MAKE_OBJECT)
}

static void make_grid_with_methods(void)
{
    make_grid();
    for (int row = 0; row < GRID_SIDE; row++) {
        Class cls = object_getClass(grid_objects[row]);
#define LOOK_UP(c, m) \
    grid_methods[row][0##m] = (CellMethod)class_getMethodImplementation(cls, @selector(cell##m));
        EACH_METHOD(LOOK_UP, )
    }
}

static long grid_total(long count) { return count * (GRID_CELLS - 1) / 2; }

static void send_megamorphic(long count)
{
    long total = 0;
    for (long row = 0; row < count / GRID_SIDE; row++) {
        id receiver = grid_objects[row % GRID_SIDE];
#define SEND(c, m) total += [receiver cell##m];
        EACH_METHOD(SEND, )
    }
    CHECK(total == grid_total(count));
}

// The same calls through a table: what mispredicted branches alone cost.
static void call_megamorphic(long count)
{
    long total = 0;
    for (long row = 0; row < count / GRID_SIDE; row++) {
        CellMethod *methods = grid_methods[row % GRID_SIDE];
#define CALL(c, m) total += methods[0##m](nil, NULL);
        EACH_METHOD(CALL, )
    }
    CHECK(total == grid_total(count));
}

__attribute__((noinline)) static void throw_object(id object) { @throw object; }

static void throw_catch(long count)
{
    long caught = 0;
    for (long i = 0; i < count; i++) {
        @try {
            throw_object(sub_adder);
        } @catch (Adder *exception) {
            caught += exception == sub_adder;
        }
    }
    CHECK(caught == count);
}

const Case dispatch_cases[] = {
    {.name = "floor_megamorphic_call",
     .setup = make_grid_with_methods,
     .run = call_megamorphic,
     .min_count = GRID_CELLS},
    {.name = "send_monomorphic", .setup = make_adders, .run = send_monomorphic},
    {.name = "send_class", .run = send_class},
    {.name = "send_super", .setup = make_adders, .run = send_super},
    {.name = "send_nil", .run = send_nil},
    {.name = "send_category", .setup = make_adders, .run = send_category},
    {.name = "send_megamorphic",
     .setup = make_grid,
     .run = send_megamorphic,
     .min_count = GRID_CELLS},
    {.name = "throw_catch", .setup = make_adders, .run = throw_catch},
    {0},
};
