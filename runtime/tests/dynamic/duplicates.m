// A duplicate is a sibling with its own instance methods and the original's metaclass.

#import "classes.h"

@protocol Marked
@end

@interface Original : NSObject <Marked>
@property int number;
@end

@implementation Original
+ (void)initialize
{
    note("%s", class_getName(self));
}
+ (const char *)who
{
    return class_getName(self);
}
- (const char *)who
{
    return "original";
}
@end

@interface Original (Extra)
@property (readonly) const char *extra;
@end

@implementation Original (Extra)
- (const char *)extra
{
    return "extra";
}
@end

static const char *changed(id self, SEL _cmd) { return "changed"; }

int main(void)
{
    Class original = [Original class];
    class_setVersion(original, 3);
    Class copy = objc_duplicateClass(original, "Copy", 16);
    CHECK(objc_getClass("Copy") == copy && class_getSuperclass(copy) == [NSObject class]);
    CHECK(metaclass_of(copy) == metaclass_of(original));
    CHECK_ANSWER(copy, who, "Copy");
    CHECK_NOTES("Original");

    CHECK_EQUAL(class_getVersion(copy), 3);
    CHECK_EQUAL(class_getInstanceSize(copy), class_getInstanceSize(original));
    CHECK(class_conformsToProtocol(copy, @protocol(Marked)));
    for (const char **name = (const char *[]){"number", "extra", NULL}; *name; name++)
        CHECK(class_getProperty(copy, *name) &&
              class_getProperty(copy, *name) == class_getProperty(original, *name));
    CHECK(memcmp(object_getIndexedIvars(copy), (char[16]){0}, 16) == 0);

    Original *object = [copy new];
    object.number = 5;
    CHECK([object class] == copy && object.number == 5);
    CHECK_ANSWER(object, extra, "extra");

    class_replaceMethod(copy, @selector(who), (IMP)changed, "*@:");
    class_replaceMethod(original, @selector(extra), (IMP)changed, "*@:");
    CHECK_ANSWER(object, who, "changed");
    CHECK_ANSWER(object, extra, "extra");
    CHECK_ANSWER([Original new], who, "original");
    [object release];

    class_addMethod(metaclass_of(original), @selector(late), (IMP)changed, "*@:");
    CHECK_ANSWER(copy, late, "changed");
    CHECK_ANSWER(make_class(copy, "CopyHeir"), who, "CopyHeir");
}
