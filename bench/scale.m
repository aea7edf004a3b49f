// The same work on 1,000 items and on 10,000, all of which belong to one class, object or pool.
// Each case is timed once, from the first item's creation to the last one's end, so the time for
// one item stays level unless the runtime searches or copies what it already holds.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "harness.h"

// Not every runtime has a header for these.
int objc_sync_enter(id object);
int objc_sync_exit(id object);

enum { FEW = 1000, MANY = 10000, WIDE_STRIDE = 496 };

static long deallocations;

@interface Mortal : BenchRoot
@end

@implementation Mortal
- (void)dealloc
{
    deallocations++;
    [super dealloc];
}
@end

// The plug-ins' categories are on this class, and added_methods adds to it.
@interface Extended : BenchRoot
@end

@implementation Extended
@end

// Work that is linear for certain: its growth is what the processor's caches and the kernel add.
static void malloc_then_free(long count)
{
    static void *blocks[MANY];
    for (long i = 0; i < count; i++) {
        blocks[i] = malloc(16);
        OPAQUE(blocks[i]);
        CHECK(blocks[i]);
    }
    for (long i = 0; i < count; i++)
        free(blocks[i]);
}

// See scale_generator.py.
static void *load_plugin(const char *kind, long count)
{
    char path[64];
    snprintf(path, sizeof path, "$ORIGIN/%s_%ld.so", kind, count);
    void *plugin = dlopen(path, RTLD_NOW);
    if (!plugin)
        fprintf(stderr, "%s\n", dlerror());
    CHECK(plugin);
    return plugin;
}

static void load_and_send(const char *kind, long count)
{
    long (*send_every_message)(void) = dlsym(load_plugin(kind, count), "send_every_message");
    CHECK(send_every_message && send_every_message() == count * (count - 1) / 2);
}

// What only the first dlopen costs would make the small case dear, and so hide growth.
static void load_empty_plugin(void) { load_plugin("categories", 0); }

static void use_extended_class(void)
{
    load_empty_plugin();
    RELEASE([[Extended alloc] init]);
}

static void categories(long count) { load_and_send("categories", count); }
static void compiled_methods(long count) { load_and_send("methods", count); }

typedef long (*LongMethod)(id, SEL);

static SEL selectors[MANY];

static long answer_zero(id self, SEL _cmd) { return 0; }
static long answer_one(id self, SEL _cmd) { return 1; }

static void make_selectors(void)
{
    for (int i = 0; i < MANY; i++) {
        char name[32];
        snprintf(name, sizeof name, "addedMethod%d", i);
        selectors[i] = sel_registerName(name);
    }
    RELEASE([[Extended alloc] init]);
}

static long call(id object, SEL selector)
{
    LongMethod method =
        (LongMethod)class_getMethodImplementation(object_getClass(object), selector);
    return method(object, selector);
}

// A call follows each addition, so that a runtime cannot put its work off until the end.
static void added_methods(long count)
{
    id object = [[Extended alloc] init];
    for (long i = 0; i < count; i++) {
        IMP implementation = (IMP)(i & 1 ? answer_one : answer_zero);
        CHECK(class_addMethod(object_getClass(object), selectors[i], implementation, "q16@0:8"));
        CHECK(call(object, selectors[i]) == (i & 1));
    }
    for (long i = 0; i < count; i++)
        CHECK(call(object, selectors[i]) == (i & 1));
    RELEASE(object);
}

static char names[MANY][24];

static void make_names(void)
{
    for (int i = 0; i < MANY; i++)
        snprintf(names[i], sizeof names[i], "Numbered%d", i);
    RELEASE([[Extended alloc] init]);
}

// Each class is a subclass of the one before, and is used as soon as it is made.
static void hierarchy_depth(long count)
{
    Class cls = [Mortal class];
    for (long i = 0; i < count; i++) {
        cls = objc_allocateClassPair(cls, names[i], 0);
        objc_registerClassPair(cls);
        RELEASE([[cls alloc] init]);
    }
    CHECK(deallocations == count);
}

static void locks_held_at_once(long count)
{
    static id objects[MANY];
    for (long i = 0; i < count; i++)
        CHECK(objc_sync_enter(objects[i] = [[Mortal alloc] init]) == 0);
    for (long i = 0; i < count; i++)
        CHECK(objc_sync_exit(objects[i]) == 0);
}

#if defined(BENCH_HAS_ADDED_MEMBERS)

static void added_properties(long count)
{
    objc_property_attribute_t type = {"T", "q"};
    for (long i = 0; i < count; i++)
        CHECK(class_addProperty([Extended class], names[i], &type, 1));
    for (long i = 0; i < count; i++)
        CHECK(class_getProperty([Extended class], names[i]));
}

static void added_protocols(long count)
{
    for (long i = 0; i < count; i++) {
        Protocol *protocol = objc_allocateProtocol(names[i]);
        objc_registerProtocol(protocol);
        CHECK(class_addProtocol([Extended class], protocol));
    }
    for (long i = 0; i < count; i++)
        CHECK(class_conformsToProtocol([Extended class], objc_getProtocol(names[i])));
}

static void added_ivars(long count)
{
    Class cls = objc_allocateClassPair([Extended class], "Wide", 0);
    for (long i = 0; i < count; i++)
        CHECK(class_addIvar(cls, names[i], sizeof(long), 3, "q"));
    objc_registerClassPair(cls);
    for (long i = 0; i < count; i++)
        CHECK(class_getInstanceVariable(cls, names[i]));
}

#endif

#if defined(BENCH_HAS_ARC)

// Half of the references end before the object does, and its death clears the others.
static void weak_references(long count)
{
    static id references[MANY];
    id object = [[Mortal alloc] init];
    for (long i = 0; i < count; i++)
        CHECK(objc_initWeak(&references[i], object) == object);
    for (long i = 0; i < count; i += 2)
        objc_destroyWeak(&references[i]);
    objc_release(object);
    CHECK(deallocations == 1);
    for (long i = 1; i < count; i += 2) {
        CHECK(objc_loadWeakRetained(&references[i]) == nil);
        objc_destroyWeak(&references[i]);
    }
}

static void pooled_objects(long count)
{
    void *pool = objc_autoreleasePoolPush();
    for (long i = 0; i < count; i++)
        objc_autorelease([[Mortal alloc] init]);
    CHECK(deallocations == 0);
    objc_autoreleasePoolPop(pool);
    CHECK(deallocations == count);
}

#endif

#if defined(BENCH_HAS_ASSOCIATIONS)

// Each key is set and read. Half are then removed, and the owner's death removes the others.
static void associate_keys(long count, long stride)
{
    static char storage[MANY * WIDE_STRIDE];
    char(*keys)[stride] = (void *)storage;
    id owner = [[Mortal alloc] init];
    id values[] = {[[Mortal alloc] init], [[Mortal alloc] init]};
    for (long i = 0; i < count; i++)
        objc_setAssociatedObject(owner, &keys[i], values[i & 1], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    objc_release(values[0]);
    objc_release(values[1]);
    REPEAT_IN_POOLS(count, CHECK(objc_getAssociatedObject(owner, &keys[i]) == values[i & 1]));
    CHECK(deallocations == 0);
    for (long i = 0; i < count; i += 2)
        objc_setAssociatedObject(owner, &keys[i], nil, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    CHECK(deallocations == 1);
    objc_release(owner);
    CHECK(deallocations == 3);
}

static void association_keys(long count) { associate_keys(count, 1); }

// As when the keys are objects. A poor hash piles up addresses that lie an even distance apart.
static void association_keys_apart(long count) { associate_keys(count, WIDE_STRIDE); }

#endif

#define AT_SIZE(name_, count, ...) {.name = name_, .only_count = count, __VA_ARGS__}
#define AT_BOTH_SIZES(name_, ...) \
    AT_SIZE(name_ "_1000", FEW, __VA_ARGS__), AT_SIZE(name_ "_10000", MANY, __VA_ARGS__)

const Case scale_cases[] = {
    AT_BOTH_SIZES("floor_malloc_then_free", .run = malloc_then_free),
    AT_BOTH_SIZES("categories_on_unused_class", .setup = load_empty_plugin, .run = categories),
    AT_BOTH_SIZES("categories_on_used_class", .setup = use_extended_class, .run = categories),
    AT_BOTH_SIZES("compiled_methods", .setup = load_empty_plugin, .run = compiled_methods),
    AT_BOTH_SIZES("added_methods", .setup = make_selectors, .run = added_methods),
    AT_BOTH_SIZES("hierarchy_depth", .setup = make_names, .run = hierarchy_depth),
    AT_BOTH_SIZES("locks_held_at_once", .run = locks_held_at_once),
#if defined(BENCH_HAS_ADDED_MEMBERS)
    AT_BOTH_SIZES("added_properties", .setup = make_names, .run = added_properties),
    AT_BOTH_SIZES("added_protocols", .setup = make_names, .run = added_protocols),
    AT_BOTH_SIZES("added_ivars", .setup = make_names, .run = added_ivars),
#endif
#if defined(BENCH_HAS_ARC)
    AT_BOTH_SIZES("weak_references", .run = weak_references),
    AT_BOTH_SIZES("pooled_objects", .run = pooled_objects),
#endif
#if defined(BENCH_HAS_ASSOCIATIONS)
    AT_BOTH_SIZES("association_keys", .run = association_keys),
    AT_BOTH_SIZES("association_keys_apart", .run = association_keys_apart),
#endif
    {0},
};
