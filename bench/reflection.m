// Looking up, adding and changing selectors, methods and classes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

enum {
    LOOKUP_NAMES = 64,
    NEW_SELECTORS = 20000,
    SUBCLASSES = 1000,
    EXTENDED_CLASSES = 250,
    METHODS_PER_EXTENDED_CLASS = 16,
};

@interface BenchRoot (Exchanged)
- (long)first;
- (long)second;
@end

@implementation BenchRoot (Exchanged)
- (long)first
{
    return 1;
}
- (long)second
{
    return 2;
}
@end

@interface Responder : BenchRoot
- (long)present;
@end

@implementation Responder
- (long)present
{
    return 0;
}
@end

@protocol Unimplemented
- (long)absent;
@end

typedef long (*LongMethod)(id, SEL);

static long answer_one(id self, SEL _cmd) { return 1; }
static long answer_two(id self, SEL _cmd) { return 2; }

static char *names[NEW_SELECTORS];
static SEL selectors[NEW_SELECTORS];
static Class classes[SUBCLASSES];
static id instances[SUBCLASSES];

static void make_names(const char *format, int count)
{
    for (int i = 0; i < count; i++) {
        char name[64];
        snprintf(name, sizeof name, format, i);
        names[i] = strdup(name);
    }
}

static void make_responder(void) { instances[0] = [[Responder alloc] init]; }

static void responds_hit(long count)
{
    Responder *object = instances[0];
    for (long i = 0; i < count; i++)
        CHECK([object respondsToSelector:@selector(present)]);
}

static void responds_miss(long count)
{
    Responder *object = instances[0];
    for (long i = 0; i < count; i++)
        CHECK(![object respondsToSelector:@selector(absent)]);
}

static void make_selector_names(void) { make_names("performAction%d:withObject:", NEW_SELECTORS); }

static void register_selectors(long count)
{
    for (long i = 0; i < count; i++)
        selectors[i] = sel_registerName(names[i]);
}

static void verify_selectors(void)
{
    for (int i = 0; i < NEW_SELECTORS; i++)
        CHECK(strcmp(sel_getName(selectors[i]), names[i]) == 0);
}

static void make_lookup_selectors(void)
{
    make_selector_names();
    register_selectors(LOOKUP_NAMES);
}

static void register_existing_selectors(long count)
{
    for (long i = 0; i < count; i++)
        CHECK(sel_registerName(names[i % LOOKUP_NAMES]) == selectors[i % LOOKUP_NAMES]);
}

static void make_class_names(void)
{
    make_names("RuntimeMadeClass%d", SUBCLASSES);
    [BenchRoot class];
}

static void create_classes(long count)
{
    Class root = [BenchRoot class];
    for (long i = 0; i < count; i++) {
        classes[i] = objc_allocateClassPair(root, names[i], 0);
        objc_registerClassPair(classes[i]);
    }
}

static void verify_classes(void)
{
    for (int i = 0; i < SUBCLASSES; i++)
        CHECK((Class)objc_getClass(names[i]) == classes[i]);
}

// Direct subclasses of the root, each with an instance that has been sent both messages.
static void make_used_subclasses(void)
{
    make_class_names();
    create_classes(SUBCLASSES);
    for (int i = 0; i < SUBCLASSES; i++) {
        instances[i] = [[classes[i] alloc] init];
        CHECK([instances[i] first] == 1 && [instances[i] second] == 2);
    }
}

static void get_class(long count)
{
    for (long i = 0; i < count; i++)
        CHECK((Class)objc_getClass(names[i % LOOKUP_NAMES]) == classes[i % LOOKUP_NAMES]);
}

#if defined(BENCH_HAS_LOOKUP_BY_TEXT)
// As a parser asks: the address stays, and says nothing of the name.
static void get_class_from_buffer(long count)
{
    char buffer[32];
    for (long i = 0; i < count; i++) {
        memccpy(buffer, names[i % LOOKUP_NAMES], 0, sizeof buffer);
        CHECK((Class)objc_getClass(buffer) == classes[i % LOOKUP_NAMES]);
    }
}
#endif

static void make_classes_to_extend(void)
{
    make_used_subclasses();
    make_names("addedMethod%d", METHODS_PER_EXTENDED_CLASS);
    register_selectors(METHODS_PER_EXTENDED_CLASS);
}

static void add_methods(long count)
{
    for (long i = 0; i < count; i++)
        CHECK(class_addMethod(classes[i / METHODS_PER_EXTENDED_CLASS],
                              selectors[i % METHODS_PER_EXTENDED_CLASS], (IMP)answer_one,
                              "q16@0:8"));
}

static void verify_added_methods(void)
{
    for (int c = 0; c < EXTENDED_CLASSES; c++)
        for (int m = 0; m < METHODS_PER_EXTENDED_CLASS; m++) {
            LongMethod method = (LongMethod)class_getMethodImplementation(classes[c], selectors[m]);
            CHECK(method(instances[c], selectors[m]) == 1);
        }
}

// Counts are even, so this and the exchanges below end with the behaviour they began with.
static void replace_root_method(long count)
{
    Class root = [BenchRoot class];
    for (long i = 0; i < count; i++) {
        class_replaceMethod(root, @selector(first), (IMP)(i & 1 ? answer_one : answer_two),
                            "q16@0:8");
        CHECK([instances[i % SUBCLASSES] first] == 2 - (i & 1));
    }
}

#if defined(BENCH_HAS_EXCHANGE)

// One operation is an exchange and then a send to some of the subclasses, which
// is where a runtime that merely discards its caches pays.
static void exchange_and_send(long count, int receivers)
{
    Method first = class_getInstanceMethod([BenchRoot class], @selector(first));
    Method second = class_getInstanceMethod([BenchRoot class], @selector(second));
    for (long i = 0; i < count; i++) {
        method_exchangeImplementations(first, second);
        for (int r = 0; r < receivers; r++)
            CHECK([instances[r] first] == 2 - (i & 1));
    }
}

static void exchange_send_to_one(long count) { exchange_and_send(count, 1); }
static void exchange_send_to_all(long count) { exchange_and_send(count, SUBCLASSES); }

#endif

#if defined(BENCH_HAS_DISPOSE_CLASS)

// The name can be used again only if the disposal worked.
static void create_and_dispose_class(long count)
{
    Class root = [BenchRoot class];
    for (long i = 0; i < count; i++) {
        Class cls = objc_allocateClassPair(root, "ShortLivedClass", 0);
        CHECK(cls != Nil);
        objc_registerClassPair(cls);
        objc_disposeClassPair(cls);
    }
    CHECK(!objc_lookUpClass("ShortLivedClass"));
}

#endif

const Case reflection_cases[] = {
    {.name = "responds_hit", .setup = make_responder, .run = responds_hit},
    {.name = "responds_miss", .setup = make_responder, .run = responds_miss},
    {.name = "selector_existing",
     .setup = make_lookup_selectors,
     .run = register_existing_selectors},
    {.name = "selector_new",
     .setup = make_selector_names,
     .run = register_selectors,
     .verify = verify_selectors,
     .only_count = NEW_SELECTORS},
    {.name = "get_class", .setup = make_used_subclasses, .run = get_class},
#if defined(BENCH_HAS_LOOKUP_BY_TEXT)
    {.name = "get_class_from_buffer", .setup = make_used_subclasses, .run = get_class_from_buffer},
#endif
    {.name = "add_method",
     .setup = make_classes_to_extend,
     .run = add_methods,
     .verify = verify_added_methods,
     .only_count = EXTENDED_CLASSES * METHODS_PER_EXTENDED_CLASS},
    {.name = "replace_root_method",
     .setup = make_used_subclasses,
     .run = replace_root_method,
     .min_count = 2},
#if defined(BENCH_HAS_EXCHANGE)
    {.name = "exchange_send_to_one",
     .setup = make_used_subclasses,
     .run = exchange_send_to_one,
     .min_count = 2},
    {.name = "exchange_send_to_one_1_thread",
     .setup = make_used_subclasses,
     .run = exchange_send_to_one,
     .min_count = 2,
     .never_threaded = 1},
    {.name = "exchange_send_to_all",
     .setup = make_used_subclasses,
     .run = exchange_send_to_all,
     .min_count = 2},
#endif
    {.name = "class_pair_create",
     .setup = make_class_names,
     .run = create_classes,
     .verify = verify_classes,
     .only_count = SUBCLASSES},
#if defined(BENCH_HAS_DISPOSE_CLASS)
    {.name = "class_pair_create_dispose", .run = create_and_dispose_class},
#endif
    {0},
};
