// A C program makes a class and messages it, with no Objective-C in sight.

#include "check.h"
#include <objc/message.h>
#include <objc/runtime.h>

_Static_assert(_Generic((BOOL)0, signed char: true, default: false), "as clang encodes it");
_Static_assert(sizeof(objc_AssociationPolicy) == sizeof(void *), "passed as a whole word");

static int twice(id self, SEL _cmd, int number) { return 2 * number; }

int main(void)
{
    SEL selector = sel_registerName("twice:");
    Class cls = objc_allocateClassPair(objc_getClass("NSObject"), "Doubler", 0);
    CHECK(class_addMethod(cls, selector, (IMP)twice, "i@:i"));
    objc_registerClassPair(cls);

    id object = class_createInstance(cls, 0);
    CHECK_EQUAL(((int (*)(id, SEL, int))objc_msgSend)(object, selector, 21), 42);
    object_dispose(object);
}
