// Setting an ivar through the runtime honours its ownership.
// SOURCE: owner.mm

#import "objects.h"
#import "parts/owner.h"

@interface Manual : OwnerChild {
    id unknown;
}
@end
@implementation Manual
@end

static id object;

static Ivar ivar(const char *name) { return class_getInstanceVariable([Manual class], name); }

static void check_ivar(const char *name, objc_ivar_memory_management_t ownership, bool by_default,
                       void (^set)(id value))
{
    CHECK_EQUAL(_class_getIvarMemoryManagement([Manual class], ivar(name)), ownership);
    bool retains =
        ownership == objc_ivar_memoryStrong || (ownership == objc_ivar_memoryUnknown && by_default);
    id value = tracked("v");
    set(value);
    @autoreleasepool {
        void *read = NULL;
        CHECK(object_getIvar(object, ivar(name)) == value);
        CHECK(object_getInstanceVariable(object, name, &read) == ivar(name) && read == value);
    }
    [value release];
    CHECK_NOTES(retains ? "" : "~v");
    CHECK(object_getIvar(object, ivar(name)) == (ownership == objc_ivar_memoryWeak ? nil : value));
    set(nil);
    CHECK_NOTES(retains ? "~v" : "");
}

static void check_setters(const char *name, objc_ivar_memory_management_t ownership)
{
    check_ivar(name, ownership, false, ^(id v) {
        object_setIvar(object, ivar(name), v);
    });
    check_ivar(name, ownership, true, ^(id v) {
        object_setIvarWithStrongDefault(object, ivar(name), v);
    });
    check_ivar(name, ownership, false, ^(id v) {
        CHECK(object_setInstanceVariable(object, name, v) == ivar(name));
    });
    check_ivar(name, ownership, true, ^(id v) {
        CHECK(object_setInstanceVariableWithStrongDefault(object, name, v) == ivar(name));
    });
}

int main(void)
{
    object = [Manual new];
    CHECK_NOTES("constructed");
    check_setters("strong", objc_ivar_memoryStrong);
    check_setters("weak", objc_ivar_memoryWeak);
    check_setters("unretained", objc_ivar_memoryUnretained);
    check_setters("childStrong", objc_ivar_memoryStrong);
    check_setters("childWeak", objc_ivar_memoryWeak);
    check_setters("unknown", objc_ivar_memoryUnknown);

    void *read = object;
    CHECK(object_getInstanceVariable(object, "absent", &read) == NULL && read == NULL);
    CHECK(object_setInstanceVariable(object, "absent", object) == NULL);
    CHECK(object_getIvar(nil, ivar("strong")) == nil);
    object_setIvar(nil, ivar("strong"), object);
    CHECK_EQUAL([object retainCount], 1);
    [object release];
}
