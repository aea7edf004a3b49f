// Counts are exact, whether they lie in the isa or beside the object.
// RUN:
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES

#import "objects.h"
#import "threads.h"
#import <limits.h>

enum { beyond_inline = 70000 };

static void up_and_down(void)
{
    id object = tracked("o");
    for (unsigned long count = 1; count < beyond_inline; count++) {
        CHECK_EQUAL([object retainCount], count);
        CHECK(objc_isUniquelyReferenced(object) == (count == 1));
        CHECK(count % 3 ? objc_retain(object) == object : _objc_rootTryRetain(object));
    }
    CHECK(object_getClass(object) == [Tracked class]);
    for (unsigned long count = beyond_inline; count > 1; count--) {
        CHECK_EQUAL(_objc_rootRetainCount(object), count);
        CHECK(!_objc_rootIsDeallocating(object));
        objc_release(object);
    }
    CHECK(objc_isUniquelyReferenced(object));
    CHECK_NOTES("");
    objc_release(object);
    CHECK_NOTES("~o");
}

// Threads swing the count back and forth over the point where it overflows.
static void contended(void)
{
    id object = tracked("o");
    on_threads(4, ^(int number) {
        for (int swing = 1; swing < beyond_inline; swing *= 2) {
            for (int i = 0; i < swing; i++)
                objc_retain(object);
            for (int i = 0; i < swing; i++)
                objc_release(object);
        }
    });
    CHECK_EQUAL([object retainCount], 1);
    [object release];
    CHECK_NOTES("~o");
}

static void the_last_release_sees_every_write(void)
{
    static int written[4];
    Tracked *object = tracked("o");
    object->lastWords = ^(id self) {
        note("%d", written[0] + written[1] + written[2] + written[3]);
    };
    for (int i = 1; i < 4; i++)
        [object retain];
    on_threads(4, ^(int number) {
        written[number] = 1;
        [object release];
    });
    CHECK_NOTES("~o 4");
}

static void classes_are_immortal(void)
{
    id cls = [Tracked class];
    @autoreleasepool {
        CHECK([cls retain] == cls && objc_retain(cls) == cls && objc_autorelease(cls) == cls);
        for (int i = 0; i < 5; i++)
            objc_release(cls);
    }
    CHECK_EQUAL([cls retainCount], ULONG_MAX);
    CHECK_STRING(object_getClassName(cls), "Tracked");
}

int main(void)
{
    up_and_down();
    contended();
    the_last_release_sees_every_write();
    classes_are_immortal();
}
