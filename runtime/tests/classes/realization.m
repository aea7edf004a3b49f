// A class is realized by the first call that needs it, and by no call that does not.

#import "classes.h"

@protocol Waiting
@end

@interface Top : NSObject
@end

@implementation Top
+ (void)initialize
{
    note("%s", class_getName(self));
}
@end

@interface Subject : Top
@property int number;
@end

@implementation Subject
@end

@interface Subject (Waiting) <Waiting>
@property (readonly) int extra;
@end

@implementation Subject (Waiting)
- (int)extra
{
    return 1;
}
@end

EMPTY_CLASS(Below, Subject)
EMPTY_CLASS(Eager, NSObject)
EMPTY_CLASS(EagerBase, NSObject)

@implementation Eager (Loading)
+ (void)load
{
}
@end

@interface Loader : EagerBase
@end

@implementation Loader
+ (void)load
{
}
@end

// Each call gets a fresh copy of the process, in which Subject is still unrealized.
#define CHECK_EFFECT(realizes, ...) \
    CHECK_CHILD(0, "", { \
        __VA_ARGS__; \
        CHECK_EQUAL(is_realized(cls), realizes); \
        CHECK_EQUAL(is_realized(COMPILED(Top)), realizes); \
        CHECK_NOTES(""); \
    })

static void calls_that_realize(Class cls)
{
    CHECK_EFFECT(true, CHECK(objc_getClass("Subject") == cls));
    CHECK_EFFECT(true, CHECK(objc_lookUpClass("Subject") == cls));
    CHECK_EFFECT(true, CHECK(class_getInstanceMethod(cls, @selector(extra))));
    CHECK_EFFECT(true, CHECK(class_getClassMethod(cls, @selector(alloc))));
    CHECK_EFFECT(true, CHECK(class_respondsToSelector(cls, @selector(number))));
    CHECK_EFFECT(true, free(class_copyMethodList(cls, NULL)));
    CHECK_EFFECT(true, free(class_copyMethodList(metaclass_of(cls), NULL)));
    CHECK_EFFECT(true, free(class_copyIvarList(cls, NULL)));
    CHECK_EFFECT(true, free(class_copyPropertyList(cls, NULL)));
    CHECK_EFFECT(true, free(class_copyProtocolList(cls, NULL)));
    CHECK_EFFECT(true, CHECK_EQUAL(class_getInstanceSize(cls), 16));
    CHECK_EFFECT(true, CHECK(class_getInstanceVariable(cls, "_number")));
    CHECK_EFFECT(true, CHECK(class_createInstance(cls, 0)));
    CHECK_EFFECT(true, CHECK(class_addMethod(cls, @selector(added), (IMP)abort, "v@:")));
    CHECK_EFFECT(true, CHECK(class_addProtocol(cls, @protocol(NSObject))));
    CHECK_EFFECT(true, CHECK(class_addProperty(cls, "added", NULL, 0)));
    CHECK_EFFECT(true, class_setVersion(cls, 1));
    CHECK_EFFECT(true, CHECK(objc_allocateClassPair(cls, "Made", 0)));
    CHECK_EFFECT(true, CHECK(objc_getClassList(NULL, 0) > 6));
    CHECK_EFFECT(true, free(objc_copyClassList(NULL)));
    CHECK_EFFECT(true, CHECK(objc_getClass("Below")));
}

static void calls_that_do_not(Class cls)
{
    CHECK_EFFECT(false, CHECK_STRING(class_getName(cls), "Subject"));
    CHECK_EFFECT(false, CHECK_STRING(class_getName(metaclass_of(cls)), "Subject"));
    CHECK_EFFECT(false, CHECK(class_getSuperclass(cls) == COMPILED(Top)));
    CHECK_EFFECT(false, CHECK(class_isMetaClass(object_getClass(cls))));
    CHECK_EFFECT(false, CHECK_EQUAL(class_getVersion(cls), 0));
    CHECK_EFFECT(false, CHECK(!class_getIvarLayout(cls) && !class_getWeakIvarLayout(cls)));
    CHECK_EFFECT(false, CHECK(class_conformsToProtocol(cls, @protocol(Waiting))));
    CHECK_EFFECT(false, CHECK(class_getProperty(cls, "number")));
    CHECK_EFFECT(false, CHECK(class_getProperty(cls, "extra")));
    CHECK_EFFECT(false, free(objc_copyClassNamesForImage(class_getImageName(cls), NULL)));
    CHECK_EFFECT(false, objc_enumerateClasses(NULL, "S", @protocol(Waiting), COMPILED(Top),
                                              ^(Class found, BOOL *stop) {
                                                  CHECK(found == cls);
                                              }));
}

int main(void)
{
    CHECK(is_realized(COMPILED(Loader)) && is_realized(COMPILED(EagerBase)));
    CHECK(is_realized(COMPILED(Eager)));

    calls_that_realize(COMPILED(Subject));
    calls_that_do_not(COMPILED(Subject));

    [Subject class];
    CHECK_NOTES("Top Subject");
    CHECK(is_realized(COMPILED(Subject)) && !is_realized(COMPILED(Below)));
}
