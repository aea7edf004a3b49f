// The entry points send their messages until a class is initialized, and for good once the root's
// method has been swizzled. As in override_groups.m, a spy slipped into that method sees them.

#import "classes.h"

static id spy(id self, SEL _cmd)
{
    note("retain");
    return _objc_rootRetain(self);
}

static void check_retain(Class cls, const char *expected)
{
    object_dispose(objc_retain(class_createInstance(cls, 0)));
    CHECK_NOTES(expected);
}

@interface Starting : NSObject
@end

@implementation Starting
+ (void)initialize
{
    check_retain(self, "retain");
}
@end

int main(void)
{
    Method retain = class_getInstanceMethod([NSObject class], @selector(retain));
    ((IMP *)retain)[2] = (IMP)spy; // after the name and the types

    check_retain(COMPILED(Starting), "retain");
    check_retain(COMPILED(Starting), "");

    method_setImplementation(retain, method_setImplementation(retain, (IMP)abort));
    check_retain(COMPILED(Starting), "retain");
}
