// An override that comes late switches the class and its descendants to messages at once.
// PLUGIN: counting_category.m

#import "objects.h"
#import <dlfcn.h>

static id noting_retain(id self, SEL sel)
{
    note("retain");
    return _objc_rootRetain(self);
}

static id noting_alloc(Class self, SEL sel, void *zone)
{
    note("allocWithZone");
    return _objc_rootAllocWithZone(self, zone);
}

// Each change is made in a child, to objects that already exist and have been counted.
static void check_change(void (^change)(void), const char *expected)
{
    CHECK_CHILD(0, "", {
        id objects[] = {[NSObject new], [Tracked new], [subclass([Tracked class], "Heir") new]};
        for (int i = 0; i < 3; i++)
            objc_release(objc_retain(objects[i]));
        change();
        for (int i = 0; i < 3; i++) {
            note("%d", i);
            CHECK_EQUAL([objc_retain(objects[i]) retainCount], 2);
        }
        CHECK_NOTES(expected);
    });
}

int main(void)
{
    Class root = [NSObject class], middle = [Tracked class];
    SEL sel = @selector(retain);
    IMP imp = (IMP)noting_retain;
    Method original = class_getInstanceMethod(root, sel);
    const char *below = "0 1 retain 2 retain", *all = "0 retain 1 retain 2 retain";

    check_change(
        ^{
            class_addMethod(middle, sel, imp, "@@:");
        },
        below);
    check_change(
        ^{
            class_replaceMethod(middle, sel, imp, "@@:");
        },
        below);
    check_change(
        ^{
            CHECK(dlopen("./counting_category.so", RTLD_NOW));
        },
        below);
    check_change(
        ^{
            class_replaceMethod(root, sel, imp, "@@:");
        },
        all);
    check_change(
        ^{
            method_setImplementation(original, imp);
        },
        all);
    check_change(
        ^{
            class_addMethod(root, @selector(spare), imp, "@@:");
            method_exchangeImplementations(class_getInstanceMethod(root, @selector(spare)),
                                           original);
        },
        all);
    check_change(
        ^{
            Class counting = subclass(root, "Counting");
            class_addMethod(counting, sel, imp, "@@:");
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
            class_setSuperclass(middle, counting);
        },
        below);

    // The metaclass is tracked apart from the class.
    id object = [Tracked new];
    class_addMethod(object_getClass(middle), sel, (IMP)noting_alloc, "@@:");
    objc_release(objc_retain(object));
    CHECK_NOTES("");
    object_dispose(object);

    method_setImplementation(class_getClassMethod(root, @selector(allocWithZone:)),
                             (IMP)noting_alloc);
    object_dispose(objc_alloc(middle));
    CHECK_NOTES("allocWithZone");
}
