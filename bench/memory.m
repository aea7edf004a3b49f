// Reference counts, weak references, associated objects, properties, locks and blocks.
#include "harness.h"

static long deallocations;

// 16 bytes, with the root class's own -init and -dealloc.
@interface Plain : BenchRoot {
  @public
    long field;
}
@end

@implementation Plain
@end

// An immutable value, whose copy is itself. Its death can be observed.
@interface Value : BenchRoot
@end

@implementation Value
- (id)copy
{
    return RETAIN(self);
}
- (id)copyWithZone:(void *)zone
{
    return RETAIN(self);
}

- (void)dealloc
{
    deallocations++;
    [super dealloc];
}
@end

@interface Holder : BenchRoot {
  @public
    id copied, shared;
}
@property (nonatomic, copy) id copied;
@property (retain) id shared;
@end

@implementation Holder
@synthesize copied, shared;
@end

// One for each thread.
typedef struct {
    Holder *holder;
    id values[2];
    id weak;
} __attribute__((aligned(128))) Fixture;

static Fixture fixtures[2];

static void make_fixtures(void)
{
    for (Fixture *f = fixtures; f < fixtures + 2; f++) {
        f->holder = [[Holder alloc] init];
        f->values[0] = [[Value alloc] init];
        f->values[1] = [[Value alloc] init];
        // Never freed: these keep the two threads' objects off each other's cache lines.
        for (int i = 0; i < 37; i++)
            [[Value alloc] init];
    }
}

// The values must have survived the run, and must die with their last reference.
static void verify_balanced(void)
{
    CHECK(deallocations == 0);
    for (Fixture *f = fixtures; f < fixtures + 2; f++) {
        f->holder.copied = nil;
        f->holder.shared = nil;
        RELEASE(f->holder);
        RELEASE(f->values[0]);
        RELEASE(f->values[1]);
    }
    CHECK(deallocations == 4);
}

static void retain_release(long count)
{
    id object = fixtures->values[0];
    for (long i = 0; i < count; i++) {
        CHECK(RETAIN(object) == object);
        RELEASE(object);
    }
}

static void alloc_init_release(long count)
{
    for (long i = 0; i < count; i++) {
        Plain *object = [[Plain alloc] init];
        CHECK(object->field++ == 0);
        RELEASE(object);
    }
}

// A runtime that leaked its objects would be fast, and would pass the check above.
static void verify_release_deallocates(void)
{
    RELEASE([[Value alloc] init]);
    CHECK(deallocations == 1);
}

static void property_set_nonatomic_copy(long count)
{
    for (long i = 0; i < count; i++)
        fixtures->holder.copied = fixtures->values[i & 1];
    CHECK(fixtures->holder->copied == fixtures->values[1]);
}

static void property_set_atomic(long count)
{
    for (long i = 0; i < count; i++)
        fixtures->holder.shared = fixtures->values[i & 1];
    CHECK(fixtures->holder->shared == fixtures->values[1]);
}

static void synchronized(long count)
{
    long entered = 0;
    for (long i = 0; i < count; i++) {
        @synchronized(fixtures->holder) {
            entered++;
            OPAQUE(entered);
        }
    }
    CHECK(entered == count);
}

#if defined(BENCH_HAS_ARC)

// One operation is a retain, an autorelease, and the release when the pool drains.
static void autorelease(long count)
{
    id object = fixtures->values[0];
    REPEAT_IN_POOLS(count, CHECK(objc_autorelease(objc_retain(object)) == object));
}

// The same with a different object each time, which leaves nothing to coalesce.
static void autorelease_new_object(long count)
{
    REPEAT_IN_POOLS(count, CHECK(objc_autorelease([[Plain alloc] init])));
}

static void property_get_atomic(long count)
{
    Holder *holder = fixtures->holder;
    id value = fixtures->values[0];
    holder.shared = value;
    REPEAT_IN_POOLS(count, CHECK(holder.shared == value));
}

static void make_weak_references(void)
{
    make_fixtures();
    for (Fixture *f = fixtures; f < fixtures + 2; f++)
        objc_initWeak(&f->weak, f->values[0]);
}

static void verify_weak_references(void)
{
    verify_balanced();
    for (Fixture *f = fixtures; f < fixtures + 2; f++)
        CHECK(objc_loadWeakRetained(&f->weak) == nil);
}

static void weak_store(long count)
{
    for (long i = 0; i < count; i++)
        CHECK(objc_storeWeak(&fixtures->weak, fixtures->values[i & 1]) == fixtures->values[i & 1]);
}

// As under ARC, a load includes the release of what was loaded.
static void weak_load(long count)
{
    Fixture *f = &fixtures[thread_index];
    for (long i = 0; i < count; i++) {
        id object = objc_loadWeakRetained(&f->weak);
        CHECK(object == f->values[0]);
        objc_release(object);
    }
}

static void life_with_weak_reference(long count)
{
    for (long i = 0; i < count; i++) {
        id weak, object = [[Plain alloc] init];
        CHECK(objc_initWeak(&weak, object) == object);
        objc_release(object);
        CHECK(objc_loadWeakRetained(&weak) == nil);
        objc_destroyWeak(&weak);
    }
}

#endif

#if defined(BENCH_HAS_ASSOCIATIONS)

enum { KEY_COUNT = 16 };
static char keys[KEY_COUNT];

static void associate(int key_count, int policy)
{
    make_fixtures();
    for (Fixture *f = fixtures; f < fixtures + 2; f++)
        for (int key = 0; key < key_count; key++)
            objc_setAssociatedObject(f->holder, &keys[key], f->values[key & 1], policy);
}

static void associate_nonatomic(void) { associate(1, OBJC_ASSOCIATION_RETAIN_NONATOMIC); }
static void associate_atomic(void) { associate(1, OBJC_ASSOCIATION_RETAIN); }
static void associate_assign(void) { associate(1, OBJC_ASSOCIATION_ASSIGN); }
static void associate_all_keys(void) { associate(KEY_COUNT, OBJC_ASSOCIATION_RETAIN_NONATOMIC); }

static void associated_get(long count)
{
    Fixture *f = &fixtures[thread_index];
    REPEAT_IN_POOLS(count, CHECK(objc_getAssociatedObject(f->holder, keys) == f->values[0]));
}

static void associated_get_all_keys(long count)
{
    Fixture *f = fixtures;
    REPEAT_IN_POOLS(count, CHECK(objc_getAssociatedObject(f->holder, &keys[i % KEY_COUNT]) ==
                                 f->values[i & 1]));
}

static void associated_set(long count)
{
    Fixture *f = &fixtures[thread_index];
    for (long i = 0; i < count; i++)
        objc_setAssociatedObject(f->holder, keys, f->values[i & 1],
                                 OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    REPEAT_IN_POOLS(1, CHECK(objc_getAssociatedObject(f->holder, keys) == f->values[1]));
}

static void life_with_association(long count)
{
    for (long i = 0; i < count; i++) {
        id object = [[Plain alloc] init];
        objc_setAssociatedObject(object, keys, fixtures->values[0],
                                 OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        objc_release(object);
    }
}

#endif

#if defined(__BLOCKS__)

// From clang's block ABI; the headers that declare them differ between runtimes.
void *_Block_copy(const void *block);
void _Block_release(const void *block);

static void block_copy_release(long count)
{
    for (long i = 0; i < count; i++) {
        long (^on_stack)(void) = ^{
            return i;
        };
        long (^on_heap)(void) = _Block_copy(on_stack);
        CHECK(on_heap != on_stack && on_heap() == i);
        _Block_release(on_heap);
    }
}

#endif

// A case that works on the fixtures, and must leave their reference counts as they were.
#define BALANCED(name_, setup_, run_, ...) \
    {.name = name_, .setup = setup_, .run = run_, .verify = verify_balanced, __VA_ARGS__}
#define WEAK(name_, run_, ...) \
    {.name = name_, \
     .setup = make_weak_references, \
     .run = run_, \
     .verify = verify_weak_references, \
     __VA_ARGS__}

const Case memory_cases[] = {
    BALANCED("retain_release", make_fixtures, retain_release),
    {.name = "alloc_init_release", .run = alloc_init_release, .verify = verify_release_deallocates},
#if defined(BENCH_HAS_ARC)
    BALANCED("autorelease", make_fixtures, autorelease),
    {.name = "autorelease_new_object", .run = autorelease_new_object, .min_count = 4096},
    WEAK("weak_store", weak_store),
    WEAK("weak_load", weak_load),
    WEAK("weak_load_2_threads", weak_load, .two_threads = 1),
    {.name = "life_with_weak_reference", .run = life_with_weak_reference},
#endif
#if defined(BENCH_HAS_ASSOCIATIONS)
    BALANCED("associated_get", associate_nonatomic, associated_get),
    BALANCED("associated_get_assign", associate_assign, associated_get),
    BALANCED("associated_get_atomic", associate_atomic, associated_get),
    BALANCED("associated_get_16_keys", associate_all_keys, associated_get_all_keys),
    BALANCED("associated_get_2_threads", associate_nonatomic, associated_get, .two_threads = 1),
    BALANCED("associated_set", associate_nonatomic, associated_set),
    BALANCED("associated_set_2_threads", associate_nonatomic, associated_set, .two_threads = 1),
    BALANCED("life_with_association", make_fixtures, life_with_association),
#endif
    BALANCED("property_set_nonatomic_copy", make_fixtures, property_set_nonatomic_copy),
    BALANCED("property_set_atomic", make_fixtures, property_set_atomic),
#if defined(BENCH_HAS_ARC)
    BALANCED("property_get_atomic", make_fixtures, property_get_atomic),
#endif
    BALANCED("synchronized", make_fixtures, synchronized),
#if defined(__BLOCKS__)
    {.name = "block_copy_release", .run = block_copy_release},
#endif
    BALANCED("retain_release_1_thread", make_fixtures, retain_release, .never_threaded = 1),
    BALANCED("property_set_atomic_1_thread", make_fixtures, property_set_atomic,
             .never_threaded = 1),
    BALANCED("synchronized_1_thread", make_fixtures, synchronized, .never_threaded = 1),
#if defined(BENCH_HAS_ARC)
    WEAK("weak_load_1_thread", weak_load, .never_threaded = 1),
#endif
    {0},
};
