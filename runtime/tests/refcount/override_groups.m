// Entry points skip the message until a class overrides any selector of their group.
// FLAGS: -fno-objc-convert-messages-to-runtime-calls
//
// To see a message that only reaches NSObject's own method, the test slips a spy into that method
// behind the runtime's back, since a swizzle would count as an override.

#import "objects.h"

typedef id (*method_f)(id, SEL, id);

static struct {
    SEL sel;
    method_f original;
} spied[16];
static int spied_count;

static id spy(id self, SEL sel, id argument)
{
    note("%s", sel_getName(sel));
    int i = 0;
    while (spied[i].sel != sel)
        i++;
    return spied[i].original(self, sel, argument);
}

static void spy_on(Method method)
{
    spied[spied_count].sel = method_getName(method);
    spied[spied_count++].original = (method_f)method_getImplementation(method);
    ((IMP *)method)[2] = (IMP)spy; // after the name and the types
}

// A new subclass of NSObject whose own method for the selector does what NSObject's does.
static Class overriding(const char *name)
{
    SEL sel = sel_registerName(name + 1);
    Class cls = subclass([NSObject class], name);
    Class target = *name == '+' ? object_getClass(cls) : cls;
    CHECK(class_addMethod(target, sel, class_getMethodImplementation(target, sel), ""));
    return cls;
}

static void check_messages(Class cls, const char *counting, const char *allocating,
                           const char *core)
{
    [cls hash];
    check_notes[0] = '\0';
    id object = objc_alloc(cls);
    CHECK_NOTES(allocating);
    objc_retain(object);
    CHECK_NOTES(counting);
    CHECK(objc_opt_self(object) == object);
    CHECK_NOTES(core);
    object_dispose(object);
}

int main(void)
{
    Class root = [NSObject class];
    spy_on(class_getInstanceMethod(root, @selector(retain)));
    spy_on(class_getClassMethod(root, @selector(alloc)));
    spy_on(class_getInstanceMethod(root, @selector(self)));

    check_messages(root, "", "", "");
    check_messages(overriding("-hash"), "", "", "");
    check_messages(overriding("+retain"), "", "", "");
    check_messages(overriding("+self"), "", "", "");

    const char *counting[] = {
        "-retain",     "-release",         "-autorelease",         "-retainCount",
        "-_tryRetain", "-_isDeallocating", "-allowsWeakReference", "-retainWeakReference"};
    for (int i = 0; i < 8; i++)
        check_messages(overriding(counting[i]), "retain", "", "");

    check_messages(overriding("+alloc"), "", "alloc", "");
    check_messages(overriding("+allocWithZone:"), "", "alloc", "");

    const char *core[] = {"-self", "-class", "-isKindOfClass:", "-respondsToSelector:"};
    for (int i = 0; i < 4; i++)
        check_messages(overriding(core[i]), "", "", "self");

    check_messages(subclass(objc_getClass("-retainCount"), "Heir"), "retain", "", "");
    check_messages(root, "", "", "");
}
