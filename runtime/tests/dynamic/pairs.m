// The life of a class made at run time: allocated, given ivars, registered, used and disposed of.

#import "classes.h"

EMPTY_CLASS(Compiled, NSObject)

static const char *made(id self, SEL _cmd) { return "made"; }

static void names(void)
{
    CHECK(objc_allocateClassPair([NSObject class], "Compiled", 0) == Nil);

    char name[] = "Named";
    Class first = objc_allocateClassPair([NSObject class], name, 0);
    Class rival = objc_allocateClassPair([NSObject class], name, 0);
    name[0] = 'T';
    CHECK(first && rival && objc_getClass("Named") == Nil);
    CHECK(objc_allocateClassPair(first, "Early", 0) == Nil);

    objc_registerClassPair(first);
    CHECK_STRING(class_getName(first), "Named");
    CHECK(objc_getClass("Named") == first && objc_getMetaClass("Named") == metaclass_of(first));
    CHECK(objc_allocateClassPair([NSObject class], "Named", 0) == Nil);
    CHECK_LOGS("objc[*]: *Named", objc_registerClassPair(rival));
    objc_disposeClassPair(rival);
    CHECK(objc_getClass("Named") == first);

    objc_disposeClassPair(first);
    CHECK(objc_getClass("Named") == Nil);
    CHECK(make_class([NSObject class], "Named") == objc_getClass("Named"));
}

// The runtime remembers where it found the name that lay at an address.
static void names_in_one_buffer(void)
{
    static const char *const names[] = {"A", "B", "SomewhatLongerNameA", "SomewhatLongerNameB"};
    enum { COUNT = sizeof names / sizeof *names, OFTEN = 40 };
    Class classes[COUNT];
    char buffer[32];
    for (int i = 0; i < COUNT; i++)
        classes[i] = make_class([NSObject class], names[i]);
    for (int i = 0; i < 2 * COUNT; i++) {
        strcpy(buffer, names[i % COUNT]);
        for (int time = 0; time < OFTEN; time++)
            CHECK(objc_getClass(buffer) == classes[i % COUNT]);
        if (i >= COUNT) {
            objc_disposeClassPair(classes[i % COUNT]);
            CHECK(objc_getClass(buffer) == Nil);
        }
    }
}

static void shape(void)
{
    enum { EXTRA = 100 };
    Class cls = objc_allocateClassPair([Compiled class], "Roomy", EXTRA), meta = metaclass_of(cls);
    CHECK(class_getSuperclass(meta) == metaclass_of([Compiled class]));
    CHECK(metaclass_of(meta) == metaclass_of([NSObject class]));
    CHECK(class_getVersion(cls) == 0 && class_getVersion(meta) == 7);
    static const char zeros[EXTRA];
    for (int i = 0; i < 2; i++) {
        void *extra = object_getIndexedIvars(i ? meta : cls);
        CHECK(memcmp(extra, zeros, EXTRA) == 0);
        memset(extra, -1, EXTRA);
    }
    class_addMethod(cls, @selector(who), (IMP)made, "*@:");
    objc_registerClassPair(cls);
    CHECK_ANSWER([cls new], who, "made");

    Class root = make_class(Nil, "Root");
    CHECK_EQUAL(class_getInstanceSize(root), 8);
    CHECK(class_getSuperclass(root) == Nil && class_getSuperclass(metaclass_of(root)) == root);
    CHECK(metaclass_of(metaclass_of(root)) == metaclass_of(root));
}

static ptrdiff_t add_ivar(Class cls, const char *name, size_t size, uint8_t alignment)
{
    CHECK(class_addIvar(cls, name, size, alignment, "?"));
    unsigned count;
    Ivar *ivars = class_copyIvarList(cls, &count);
    ptrdiff_t offset = ivar_getOffset(ivars[count - 1]);
    CHECK_STRING(ivar_getName(ivars[count - 1]), name && *name ? name : NULL);
    free(ivars);
    return offset;
}

static void ivars(void)
{
    Class cls = objc_allocateClassPair([NSObject class], "Fields", 0);
    CHECK_EQUAL(add_ivar(cls, "byte", 1, 0), 8);
    CHECK_EQUAL(add_ivar(cls, "next", 1, 0), 9);
    CHECK_EQUAL(add_ivar(cls, "wide", 16, 4), 16);
    CHECK_EQUAL(add_ivar(cls, NULL, 1, 0), 32);
    CHECK_EQUAL(add_ivar(cls, "", 1, 0), 33);
    CHECK_EQUAL(add_ivar(cls, "", 1, 1), 34);
    CHECK(!class_addIvar(cls, "byte", 1, 0, "c"));
    CHECK(!class_addIvar(cls, "huge", (size_t)UINT32_MAX + 1, 0, "?"));
    CHECK(!class_addIvar(cls, "overflowing", UINT32_MAX, 0, "?"));
    CHECK(!class_addIvar(cls, "misaligned", 1, 200, "?"));
    CHECK(!class_addIvar(metaclass_of(cls), "meta", 1, 0, "c"));
    objc_registerClassPair(cls);
    CHECK(!class_addIvar(cls, "late", 1, 0, "c"));
    CHECK(!class_addIvar([Compiled class], "late", 1, 0, "c"));
    CHECK_EQUAL(class_getInstanceSize(cls), 40);

    Class heir = objc_allocateClassPair(cls, "MoreFields", 0);
    CHECK_EQUAL(add_ivar(heir, "byte", 1, 0), 35);
    CHECK_EQUAL(ivar_getOffset(class_getInstanceVariable(heir, "byte")), 35);
    CHECK_EQUAL(ivar_getOffset(class_getInstanceVariable(heir, "next")), 9);
}

static void layouts(void)
{
    Class cls = objc_allocateClassPair([NSObject class], "Laid", 0);
    uint8_t strong[] = {0x01, 0}, weak[] = {0x11, 0};
    class_addIvar(cls, "strong", sizeof(id), 3, "@");
    class_addIvar(cls, "weak", sizeof(id), 3, "@");
    class_setIvarLayout(cls, weak);
    class_setIvarLayout(cls, strong);
    class_setWeakIvarLayout(cls, weak);
    strong[0] = weak[0] = 0x22;
    objc_registerClassPair(cls);
    CHECK_LOGS("objc[*]: *Laid", class_setIvarLayout(cls, strong));
    CHECK_LOGS("objc[*]: *Laid", class_setWeakIvarLayout(cls, weak));
    CHECK_STRING((const char *)class_getIvarLayout(cls), "\x01");
    CHECK_STRING((const char *)class_getWeakIvarLayout(cls), "\x11");

    id owner = [cls new], value = [NSObject new];
    Ivar strong_ivar = class_getInstanceVariable(cls, "strong");
    Ivar weak_ivar = class_getInstanceVariable(cls, "weak");
    object_setIvar(owner, strong_ivar, value);
    object_setIvar(owner, weak_ivar, value);

    // No .cxx_destruct would undo a retain or a weak reference, so the layouts bind nothing.
    id copy = object_copy(owner, 0);
    CHECK_EQUAL([value retainCount], 1);
    CHECK(object_getIvar(copy, strong_ivar) == value && object_getIvar(copy, weak_ivar) == value);
    CHECK_EQUAL(_class_getIvarMemoryManagement(cls, strong_ivar), objc_ivar_memoryUnknown);
    CHECK_EQUAL(_class_getIvarMemoryManagement(cls, weak_ivar), objc_ivar_memoryUnknown);
    [copy release], [owner release], [value release];
}

static void misuse(void)
{
    Class cls = make_class([NSObject class], "Once");
    CHECK_LOGS("objc[*]: *Once", objc_registerClassPair(cls));
    CHECK_LOGS("objc[*]: *Once", objc_disposeClassPair(metaclass_of(cls)));
    CHECK_LOGS("objc[*]: *Compiled", objc_registerClassPair([Compiled class]));
    CHECK_LOGS("objc[*]: *Compiled", objc_disposeClassPair([Compiled class]));
    CHECK([objc_getClass("Once") new] && [objc_getClass("Compiled") new]);

    class_addMethod(cls, @selector(who), (IMP)made, "*@:");
    Class survivor = make_class(cls, "Survivor");
    CHECK_LOGS("objc[*]: *Once*Survivor", objc_disposeClassPair(cls));
    CHECK(objc_getClass("Once") == Nil);
    CHECK_ANSWER([survivor new], who, "made");
}

static void note_owner(id self, SEL _cmd)
{
    note("%s", class_getName(objc_getClass("Owner")));
    object_dispose(self);
}

static void associations_go_first(void)
{
    Class witness = make_class([NSObject class], "Witness");
    class_addMethod(witness, @selector(dealloc), (IMP)note_owner, "v@:");
    Class cls = make_class([NSObject class], "Owner");
    for (int i = 0; i < 2; i++) {
        id value = [witness new];
        objc_setAssociatedObject(i ? metaclass_of(cls) : cls, "", value, OBJC_ASSOCIATION_RETAIN);
        [value release];
    }
    objc_disposeClassPair(cls);
    CHECK_NOTES("Owner Owner");
}

static id construct(id self, SEL _cmd)
{
    note("construct");
    return self;
}

static void destruct(id self, SEL _cmd) { note("destruct"); }

static void added_structors_run(void)
{
    Class cls = make_class([NSObject class], "Structed");
    class_addMethod(cls, sel_registerName(".cxx_construct"), (IMP)construct, "@@:");
    class_addMethod(cls, sel_registerName(".cxx_destruct"), (IMP)destruct, "v@:");
    [[make_class(cls, "StructedHeir") new] release];
    CHECK_NOTES("construct destruct");
}

int main(void)
{
    names();
    names_in_one_buffer();
    shape();
    ivars();
    layouts();
    misuse();
    associations_go_first();
    added_structors_run();
}
