// Whatever a program can make large or deep works, on a small stack.
// PLUGIN: tower.c
// LEVELS: -O2

#import "threads.h"
#import <dlfcn.h>
#import <objc/NSObject.h>
#import <objc/objc-internal.h>
#import <objc/objc-sync.h>

enum { STACK_SIZE = 128 * 1024, MILLION = 1000000, DEEP = 10000, WIDE = 100000 };

static const char *numbered(const char *prefix, int number)
{
    static char name[32];
    snprintf(name, sizeof name, "%s%d", prefix, number);
    return name;
}

static id echo_selector(id self, SEL sel) { return (id)sel_getName(sel); }

static void huge_count(void)
{
    id object = [NSObject new], weak;
    objc_initWeak(&weak, object);
    for (int i = 0; i < 3 * MILLION; i++)
        objc_retain(object);
    CHECK_EQUAL([object retainCount], 3 * MILLION + 1);
    for (int i = 0; i < 3 * MILLION; i++)
        objc_release(object);
    CHECK(weak == object);
    objc_release(object);
    CHECK(weak == nil);
}

static void many_selectors_and_methods(void)
{
    static SEL selectors[MILLION];
    for (int i = 0; i < MILLION; i++)
        selectors[i] = sel_registerName(numbered("s", i));
    for (int i = 0; i < MILLION; i += 7) {
        CHECK(sel_lookUpByName(numbered("s", i)) == selectors[i]);
        CHECK_STRING(sel_getName(selectors[i]), numbered("s", i));
    }

    // More than a 16-bit mask could cache.
    Class cls = objc_allocateClassPair([NSObject class], "Wide", 0);
    objc_registerClassPair(cls);
    id object = [cls new];
    for (int i = 0; i < DEEP; i++)
        CHECK(class_addMethod(cls, selectors[i], (IMP)echo_selector, "@@:"));
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < DEEP; i++)
            CHECK([object performSelector:selectors[i]] == echo_selector(nil, selectors[i]));
        for (int i = DEEP; i < WIDE; i++)
            CHECK(![object respondsToSelector:selectors[i]]);
    }
    [object release];
}

static void deep_hierarchy(void)
{
    static Class chain[DEEP];
    for (int i = 0; i < DEEP; i++) {
        chain[i] = objc_allocateClassPair(i ? chain[i - 1] : [NSObject class], numbered("D", i), 0);
        CHECK(class_addIvar(chain[i], "level", 8, 3, "q"));
        objc_registerClassPair(chain[i]);
    }
    id object = [chain[DEEP - 1] new];
    CHECK_EQUAL(class_getInstanceSize([object class]), 8 + 8 * DEEP);
    CHECK([object isKindOfClass:chain[0]] && ![object respondsToSelector:@selector(late)]);
    class_addMethod(chain[0], @selector(late), (IMP)echo_selector, "@@:");
    CHECK([object performSelector:@selector(late)] == echo_selector(nil, @selector(late)));
    class_addMethod(chain[0], @selector(retain), (IMP)echo_selector, "@@:");
    CHECK(objc_retain(object) == echo_selector(nil, @selector(retain)));
    CHECK(objc_getClassList(NULL, 0) > DEEP);
    object_dispose(object_copy(object, 0));
    [object release];
    for (int i = DEEP; i-- > 0;)
        objc_disposeClassPair(chain[i]);
}

static void deep_compiled_hierarchy(void)
{
    CHECK(dlopen("./tower.so", RTLD_NOW));
    id object = [objc_getClass("T0000") new];
    CHECK_EQUAL(class_getInstanceSize([object class]), 8 + 8 * DEEP);
    CHECK([object isKindOfClass:objc_getClass("T9999")]);
    [object release];
}

// Each level inherits the one below twice over, so there are 2^DEEP paths to the bottom.
static void deep_protocols(void)
{
    Protocol *bottom = objc_allocateProtocol("Bottom"), *pair[2] = {bottom, bottom};
    protocol_addMethodDescription(bottom, @selector(late), "@@:", YES, YES);
    objc_registerProtocol(bottom);
    for (int i = 0; i < DEEP; i++) {
        Protocol *next = objc_allocateProtocol(numbered("P", i));
        protocol_addProtocol(next, pair[0]);
        protocol_addProtocol(next, pair[1]);
        objc_registerProtocol(next);
        pair[0] = pair[1];
        pair[1] = next;
    }
    CHECK(protocol_conformsToProtocol(pair[1], bottom));
    CHECK(!protocol_conformsToProtocol(pair[1], @protocol(NSObject)));
    CHECK(protocol_getMethodDescription(pair[1], @selector(late), YES, YES).name);
    CHECK(!protocol_getMethodDescription(pair[1], @selector(init), YES, YES).name);
    CHECK(!protocol_getProperty(pair[1], "absent", YES, YES));
}

static void long_names(void)
{
    static char name[MILLION];
    memset(name, 'x', MILLION - 1);
    Class cls = objc_allocateClassPair([NSObject class], name, 0);
    SEL sel = sel_registerName(name);
    objc_property_attribute_t attribute = {name, name};
    CHECK(class_addIvar(cls, name, 1, 0, name) && class_addProperty(cls, name, &attribute, 1));
    objc_registerClassPair(cls);
    CHECK(objc_getClass(name) == cls && class_getInstanceVariable(cls, name));
    CHECK(strcmp(class_getName(cls), name) == 0 && strcmp(sel_getName(sel), name) == 0);
    char *value = property_copyAttributeValue(class_getProperty(cls, name), name);
    CHECK(strcmp(value, name) == 0);
    free(value);
    // The message still says what went wrong.
    CHECK_FATAL("xxx*unrecognized selector", [cls performSelector:sel]);

    memset(name, '^', MILLION - 2);
    name[MILLION - 2] = 'v';
    class_addMethod(cls, sel, (IMP)echo_selector, name);
    value = method_copyReturnType(class_getInstanceMethod(cls, sel));
    CHECK(strcmp(value, name) == 0);
    free(value);
}

static void crowded_object(void)
{
    static id slots[WIDE];
    id object = [NSObject new], value = [NSObject new];
    for (int i = 0; i < WIDE; i++) {
        objc_initWeak(&slots[i], object);
        objc_setAssociatedObject(object, &slots[i], value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    }
    for (int i = 0; i < WIDE; i++)
        CHECK(objc_getAssociatedObject(object, &slots[i]) == value);
    for (int i = 0; i < WIDE; i += 2)
        objc_storeWeak(&slots[i], nil);
    [object release];
    for (int i = 0; i < WIDE; i++)
        CHECK(slots[i] == nil);
    CHECK_EQUAL([value retainCount], 1);
    [value release];
}

static void deep_pools_and_locks(void)
{
    static id objects[WIDE];
    id weak;
    void *outermost = objc_autoreleasePoolPush();
    for (int i = 0; i < WIDE; i++) {
        objc_autoreleasePoolPush();
        objects[i] = [[NSObject new] autorelease];
    }
    for (int i = 0; i < DEEP; i++)
        CHECK(objc_sync_enter(objects[i]) == 0 && objc_sync_enter(objects[0]) == 0);
    for (int i = 0; i < DEEP; i++)
        CHECK(objc_sync_exit(objects[i]) == 0 && objc_sync_exit(objects[0]) == 0);
    CHECK(objc_sync_exit(objects[0]) != 0);
    objc_initWeak(&weak, objects[0]);
    objc_autoreleasePoolPop(outermost);
    CHECK(weak == nil);
}

static void *run(void *unused)
{
    huge_count();
    many_selectors_and_methods();
    deep_hierarchy();
    deep_compiled_hierarchy();
    deep_protocols();
    long_names();
    crowded_object();
    deep_pools_and_locks();
    return NULL;
}

int main(void)
{
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    CHECK_EQUAL(pthread_attr_setstacksize(&attributes, STACK_SIZE), 0);
    CHECK_EQUAL(pthread_create(&thread, &attributes, run, NULL), 0);
    thread_join(thread);
}
