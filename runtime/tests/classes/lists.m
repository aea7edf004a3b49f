// The lists of all classes: parents first, no metaclasses, and pairs not yet registered too.

#import "classes.h"

@interface Parent : NSObject
@end

EMPTY_CLASS(Child, Parent)
EMPTY_CLASS(Grandchild, Child)

@implementation Parent
@end

static void check_order(Class *classes, unsigned count)
{
    CHECK(classes[count] == Nil);
    for (int i = 0; i < (int)count; i++) {
        CHECK(!class_isMetaClass(classes[i]));
        CHECK_EQUAL(position_in(classes, classes[i]), i);
        Class superclass = class_getSuperclass(classes[i]);
        int above = position_in(classes, superclass);
        CHECK(!superclass || (above >= 0 && above < i));
    }
}

static void realized_classes_only(void)
{
    [Child class];
    unsigned count;
    Class *classes = objc_copyRealizedClassList(&count);
    check_order(classes, count);
    CHECK(position_in(classes, COMPILED(Child)) >= 0);
    CHECK(position_in(classes, COMPILED(Grandchild)) < 0);

    Class buffer[100] = {Nil};
    CHECK_EQUAL(_objc_getRealizedClassList_trylock(NULL, 0), count);
    CHECK_EQUAL(_objc_getRealizedClassList_trylock(buffer, 1), count);
    CHECK(buffer[0] && !buffer[1]);
    CHECK_EQUAL(_objc_getRealizedClassList_trylock(buffer, 99), count);
    CHECK(memcmp(buffer, classes, count * sizeof(Class)) == 0);
    free(classes);
}

static void every_class(void)
{
    Class unregistered = objc_allocateClassPair([Parent class], "Unregistered", 0);
    unsigned count;
    Class *classes = objc_copyClassList(&count);
    check_order(classes, count);
    CHECK(position_in(classes, COMPILED(Grandchild)) >= 0);
    CHECK(position_in(classes, objc_getClass("Protocol")) >= 0);
    CHECK(position_in(classes, unregistered) >= 0);

    Class buffer[100] = {Nil};
    CHECK_EQUAL(objc_getClassList(NULL, 99), count);
    CHECK_EQUAL(objc_getClassList(buffer, -1), count);
    CHECK(!buffer[0]);
    CHECK_EQUAL(objc_getClassList(buffer, 2), count);
    CHECK(buffer[1] && !buffer[2]);
    CHECK_EQUAL(objc_getClassList(buffer, 99), count);
    CHECK(memcmp(buffer, classes, count * sizeof(Class)) == 0);
    free(classes);

    objc_disposeClassPair(unregistered);
    CHECK_EQUAL(objc_getClassList(NULL, 0), count - 1);
}

// This hook runs with the runtime locked, as a stopped thread might have left it.
static void while_locked(const struct mach_header *header)
{
    CHECK_EQUAL(_objc_getRealizedClassList_trylock(NULL, 0), SIZE_MAX);
}

int main(void)
{
    realized_classes_only();
    every_class();
    objc_addLoadImageFunc(while_locked);
}
