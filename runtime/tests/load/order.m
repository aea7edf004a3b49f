// +load runs image by image, dependencies first and ahead of constructors. Within an image come the
// classes, each after its superclasses, and then the categories.
// LIBRARY: library.m
// PLUGIN: plugin.m

#import "parts/base.h"

@interface Parent : Base
@end

@interface Child : Parent
@end

@interface Second : NSObject
@end

@implementation Base (Program)
+ (void)load
{
    note("Base(Program)");
}
- (const char *)who
{
    return "program";
}
@end

@implementation Child
+ (void)load
{
    CHECK(self == COMPILED(Child) && _cmd == @selector(load));
    note("Child");
}
@end

@implementation Second
+ (void)load
{
    note("Second");
}
@end

@implementation Parent
+ (void)load
{
    note("Parent");
}
@end

@implementation Child (Program)
+ (void)load
{
    CHECK(self == COMPILED(Child));
    note("Child(Program)");
}
@end

// It inherits +load, which is not called again.
EMPTY_CLASS(Quiet, Child)

@implementation Quiet (Silent)
@end

__attribute__((constructor(101))) static void construct(void) { note("constructor"); }

int main(void)
{
    CHECK_NOTES("Base sees:program Base(Library) library-constructor "
                "Parent Child Second Base(Program) Child(Program) constructor");

    open_plugin("./plugin.so");
    CHECK_NOTES("Plugin Base(Plugin) plugin-constructor");
    dlclose(open_plugin("./plugin.so"));
    CHECK_NOTES("");

    // Only now, with a message, does +initialize run. As a message, +load can be overridden.
    [Base load];
    CHECK_NOTES("initialize Base(Plugin)");
}
