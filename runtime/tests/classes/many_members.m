// A class with enough members to be indexed answers as a small one does, while it goes on growing.
// So does a hierarchy that is deep enough for its classes to share their searches.
// LEVELS: -O1

#import "classes.h"

enum { COUNT = 100 };

static const char *numbered(const char *prefix, int number)
{
    static char name[32];
    snprintf(name, sizeof name, "%s%d", prefix, number);
    return name;
}

static Protocol *make_protocol(const char *name, Protocol *parent)
{
    Protocol *protocol = objc_allocateProtocol(name);
    protocol_addProtocol(protocol, parent);
    objc_registerProtocol(protocol);
    return protocol;
}

static void members(void)
{
    Class cls = objc_allocateClassPair([NSObject class], "Crowded", 0);
    for (int i = 0; i < COUNT; i++) {
        const char *name = numbered("member", i);
        CHECK(!class_getProperty(cls, name) && !class_getInstanceVariable(cls, name));
        CHECK(class_addProperty(cls, name, NULL, 0) && !class_addProperty(cls, name, NULL, 0));
        CHECK(class_addIvar(cls, name, 8, 3, "q") && !class_addIvar(cls, name, 8, 3, "q"));

        Protocol *parent = make_protocol(numbered("Parent", i), nil);
        Protocol *child = make_protocol(numbered("Child", i), parent);
        CHECK(!class_conformsToProtocol(cls, parent));
        CHECK(class_addProtocol(cls, child) && !class_addProtocol(cls, parent));
    }
    for (int i = 0; i < COUNT; i++) {
        const char *name = numbered("member", i);
        CHECK_STRING(property_getName(class_getProperty(cls, name)), name);
        CHECK_EQUAL(ivar_getOffset(class_getInstanceVariable(cls, name)), 8 * (i + 1));
        CHECK(class_conformsToProtocol(cls, objc_getProtocol(numbered("Parent", i))));
    }

    // A protocol that is not yet registered can still gain a parent.
    Protocol *unfinished = objc_allocateProtocol("Unfinished"), *late = make_protocol("Late", nil);
    CHECK(class_addProtocol(cls, unfinished) && !class_conformsToProtocol(cls, late));
    protocol_addProtocol(unfinished, late);
    CHECK(class_conformsToProtocol(cls, late));

    objc_disposeClassPair(cls);
    cls = objc_allocateClassPair([NSObject class], "Crowded", 0);
    for (int i = 0; i < COUNT; i++)
        CHECK(class_addProperty(cls, numbered("member", i), NULL, 0));
}

static const char *top(id self, SEL _cmd) { return "top"; }
static const char *middle(id self, SEL _cmd) { return "middle"; }

static BOOL resolve(Class self, SEL _cmd, SEL sel)
{
    return self == objc_getClass("Level99") && class_addMethod(self, sel, (IMP)middle, "*@:");
}

static void depth(void)
{
    Class levels[COUNT];
    id objects[COUNT];
    for (int i = 0; i < COUNT; i++) {
        levels[i] = make_class(i ? levels[i - 1] : [NSObject class], numbered("Level", i));
        objects[i] = [levels[i] new];
    }
    class_addMethod(levels[0], @selector(who), (IMP)top, "*@:");
    CHECK_ANSWER(objects[COUNT - 1], who, "top");
    class_addMethod(levels[50], @selector(who), (IMP)middle, "*@:");
    for (int i = COUNT; i-- > 0;)
        CHECK_ANSWER(objects[i], who, i < 50 ? "top" : "middle");

    // An ancestor's cached miss does not spare a class its resolver.
    class_addMethod(metaclass_of(levels[0]), @selector(resolveInstanceMethod:), (IMP)resolve,
                    "c@::");
    for (int i = 0; i < COUNT; i++)
        CHECK_EQUAL([objects[i] respondsToSelector:@selector(resolved)], i == 99);
}

int main(void)
{
    members();
    depth();
}
