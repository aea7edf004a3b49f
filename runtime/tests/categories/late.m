// A category that arrives by dlopen takes effect at once, whatever the caches held.
// PLUGIN: late.m

#import "classes.h"

@interface Top : NSObject
@end

@implementation Top
+ (const char *)inherited
{
    return "+top";
}
- (const char *)inherited
{
    return "top";
}
@end

@interface Middle : Top
@end

@implementation Middle
- (const char *)own
{
    return "middle";
}
@end

EMPTY_CLASS(Bottom, Middle)

static const char *forwarded(id self, SEL _cmd) { return "forwarded"; }

static void check_answers(const char *expected)
{
    id object = [Bottom new];
    Class cls = [Bottom class];
    for (int round = 0; round < 2; round++) {
        note("%s %s", SEND(const char *, object, own), SEND(const char *, object, inherited));
        note("%s %s", SEND(const char *, cls, inherited), SEND(const char *, object, missing));
        note("%s %s", SEND(const char *, object, everywhere), SEND(const char *, cls, everywhere));
        note("%s", SEND(const char *, metaclass_of(cls), everywhere));
        CHECK_NOTES(expected);
    }
    [object release];
}

int main(void)
{
    objc_setForwardHandler((void *)forwarded, (void *)abort);
    check_answers("middle top +top forwarded forwarded forwarded forwarded");
    Method own = class_getInstanceMethod([Middle class], @selector(own));

    dlclose(open_plugin("./late.so"));
    check_answers("late late +late found root root root");
    CHECK_ANSWER([Top new], inherited, "top");
    CHECK(class_conformsToProtocol([Middle class], objc_getProtocol("Late")));
    CHECK(class_getProperty([Bottom class], "inherited"));
    CHECK(class_getProperty(metaclass_of([Bottom class]), "inherited"));

    // The overridden method is still there, and changing it no longer reaches anybody.
    method_setImplementation(own, (IMP)forwarded);
    CHECK_ANSWER([Bottom new], own, "late");
}
