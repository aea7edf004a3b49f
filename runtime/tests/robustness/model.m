// Random changes are made both to the runtime and to a plain model of it. After each, every lookup
// and every send must agree. By hand: ./program [FIRST_SEED [SEEDS]]
// PLUGIN: categories.m
// FLAGS: -Wno-deprecated-declarations
// LEVELS: -O2

#import "parts/model.h"
#import "parts/plugins.h"
#import "random.h"
#import <objc/message.h>
#import <objc/runtime.h>

enum { COMPILED = 3, CLASSES = 9, SELECTORS = 14, PROTOCOLS = 5, STEPS = 120 };
enum { NONE = -1, FORWARDED = -2, INSTANCE_SIDE = 0, CLASS_SIDE = 1 };

@implementation Top
@end
@implementation Mid
@end
@implementation Low
@end

// What a method returns, or 0 where there is no method. One that a category hides is only counted.
typedef struct {
    Class real; // Nil for a free entry
    int superclass;
    int answers[2][SELECTORS];
    unsigned hidden[2];
    unsigned protocols; // as bits, inherited protocols included
} model_t;

static model_t classes[CLASSES];
static SEL selectors[SELECTORS];
static Protocol *protocols[PROTOCOLS];
static unsigned implied[PROTOCOLS];
static uint64_t state;

static unsigned pick(unsigned limit) { return random_below(&state, limit); }

static int pick_class(void)
{
    for (;;) {
        int index = pick(CLASSES);
        if (classes[index].real)
            return index;
    }
}

// Where the root class is reached from the class side, its instance methods answer too.
static int *model_lookup(int index, int side, int selector)
{
    for (;; index = classes[index].superclass) {
        model_t *cls = &classes[index];
        if (cls->answers[side][selector])
            return &cls->answers[side][selector];
        if (cls->superclass == NONE)
            return side == CLASS_SIDE ? model_lookup(index, INSTANCE_SIDE, selector) : NULL;
    }
}

static bool descends(int index, int ancestor)
{
    return index != NONE && (index == ancestor || descends(classes[index].superclass, ancestor));
}

static Class real_side(int index, int side)
{
    return side == CLASS_SIDE ? object_getClass((id)classes[index].real) : classes[index].real;
}

// A random place for a method, and a new implementation for it.
typedef struct {
    int index, side, selector, answer;
    Class cls;
    SEL sel;
    IMP imp;
} site_t;

static site_t pick_site(void)
{
    static int last_answer = 1000;
    int index = pick_class(), side = pick(2), selector = pick(SELECTORS), answer = ++last_answer;
    return (site_t){index,
                    side,
                    selector,
                    answer,
                    real_side(index, side),
                    selectors[selector],
                    imp_implementationWithBlock(^(id self) {
                        return answer;
                    })};
}

static int call(IMP imp) { return imp ? ((int (*)(id, SEL))imp)(nil, NULL) : 0; }

static void add_method(void)
{
    site_t site = pick_site();
    int *own = &classes[site.index].answers[site.side][site.selector];
    CHECK_EQUAL(class_addMethod(site.cls, site.sel, site.imp, "i@:"), *own == 0);
    *own = *own ? *own : site.answer;
}

static void replace_method(void)
{
    site_t site = pick_site();
    int *own = &classes[site.index].answers[site.side][site.selector];
    CHECK_EQUAL(call(class_replaceMethod(site.cls, site.sel, site.imp, "i@:")), *own);
    *own = site.answer;
}

static void swizzle(void)
{
    site_t one = pick_site(), two = pick_site();
    int *first = model_lookup(one.index, one.side, one.selector);
    int *second = model_lookup(two.index, two.side, two.selector);
    Method method = class_getInstanceMethod(one.cls, one.sel);
    if (first && second) {
        method_exchangeImplementations(method, class_getInstanceMethod(two.cls, two.sel));
        int answer = *first;
        *first = *second;
        *second = answer;
    } else if (first) {
        CHECK_EQUAL(call(method_setImplementation(method, one.imp)), *first);
        *first = one.answer;
    }
}

static void add_protocol(void)
{
    model_t *cls = &classes[pick_class()];
    unsigned protocol = pick(PROTOCOLS);
    CHECK_EQUAL(class_addProtocol(cls->real, protocols[protocol]),
                !(cls->protocols >> protocol & 1));
    cls->protocols |= implied[protocol];
}

static void attach_methods(int category, int index, int instance_selector, int class_selector)
{
    for (int side = 0; side < 2; side++) {
        int selector = side == CLASS_SIDE ? class_selector : instance_selector;
        int *own = &classes[index].answers[side][selector];
        classes[index].hidden[side] += *own != 0;
        *own = category * 100 + side * 50 + selector;
    }
}

static void load_categories(void)
{
    if (pick(4))
        return;
    open_copy_of("categories.so");
    attach_methods(1, 0, 0, 1);
    attach_methods(1, 0, 2, 2);
    attach_methods(2, 1, 0, 3);
    attach_methods(3, 1, 0, 0);
    attach_methods(4, 2, 3, 1);
    classes[1].protocols |= implied[1];
}

static void make_or_dispose_class(void)
{
    int index = COMPILED + pick(CLASSES - COMPILED);
    char name[] = {'M', (char)('a' + index), '\0'};
    if (!classes[index].real) {
        int superclass = pick(8) ? pick_class() : NONE;
        Class cls =
            objc_allocateClassPair(superclass == NONE ? Nil : classes[superclass].real, name, 0);
        classes[index] = (model_t){.real = cls, .superclass = superclass};
        if (superclass == NONE)
            class_addMethod(cls, @selector(initialize),
                            imp_implementationWithBlock(^(id self){
                            }),
                            "v@:");
        objc_registerClassPair(cls);
    } else {
        for (int other = 0; other < CLASSES; other++)
            if (classes[other].real && classes[other].superclass == index)
                return;
        objc_disposeClassPair(classes[index].real);
        classes[index].real = Nil;
    }
    CHECK(objc_lookUpClass(name) == classes[index].real);
}

static void change_superclass(void)
{
    int index = pick_class(), superclass = pick_class(), old = classes[index].superclass;
    if (descends(superclass, index) || !descends(superclass, 0) || !descends(old, 0))
        return;
    CHECK(class_setSuperclass(classes[index].real, classes[superclass].real) == classes[old].real);
    classes[index].superclass = superclass;
}

static int forward(id self, SEL sel) { return FORWARDED; }

static void compare_side(int index, int side, id receiver)
{
    Class cls = real_side(index, side);
    unsigned own = classes[index].hidden[side], listed = 0;
    for (int selector = 0; selector < SELECTORS; selector++) {
        SEL sel = selectors[selector];
        int *found = model_lookup(index, side, selector), answer = found ? *found : FORWARDED;
        CHECK_EQUAL(((int (*)(id, SEL))objc_msgSend)(receiver, sel), answer);
        CHECK_EQUAL(class_respondsToSelector(cls, sel), found != NULL);
        IMP imp = class_getMethodImplementation(cls, sel);
        CHECK(found ? call(imp) == answer : imp == (IMP)_objc_msgForward);
        CHECK(method_getImplementation(class_getInstanceMethod(cls, sel)) == (found ? imp : NULL));
        own += classes[index].answers[side][selector] != 0;
    }
    Method *methods = class_copyMethodList(cls, NULL);
    for (Method *method = methods; method && *method; method++)
        listed += method_getName(*method) != @selector(initialize);
    free(methods);
    CHECK_EQUAL(listed, own);
}

static void compare_class(int index)
{
    model_t *cls = &classes[index];
    id instance = class_createInstance(cls->real, 0);
    compare_side(index, INSTANCE_SIDE, instance);
    compare_side(index, CLASS_SIDE, (id)cls->real);
    object_dispose(instance);
    for (int i = 0; i < PROTOCOLS; i++)
        CHECK_EQUAL(class_conformsToProtocol(cls->real, protocols[i]), cls->protocols >> i & 1);
}

static void set_up(void)
{
    objc_setForwardHandler((void *)forward, (void *)forward);
    const char *compiled[COMPILED] = {"Top", "Mid", "Low"};
    for (int i = 0; i < COMPILED; i++)
        classes[i] = (model_t){.real = objc_getClass(compiled[i]), .superclass = i - 1};
    char name[16];
    for (int i = 0; i < SELECTORS; i++) {
        snprintf(name, sizeof name, "s%d", i);
        selectors[i] = sel_registerName(name);
    }
    protocols[0] = @protocol(P0), implied[0] = 1;
    protocols[1] = @protocol(P1), implied[1] = 3;
    for (int i = 2; i < PROTOCOLS; i++) {
        snprintf(name, sizeof name, "P%d", i);
        unsigned parent = pick(i);
        protocols[i] = objc_allocateProtocol(name);
        protocol_addProtocol(protocols[i], protocols[parent]);
        objc_registerProtocol(protocols[i]);
        implied[i] = 1 << i | implied[parent];
    }
}

static void run(uint64_t seed)
{
    static void (*const changes[])(void) = {
        add_method,      replace_method,        swizzle,           add_protocol,
        load_categories, make_or_dispose_class, change_superclass, make_or_dispose_class,
    };
    state = seed;
    set_up();
    for (int step = 1; step <= STEPS; step++) {
        changes[pick(sizeof changes / sizeof *changes)]();
        // Early on some classes are skipped, so that changes also meet cold and half-filled caches.
        for (int i = 0; i < CLASSES; i++)
            if (classes[i].real && (int)pick(STEPS / 2) < step)
                compare_class(i);
    }
}

int main(int argc, char **argv)
{
    uint64_t first = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    uint64_t count = argc > 2 ? strtoull(argv[2], NULL, 10) : 20;
    for (uint64_t seed = first; seed < first + count; seed++)
        CHECK_CHILD(0, "", fprintf(stderr, "seed %lu\n", seed), run(seed));
}
