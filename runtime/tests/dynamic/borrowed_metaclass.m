// A mock gives a class the metaclass of a subclass, to stub its class methods, and later undoes it.
// LEVELS: -O1

#import "classes.h"

EMPTY_CLASS(Unused, NSObject)

static const char *real(id self, SEL _cmd) { return "real"; }
static const char *stub(id self, SEL _cmd) { return "stub"; }

int main(void)
{
    Class cls = make_class([NSObject class], "Mocked"), mock = make_class(cls, "Mock");
    Class first = metaclass_of(cls);
    class_addMethod(first, @selector(who), (IMP)real, "*@:");
    class_addMethod(metaclass_of(mock), @selector(who), (IMP)stub, "*@:");

    CHECK(object_setClass(cls, metaclass_of(mock)) == first);
    CHECK_ANSWER(cls, who, "stub");
    CHECK_LIST(class_copyMethodList(first, &count), method_name, "who");
    CHECK(class_addMethod(first, @selector(late), (IMP)real, "*@:"));
    CHECK_ANSWER(cls, late, "real");
    id object = [cls new];
    CHECK([object class] == cls);
    [object release];
    object_setClass(cls, first);
    CHECK_ANSWER(cls, who, "real");

    // A class that is disposed of meanwhile takes its own metaclass along, and not the other.
    Class other = make_class([NSObject class], "Other");
    object_setClass(other, metaclass_of(mock));
    objc_disposeClassPair(other);
    CHECK_ANSWER(mock, who, "stub");

    first = object_setClass(COMPILED(Unused), metaclass_of(mock));
    CHECK_EQUAL(class_getInstanceSize(COMPILED(Unused)), sizeof(Class));
    CHECK_ANSWER(COMPILED(Unused), who, "stub");
    object_setClass(COMPILED(Unused), first);
    CHECK(![Unused respondsToSelector:@selector(who)]);
    CHECK_ANSWER(mock, who, "stub");
}
