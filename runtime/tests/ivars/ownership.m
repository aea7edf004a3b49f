// Setting an ivar through reflection honours its ownership, where the class records one.
// FLAGS: -fobjc-weak
// SOURCE: automatic.m

#import "classes.h"

@interface Automatic : NSObject
@end

@interface Manual : Automatic {
    id unknown;
    __weak id manual_weak;
}
@end

@implementation Manual
@end

static Ivar ivar(const char *name) { return class_getInstanceVariable([Manual class], name); }

// Returns how many owners the value gained.
static long gain(void (*set)(id, Ivar, id), const char *name)
{
    id owner = [Manual new], value = [NSObject new];
    set(owner, ivar(name), value);
    long gained = (long)[value retainCount] - 1;
    @autoreleasepool {
        CHECK(object_getIvar(owner, ivar(name)) == value);
    }
    set(owner, ivar(name), nil);
    CHECK_EQUAL([value retainCount], 1);
    [value release];
    [owner release];
    return gained;
}

static void check_ivar(const char *name, objc_ivar_memory_management_t kind, long plain,
                       long strong_default)
{
    CHECK_EQUAL(_class_getIvarMemoryManagement([Manual class], ivar(name)), kind);
    CHECK_EQUAL(gain(object_setIvar, name), plain);
    CHECK_EQUAL(gain(object_setIvarWithStrongDefault, name), strong_default);
}

static void weak_ivars_are_cleared(id owner, const char *name)
{
    id value = [NSObject new];
    object_setIvar(owner, ivar(name), value);
    [value release];
    CHECK(object_getIvar(owner, ivar(name)) == nil);
}

static void by_name(id owner)
{
    id value = [NSObject new];
    void *read = NULL;
    CHECK(object_setInstanceVariable(owner, "unknown", value) == ivar("unknown"));
    CHECK(object_getInstanceVariable(owner, "unknown", &read) == ivar("unknown"));
    CHECK(read == value && [value retainCount] == 1);
    CHECK(object_getInstanceVariable(owner, "unknown", NULL) == ivar("unknown"));
    object_setInstanceVariable(owner, "unknown", nil);

    CHECK(object_setInstanceVariableWithStrongDefault(owner, "unknown", value) == ivar("unknown"));
    CHECK(object_setInstanceVariable(owner, "strong", value) == ivar("strong"));
    CHECK_EQUAL([value retainCount], 3);

    CHECK(object_setInstanceVariable(owner, "absent", value) == NULL);
    CHECK(object_getInstanceVariable(owner, "absent", &read) == NULL && read == NULL);
}

int main(void)
{
    check_ivar("strong", objc_ivar_memoryStrong, 1, 1);
    check_ivar("last", objc_ivar_memoryStrong, 1, 1);
    check_ivar("weak", objc_ivar_memoryWeak, 0, 0);
    check_ivar("unretained", objc_ivar_memoryUnretained, 0, 0);
    check_ivar("manual_weak", objc_ivar_memoryWeak, 0, 0);
    check_ivar("unknown", objc_ivar_memoryUnknown, 0, 1);

    id owner = [Manual new];
    weak_ivars_are_cleared(owner, "weak");
    weak_ivars_are_cleared(owner, "manual_weak");
    by_name(owner);
}
