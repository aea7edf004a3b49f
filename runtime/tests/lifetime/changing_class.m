// object_setClass changes the class and nothing else.
// SOURCE: owner.mm
// RUN:
// RUN: OBJC_DISABLE_NONPOINTER_ISA=YES

#import "objects.h"
#import "parts/owner.h"

@interface Target : Tracked
@end
@implementation Target
+ (void)initialize
{
    note("initialize");
}
@end

static void keeps_side_data(void)
{
    id object = tracked("o"), value = tracked("value"), weak;
    for (int i = 1; i < 70000; i++)
        [object retain];
    objc_initWeak(&weak, object);
    objc_setAssociatedObject(object, NULL, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];

    CHECK(object_setClass(object, objc_getClass("Target")) == [Tracked class]);
    CHECK_NOTES("initialize");
    CHECK([object class] == [Target class] && objc_getAssociatedObject(object, NULL) == value);
    CHECK_EQUAL([object retainCount], 70000);
    for (int i = 1; i < 70000; i++)
        [object release];

    object_setClass(object, [Chatty class]);
    objc_release(object);
    CHECK_NOTES("o.release ~o ~value");
    CHECK(weak == nil);
}

static void takes_on_the_new_destructors(void)
{
    id object = class_createInstance([NSObject class], class_getInstanceSize([Owner class]));
    id value = tracked("value");
    object_setClass(object, [Owner class]);
    object_setInstanceVariable(object, "strong", value);
    [value release];
    [object release];
    CHECK_NOTES("~value");
}

int main(void)
{
    keeps_side_data();
    takes_on_the_new_destructors();

    id raw = calloc(1, class_getInstanceSize([Tracked class]));
    CHECK(object_setClass(raw, [Tracked class]) == Nil);
    CHECK_EQUAL([raw retainCount], 1);
    [raw release];
    CHECK_NOTES("~Tracked");

    CHECK(object_setClass(nil, [Tracked class]) == Nil);
}
