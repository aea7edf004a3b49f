// On a miss the class is asked to add the method, and then the lookup is simply tried again.

#import "classes.h"

static const char *resolved(id self, SEL _cmd) { return "resolved"; }
static const char *forwarded(id self, SEL _cmd) { return "forwarded"; }

// Adds the selectors that begin with "add", and always gives the wrong answer.
static BOOL resolve(const char *kind, Class asked, Class target, SEL selector)
{
    note("%s:%c%s", kind, class_isMetaClass(asked) ? '+' : '-', sel_getName(selector));
    if (strncmp(sel_getName(selector), "add", 3) != 0)
        return YES;
    // This miss does not ask again.
    CHECK(!class_respondsToSelector(target, selector));
    class_addMethod(target, selector, (IMP)resolved, "*@:");
    return NO;
}

OBJC_ROOT_CLASS @interface Root {
    Class isa;
}
@end

@implementation Root
+ (BOOL)resolveInstanceMethod:(SEL)selector
{
    return resolve("root", self, self, selector);
}
@end

@interface Lazy : Root
@end

@implementation Lazy
+ (BOOL)resolveInstanceMethod:(SEL)selector
{
    return resolve("instance", self, self, selector);
}

+ (BOOL)resolveClassMethod:(SEL)selector
{
    return resolve("class", self, metaclass_of(self), selector);
}
@end

EMPTY_CLASS(LazyHeir, Lazy)

OBJC_ROOT_CLASS @interface Bare {
    Class isa;
}
@end

@implementation Bare
@end

static void messages(Class cls, id object)
{
    for (int round = 0; round < 3; round++) {
        CHECK_ANSWER(object, addOne, "resolved");
        CHECK_ANSWER(object, never, "forwarded");
        CHECK_ANSWER(cls, addTwo, "resolved");
        CHECK_ANSWER(cls, never, "forwarded");
        CHECK_NOTES(round ? ""
                          : "instance:-addOne instance:-never class:-addTwo "
                            "class:-never root:+never");
    }

    // The root's resolver is the only one, and adds the method to the metaclass that it is sent to.
    CHECK_ANSWER(COMPILED(Root), addThree, "resolved");
    CHECK_NOTES("root:+addThree");
}

static void misses_are_remembered_per_class(Class cls, id object)
{
    id heir = class_createInstance(COMPILED(LazyHeir), 0);
    CHECK_ANSWER(heir, never, "forwarded");
    CHECK_ANSWER(heir, never, "forwarded");
    CHECK_NOTES("instance:-never");

    class_addMethod(COMPILED(Root), @selector(never), (IMP)resolved, "*@:");
    CHECK_ANSWER(heir, never, "resolved");
    CHECK_ANSWER(object, never, "resolved");
    CHECK_ANSWER(cls, never, "resolved");
    CHECK_NOTES("");
}

static void reflection(Class cls)
{
    CHECK(class_respondsToSelector(cls, @selector(addA)));
    CHECK(class_getMethodImplementation(cls, @selector(addB)) == (IMP)resolved);
    CHECK(class_getInstanceMethod(cls, @selector(addC)));
    CHECK(class_getClassMethod(cls, @selector(addD)));
    CHECK(class_getClassMethod(metaclass_of(cls), @selector(addE)));
    CHECK_NOTES("instance:-addA instance:-addB instance:-addC class:-addD class:-addE");

    for (int round = 0; round < 2; round++) {
        CHECK(!class_respondsToSelector(cls, @selector(a)));
        CHECK(class_getMethodImplementation(cls, @selector(b)) == (IMP)_objc_msgForward);
        CHECK_NOTES(round ? "" : "instance:-a instance:-b");
        CHECK(!class_getInstanceMethod(cls, @selector(a)));
        CHECK(!class_getClassMethod(cls, @selector(c)));
        CHECK_NOTES("instance:-a class:-c root:+c");
    }
}

static const char *noted(id self, SEL _cmd)
{
    note("%s", sel_getName(_cmd));
    return "forwarded";
}

static void absent_resolvers_are_not_forwarded(void)
{
    objc_setForwardHandler((void *)noted, (void *)abort);
    CHECK_ANSWER(class_createInstance(COMPILED(Bare), 0), one, "forwarded");
    CHECK_ANSWER(COMPILED(Bare), two, "forwarded");
    CHECK_NOTES("one two");
}

int main(void)
{
    objc_setForwardHandler((void *)forwarded, (void *)abort);
    Class cls = COMPILED(Lazy);
    id object = class_createInstance(cls, 0);
    messages(cls, object);
    misses_are_remembered_per_class(cls, object);
    reflection(cls);
    absent_resolvers_are_not_forwarded();
}
